import type { FullRules } from '../../../core/engine/rules.js';
import { newId } from '../../../core/state/id.js';
import { KeptValue } from '../../../core/state/kept-value.js';
import type { Store } from '../../../core/state/store.js';

import { isPassing } from '../lab-store.js';
import { ROLLS, type Batch } from '../../../stored/lab.js';

type Batches = Record<string, Batch>;

/** The real rolls that have been counted. They outlast a change of rules. */
export class CountedRolls {
  readonly #kept: KeptValue<{ batches: Batches }>;
  readonly #storageKey: () => string;

  readonly #pupil: () => string | undefined;

  constructor(store: Store, storageKey: () => string, pupil: () => string | undefined) {
    this.#pupil = pupil;
    this.#kept = new KeptValue(store, ROLLS);
    this.#storageKey = storageKey;
  }

  /** The same object until they change. */
  get all(): Batches {
    return this.#kept.read(this.#storageKey()).batches;
  }

  get isUnsaved(): boolean {
    return this.#kept.isUnsaved(this.#storageKey());
  }

  get isDamaged(): boolean {
    return this.#kept.isDamaged(this.#storageKey());
  }

  /** Returns the ids of the batches that these dice could have rolled. */
  idsFor({ faces }: FullRules): string[] {
    const { all } = this;
    return Object.keys(all).filter((id) => all[id].dice.every((face) => faces.includes(face)));
  }

  /** Gives the batch's id. */
  add(batch: Batch): string {
    const id = newId();
    const by = this.#pupil();
    this.#change((batches) => ({ ...batches, [id]: { ...batch, by } }));
    return id;
  }

  remove(ids: string[]): void {
    if (!ids.length) return;
    this.#change((batches) =>
      Object.fromEntries(Object.entries(batches).filter(([id]) => !ids.includes(id))),
    );
  }

  /** Copies the rolls from another storage key. Call it when `resume` has been turned on or off. */
  carryOnFrom(storageKey: string): void {
    const carried = this.#kept.read(storageKey).batches;
    if (Object.keys(carried).length) this.#change((batches) => ({ ...batches, ...carried }));
    if (isPassing(storageKey)) this.#kept.update(storageKey, () => ROLLS.fresh);
  }

  subscribe(listener: () => void): () => void {
    return this.#kept.subscribe(listener);
  }

  #change(change: (batches: Batches) => Batches): void {
    this.#kept.update(this.#storageKey(), ({ batches }) => ({ batches: change(batches) }));
  }
}
