import { throwDice } from '../engine/dice.js';
import { SeededRun } from '../engine/seeded-run.js';
import { noticeOf } from '../settings/notices.js';
import type { Play } from './session/play.js';

/** Where the element's dice come from: the page's `random`, else the seed, else chance. */
export class DiceSource {
  random?: (() => number) | null;
  #faulty?: unknown;
  readonly #seeded = new SeededRun();

  throw({ game, session, diceThrown }: Play, seed: string | null): number[] {
    let index = diceThrown;
    return throwDice(game.rules, () => {
      const place = index++;
      return this.#fromPage() ?? this.#seeded.at(seed, session.number, place);
    });
  }

  get notices(): string[] {
    return this.random && this.random === this.#faulty
      ? [noticeOf('random', `${this.random}`, 'a function that returns a number in [0, 1)')]
      : [];
  }

  #fromPage(): number | undefined {
    const { random } = this;
    try {
      const value = random?.();
      if (typeof value === 'number' && value >= 0 && value < 1) return value;
    } catch {
      // A `random` that throws gets the same notice as one that returns a bad number.
    }
    this.#faulty = random;
    return undefined;
  }
}
