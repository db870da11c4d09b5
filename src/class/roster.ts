import { MAX_SEATS } from '../engine/rules.js';
import { KeptValue, type KeptFormat } from '../state/kept-value.js';
import type { Store } from '../state/store.js';

const ROSTER: KeptFormat<{ players: string[] }> = {
  name: 'class',
  version: 1,
  fresh: { players: [] },
  read({ players }) {
    const isOurs =
      Array.isArray(players) &&
      players.length <= MAX_SEATS &&
      players.every((one) => typeof one === 'string');
    return isOurs ? { players } : undefined;
  },
};

/** The class that a teacher entered, which is there next time. */
export class Roster {
  readonly #storage: KeptValue<{ players: string[] }>;
  /** Read once, so that a new class in another tab cannot end the game in this one. */
  #players?: { storageKey: string; entries: string[] };

  constructor(store: Store) {
    this.#storage = new KeptValue(store, ROSTER);
  }

  under(storageKey: string): string[] {
    if (this.#players?.storageKey !== storageKey) {
      this.#players = {
        storageKey,
        entries: this.#storage.read(storageKey).players,
      };
    }
    return this.#players.entries;
  }

  isUnsaved(storageKey: string): boolean {
    return this.#storage.isUnsaved(storageKey);
  }

  isDamaged(storageKey: string): boolean {
    return this.#storage.isDamaged(storageKey);
  }

  enter(storageKey: string, entries: string[]): void {
    this.#players = { storageKey, entries };
    this.#storage.update(storageKey, () => ({ players: entries }));
  }
}
