import { exactLimit } from '../../../src/core/engine/exact/limits.js';
import { solve, type Solution } from '../../../src/core/engine/index.js';
import { type GameRecord, TARGET } from '../../../src/stored/site.js';
import { rulesOf } from '../games/record.js';
import { RIVALS, type Rival } from '../rivals.js';

const replies = new Map<Rival, Promise<Solution>>();

/** The best way to play against a rival. Each is solved once, when it is first needed. */
export function bestReplyTo(rival: Rival): Promise<Solution> {
  if (!replies.has(rival)) replies.set(rival, solve({}, { opponent: RIVALS[rival].play }));
  return replies.get(rival)!;
}

/** Perfect play is the best reply to itself. */
export const perfectPlay = () => bestReplyTo('perfect');

let other: { key: string; solution: Promise<Solution> } | undefined;

/** The yardstick of a game's review: perfect play under its rules. It is absent where the solver cannot give that. */
export function yardstickFor(record: GameRecord): Promise<Solution> | undefined {
  const rules = rulesOf(record);
  if (record.start.scores.length !== 2 || rules.target > exactLimit(rules, false)) return undefined;
  if (record.variant === 'one-die' && record.target === TARGET) return perfectPlay();
  const key = `${record.variant} ${record.target}`;
  if (other?.key !== key) other = { key, solution: solve(rules) };
  return other.solution;
}
