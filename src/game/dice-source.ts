import { randomSource, throwDice } from '../engine/dice.js';
import { noticeOf } from '../settings/notices.js';
import type { Play } from './session/play.js';

/** Where the element's dice come from: the page's `random`, else the seed, else chance. */
export class DiceSource {
  random?: (() => number) | null;
  #faulty?: unknown;
  /** Kept from roll to roll, so that a late roll need not draw all the earlier ones again. */
  #run?: { seed: string; next: () => number; drawn: number };

  throw({ game, session, diceThrown }: Play, seed: string | null): number[] {
    let index = diceThrown;
    return throwDice(game.rules, () => {
      const place = index++;
      const own = this.#fromPage();
      if (own !== undefined) return own;
      if (!seed) return Math.random();
      return this.#seeded(session.number > 1 ? `${seed}#${session.number}` : seed, place);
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
      // The notice covers this too.
    }
    this.#faulty = random;
    return undefined;
  }

  /** The number at this place, from 0, in the seed's run. */
  #seeded(seed: string, place: number): number {
    if (this.#run?.seed !== seed || this.#run.drawn > place) {
      this.#run = { seed, next: randomSource(seed), drawn: 0 };
    }
    const run = this.#run;
    for (; run.drawn < place; run.drawn++) run.next();
    run.drawn++;
    return run.next();
  }
}
