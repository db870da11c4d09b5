import { sum } from 'd3-array';

/** Each fixed rival, by how its name begins. The first holds at another total under other rules. */
export const RIVALS = { hold: 'Hold at', pace: 'Keep pace', optimal: 'Optimal play' };

/** A mean chance to reach against one rival. It is stored, and shared in links and files. */
export interface Goal {
  rival: keyof typeof RIVALS;
  /** A percentage. */
  atLeast: number;
  points: number;
}

export const MAX_GOALS = 10;

/** The manual's assignment. */
export const USUAL_GOALS: Goal[] = [
  { rival: 'hold', atLeast: 50, points: 25 },
  { rival: 'hold', atLeast: 51, points: 25 },
  { rival: 'hold', atLeast: 54, points: 25 },
  { rival: 'pace', atLeast: 50, points: 25 },
];

export const isWithin = (value: unknown, most: number) =>
  typeof value === 'number' && value >= 0 && value <= most;

export const areGoals = (goals: unknown): goals is Goal[] =>
  Array.isArray(goals) &&
  goals.length <= MAX_GOALS &&
  goals.every(
    (goal) =>
      Object.hasOwn(RIVALS, goal?.rival) &&
      isWithin(goal.atLeast, 100) &&
      isWithin(goal.points, 1000),
  );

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
    const isMet = Math.round(10_000 * (means[at] ?? NaN)) >= Math.round(100 * goal.atLeast);
    return at < 0 ? [] : { ...goal, name: rivals[at], isMet };
  });
}

/** The share of the points that were won, out of 100, to two decimals. */
export function gradeOf(goals: Judged[]): number {
  const won = sum(goals, ({ points, isMet }) => (isMet ? points : 0));
  return Math.round((10_000 * won) / (sum(goals, ({ points }) => points) || 1)) / 100;
}
