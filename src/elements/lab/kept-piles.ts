import { hash } from '../../core/engine/hash.js';
import { newId } from '../../core/state/id.js';
import { KeptValue } from '../../core/state/kept-value.js';
import { tabStore } from '../../core/state/web-store.js';
import { PILES } from '../../stored/lab.js';
import { isReturning } from './lab-store.js';

/** Enough for every activity of a few lessons. */
const MOST_KEPT = 20;

/**
 * Lets an activity make its piles again after a reload. Only a seed and a few counts are kept, and the
 * activity runs its experiment again from them, so that a seed's dice also go on where they were.
 */
export class KeptPiles {
  /** The counts from before the reload. */
  readonly before?: number[];
  /** The activity sets this. Its numbers mean whatever the activity needs. */
  counts?: () => number[];
  seed: string;
  readonly #kept = new KeptValue(tabStore, PILES);
  readonly #storageKey: string;
  readonly #name: string;
  readonly #pageSeed: string | null;

  /** `experiment` is text that differs for each activity, pupil and set of rules. Without `knowsPupil`, a new visit may be another pupil's. */
  constructor(
    storageKey: string,
    experiment: string,
    pageSeed: string | null,
    knowsPupil: boolean,
  ) {
    this.#storageKey = storageKey;
    this.#name = hash(experiment).toString(36);
    this.#pageSeed = pageSeed;
    const kept =
      knowsPupil || isReturning() ? this.#kept.read(storageKey).piles[this.#name] : undefined;
    this.before = kept?.counts;
    this.seed = pageSeed ?? kept?.seed ?? newId();
  }

  /** Gives the seed for an experiment that starts again. */
  newSeed(): string {
    return (this.seed = this.#pageSeed ?? newId());
  }

  save(): void {
    const pile = this.counts && { seed: this.seed, counts: this.counts() };
    if (
      !pile ||
      JSON.stringify(pile) === JSON.stringify(this.#kept.read(this.#storageKey).piles[this.#name])
    )
      return;
    this.#kept.update(this.#storageKey, ({ piles }) => {
      const others = Object.entries(piles).filter(([name]) => name !== this.#name);
      return { piles: Object.fromEntries([...others, [this.#name, pile]].slice(-MOST_KEPT)) };
    });
  }
}
