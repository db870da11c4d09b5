import { randomSource, throwDice } from '../engine/dice.js';
import type { FullRules } from '../engine/rules.js';
import { noticeOf } from '../settings/notices.js';

/** Where the element's dice come from: the page's `random`, else the seed, else chance. */
export class DiceSource {
  random?: (() => number) | null;
  #faulty?: unknown;
  #seed: string | null = null;
  #games = 0;
  #source = () => Math.random();

  useSeed(seed: string | null): void {
    if (seed !== this.#seed) this.#games = 0;
    this.#seed = seed;
  }

  /** Called at a game's first roll, so that an idle New game does not put a class out of step. */
  beginGame(): void {
    const seed = this.#seed;
    this.#games++;
    this.#source = seed
      ? randomSource(this.#games > 1 ? `${seed}#${this.#games}` : seed)
      : () => Math.random();
  }

  throw(rules: FullRules): number[] {
    return throwDice(rules, () => {
      const { random } = this;
      try {
        const value = random?.();
        if (typeof value === 'number' && value >= 0 && value < 1) return value;
      } catch {
        // The notice below covers this too.
      }
      this.#faulty = random;
      return this.#source();
    });
  }

  get notices(): string[] {
    return this.random && this.random === this.#faulty
      ? [noticeOf('random', `${this.random}`, 'a function that returns a number in [0, 1)')]
      : [];
  }
}
