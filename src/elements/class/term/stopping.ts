import { greatest, max, sort } from 'd3-array';
import { usualThreshold, rollChancesOf } from '../../../core/engine/odds.js';
import { range } from '../../../core/state/repeat.js';
import type { ClassRules } from '../game.js';
import { expectation } from './expectation.js';
import { type PastRound, MISSED, LEFT_STANDING } from '../../../stored/classes.js';

/** The total at which someone usually sits. With `isAtLeast`, the dice never let them show it. */
export interface StoppingPoint {
  total: number;
  isAtLeast: boolean;
}

/**
 * The median stopping point of these pupils' rounds, by Kaplan and Meier's method. A pupil who was
 * left standing wanted more than the round reached. Leaving such rounds out would make the bold look timid.
 */
export function stoppingPointOf(
  pupils: number[][],
  rounds: PastRound[],
): StoppingPoint | undefined {
  const seen = pupils.flatMap((sittings) =>
    sittings.flatMap((total, round) => {
      if (total === MISSED) return [];
      const wasStanding =
        total === LEFT_STANDING || (rounds[round].bell && total === rounds[round].total);
      return wasStanding ? { total: rounds[round].total, sat: false } : { total, sat: true };
    }),
  );
  let stillStanding = 1;
  const inOrder = sort(
    seen,
    ({ total }) => total,
    ({ sat }) => !sat,
  );
  for (const [at, { total, sat }] of inOrder.entries()) {
    if (sat) stillStanding *= 1 - 1 / (inOrder.length - at);
    if (stillStanding < 0.5 + 1e-9) return { total, isAtLeast: false };
  }
  const total = max(seen, (one) => one.total);
  return total ? { total, isAtLeast: true } : undefined;
}

/** Working out more stopping points than this would hold up the page. */
const MOST_TRIED = 50;

/** The stopping point with the highest expected score. */
export function bestStop(classRules: ClassRules): number {
  const breakEven = usualThreshold(classRules.rules);
  if (!rollChancesOf(classRules.rules).wipe) return breakEven;
  // Where earlier rounds can be lost too, it pays to sit sooner.
  const tried = range(1, MOST_TRIED).map((step) => Math.ceil((step * breakEven) / MOST_TRIED));
  return greatest(new Set(tried), expectation(classRules))!;
}
