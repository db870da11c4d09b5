import type { RollChances } from '../odds.js';
import { cannotConverge } from './limits.js';
import { TIE, wipeShare, type Side } from './side.js';

const MAX_NEWTON_STEPS = 99;

/** Two sides, and the game that they play. */
export interface Match {
  a: Side;
  b: Side;
  odds: RollChances;
  target: number;
  /** The chance of `a` after its wipe, for each score of `b`, then the same the other way round. */
  afterWipe: Float64Array;
}

/**
 * Solves one pair of scores by Newton's method: `a` has i, and `b` has j. A bust hands over the
 * turn at the same pair, so the two start-of-turn chances depend on each other:
 *
 *     chanceA = wonA + (1 − leavesA) × (1 − chanceB)
 *     chanceB = wonB + (1 − leavesB) × (1 − chanceA)
 *
 * `leaves` is the chance that a turn leaves this pair, by banking or by a wipe, and `won` the chance
 * of that and of winning. While no decision changes these are two lines, which meet at
 *
 *     chanceA = (wonA + (1 − leavesA) × (leavesB − wonB)) / (leavesA + leavesB − leavesA × leavesB)
 *
 * That form stays precise when the chances of leaving are tiny. Each step plans both turns at a
 * guess, and moves to where their lines meet.
 */
export function solvePair(
  { a, b, odds, target, afterWipe }: Match,
  i: number,
  j: number,
  guessB: number,
): void {
  const shareA = wipeShare(odds, i);
  const shareB = wipeShare(odds, j);
  const wipedA = shareA * afterWipe[j];
  const wipedB = shareB * afterWipe[target + i];
  let low = -TIE;
  let high = 1 + TIE;
  for (let step = 0; step < MAX_NEWTON_STEPS; step++) {
    a.plan(i, j, b.table, wipedA + (1 - shareA) * (1 - guessB));
    const wonA = a.won + (1 - a.kept) * wipedA;
    const leavesA = a.kept + (1 - a.kept) * shareA;
    const guessA = wonA + (1 - leavesA) * (1 - guessB);
    b.plan(j, i, a.table, wipedB + (1 - shareB) * (1 - guessA));
    const wonB = b.won + (1 - b.kept) * wipedB;
    const leavesB = b.kept + (1 - b.kept) * shareB;
    const chanceA =
      (wonA + (1 - leavesA) * (leavesB - wonB)) / (leavesA + leavesB - leavesA * leavesB);
    const chanceB = wonB + (1 - leavesB) * (1 - chanceA);
    // A step too small to flip any decision has landed on the exact answer.
    if (
      Math.abs(chanceB - guessB) <= a.margin + TIE &&
      Math.abs(chanceA - guessA) <= b.margin + TIE
    ) {
      a.table[i * target + j] = chanceA;
      b.table[j * target + i] = chanceB;
      return;
    }
    // Newton's method can circle between two lines, so halve the range when it would.
    if (chanceB > guessB) low = guessB;
    else high = guessB;
    guessB = chanceB > low && chanceB < high ? chanceB : (low + high) / 2;
  }
  cannotConverge();
}
