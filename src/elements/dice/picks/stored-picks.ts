import { KeptValue } from '../../../core/state/kept-value.js';
import type { Store } from '../../../core/state/store.js';

import { MENU, type Pick, type StoredPicks } from '../../../core/game/menu-formats.js';

/** Where one element keeps its reader's picks. */
export class PickStore {
  readonly #store: Store;
  readonly #kept: KeptValue<{ picks: StoredPicks }>;
  /** Picks are read only once, so that a pick in another tab cannot end the game in this one. */
  readonly #byKey = new Map<string, StoredPicks>();

  constructor(store: Store) {
    this.#store = store;
    this.#kept = new KeptValue(store, MENU);
  }

  under(storageKey: string): StoredPicks {
    if (!this.#byKey.has(storageKey)) {
      this.#byKey.set(storageKey, this.#kept.read(storageKey).picks);
    }
    return this.#byKey.get(storageKey)!;
  }

  areDamaged(storageKey: string): boolean {
    return this.#kept.isDamaged(storageKey);
  }

  /** The listener is called when another tab has stored anything. */
  subscribe(listener: () => void): () => void {
    return this.#store.subscribe((format) => format || listener());
  }

  /** Takes the stored rival if it was picked over the same attribute, and returns whether that is a change. */
  takeRival(storageKey: string, over: Pick['over']): boolean {
    const own = this.under(storageKey);
    const latest = this.#kept.read(storageKey).picks['computer-strategy'];
    if (latest?.value === own['computer-strategy']?.value || (latest && latest.over !== over))
      return false;
    this.#byKey.set(storageKey, { ...own, 'computer-strategy': latest });
    return true;
  }

  /** `undefined` drops a pick. */
  change(storageKey: string, changes: StoredPicks): void {
    this.#byKey.set(storageKey, { ...this.under(storageKey), ...changes });
    this.#kept.update(storageKey, ({ picks }) => ({
      picks: { ...picks, ...changes },
    }));
  }
}
