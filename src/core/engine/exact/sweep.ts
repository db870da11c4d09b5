import type { Steps } from '../work.js';
import { solvePair, type Match } from './pair.js';
import { clamp } from './side.js';

/** About a tenth of a millisecond of arithmetic. */
const COST_OF_A_STEP = 50_000;

/**
 * Solves every pair of scores, working down from the highest, as Neller and Presser do. Banking
 * only raises a score, so P(i, j) needs only pairs that are already solved, and its own mirror.
 * For best play against itself the sides share one table, and half of the pairs give the rest.
 */
export function* sweep(match: Match, isRepeat = false): Steps<void> {
  const { a, b, target } = match;
  const isMirrored = a.table === b.table;
  const pairsInAStep = Math.max(1, Math.floor(COST_OF_A_STEP / (a.cost + b.cost)));
  for (let i = target - 1; i >= 0; i--) {
    const lowest = isMirrored ? i : 0;
    for (let j = target - 1; j >= lowest; j -= pairsInAStep) {
      solvePairs(match, i, j, Math.max(lowest, j - pairsInAStep + 1), isRepeat);
      yield (1 - i / target) ** (isMirrored ? 3 : 2);
    }
  }
}

function solvePairs(
  match: Match,
  i: number,
  highest: number,
  lowest: number,
  isRepeat: boolean,
): void {
  for (let j = highest; j >= lowest; j--) solvePair(match, i, j, guessAt(match, i, j, isRepeat));
}

/** Guesses a chance from the last sweep's answer, or else from three neighbours that are solved. */
function guessAt({ b: { table }, target }: Match, i: number, j: number, isRepeat: boolean): number {
  const cell = j * target + i;
  if (isRepeat) return table[cell];
  if (Math.max(i, j) === target - 1) return 0.5;
  return clamp(table[cell + 1] + table[cell + target] - table[cell + target + 1]);
}
