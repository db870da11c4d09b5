import { sum } from 'd3-array';
import type { Goal } from '../../../stored/bots.js';

/** Each fixed rival, by how its name begins. The first holds at another total under other rules. */
export const RIVALS = { hold: 'Hold at', pace: 'Keep pace', optimal: 'Optimal play' };

export interface Judged extends Goal {
  /** The rival's name under the rules in force. */
  name: string;
  isMet: boolean;
}

/**
 * Compares a bot's means with the goals, as they are shown: to two decimals. A goal against a rival
 * that these rules lack is left out. `means` go with `rivals`, and there are none before a score.
 */
export function judged(goals: Goal[], rivals: string[], means: (number | null)[] = []): Judged[] {
  return goals.flatMap((goal) => {
    const at = rivals.findIndex((name) => name.startsWith(RIVALS[goal.rival]));
    // Even a bot whose games never end has run and followed the rules.
    const isMet =
      Math.round(10_000 * (means[at] === null ? 0 : means[at])) >= Math.round(100 * goal.atLeast);
    return at < 0 ? [] : { ...goal, name: rivals[at], isMet };
  });
}

/** The share of the points that were won, out of 100, to two decimals. */
export function gradeOf(goals: Judged[]): number {
  const won = sum(goals, ({ points, isMet }) => (isMet ? points : 0));
  return Math.round((10_000 * won) / (sum(goals, ({ points }) => points) || 1)) / 100;
}
