import type { RollChances } from '../odds.js';
import type { Side } from './side.js';
import { slidingSumFor, type SlidingSum } from './sliding-sum.js';

/**
 * A side that always takes the better move, found by backward induction on the turn total. With
 * t for the score plus the turn total, and p(g) for the chance that a roll gains g:
 *
 *     roll(t) = Σ p(g) × worth(t + g) + loss × afterLoss
 *     hold(t) = 1 − P(j, t), from the rival's table
 *     worth(t) = max(roll(t), hold(t)), or 1 from the target on
 *
 * Each worth is carried as its `kept` and `won`, so that it stays a line in `afterLoss`.
 */
export class BestSide implements Side {
  /** What rolling is worth at each score plus turn total, in the last plan. */
  readonly rollWorth: Float64Array;
  readonly cost: number;
  kept = 0.5;
  won = 0.5;
  margin = 0.5;
  readonly #sum: SlidingSum;
  readonly #chanceOfAThrow: number;
  /** `kept` and `won` from each score plus turn total on. From the target on, both are 1. */
  readonly #keptFrom: Float64Array;
  readonly #wonFrom: Float64Array;

  constructor(
    odds: RollChances,
    target: number,
    readonly table: Float64Array = new Float64Array(target * target),
  ) {
    this.#sum = slidingSumFor(odds);
    const { offsets } = this.#sum;
    this.#chanceOfAThrow = 1 / odds.throws;
    this.cost = target * offsets.length;
    this.rollWorth = new Float64Array(target);
    this.#keptFrom = new Float64Array(target + offsets[offsets.length - 1]).fill(1);
    this.#wonFrom = this.#keptFrom.slice();
  }

  plan(score: number, opponentScore: number, rival: Float64Array, afterLoss: number): void {
    const { offsets, weights, carry, whole } = this.#sum;
    const keptFrom = this.#keptFrom;
    const wonFrom = this.#wonFrom;
    const { rollWorth } = this;
    const row = opponentScore * rollWorth.length;
    // There are always two terms, and often no more. Taking them out of the inner loop halves the time.
    const terms = offsets.length;
    const [first, second, firstWeight, secondWeight] = [
      offsets[0],
      offsets[1],
      weights[0],
      weights[1],
    ];
    // `+` tells V8 that these are numbers, and keeps the loop from boxing them.
    afterLoss = +afterLoss;
    const chanceOfAThrow = +this.#chanceOfAThrow;
    let margin = 1;
    let keptSum = +whole;
    let wonSum = +whole;
    let keptChange = 0;
    let wonChange = 0;
    for (let total = rollWorth.length - 1; ; total--) {
      keptChange =
        carry * keptChange +
        firstWeight * keptFrom[total + first] +
        secondWeight * keptFrom[total + second];
      wonChange =
        carry * wonChange +
        firstWeight * wonFrom[total + first] +
        secondWeight * wonFrom[total + second];
      for (let n = 2; n < terms; n++) {
        const next = total + offsets[n];
        keptChange += weights[n] * keptFrom[next];
        wonChange += weights[n] * wonFrom[next];
      }
      keptSum += keptChange;
      wonSum += wonChange;
      const kept = keptSum * chanceOfAThrow;
      const won = wonSum * chanceOfAThrow;
      const roll = won + (1 - kept) * afterLoss;
      rollWorth[total] = roll;
      if (total === score) {
        this.kept = kept;
        this.won = won;
        this.margin = margin;
        return;
      }
      const hold = 1 - rival[row + total];
      const gap = Math.abs(roll - hold);
      if (gap < margin) margin = gap;
      keptFrom[total] = roll > hold ? kept : 1;
      wonFrom[total] = roll > hold ? won : hold;
    }
  }
}
