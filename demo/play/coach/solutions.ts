import { solve, type Solution } from '../../../src/core/engine/index.js';
import { RIVALS, type Rival } from '../rivals.js';

const replies = new Map<Rival, Promise<Solution>>();

/** The best way to play against a rival. Each is solved once, when it is first needed. */
export function bestReplyTo(rival: Rival): Promise<Solution> {
  if (!replies.has(rival)) replies.set(rival, solve({}, { opponent: RIVALS[rival].play }));
  return replies.get(rival)!;
}

/** Perfect play is the best reply to itself. */
export const perfectPlay = () => bestReplyTo('perfect');

/** The two ways of playing that a choice is judged by. */
export interface Judges {
  perfect: Solution;
  reply: Solution;
}

export const judgesFor = async (rival: Rival): Promise<Judges> => ({
  perfect: await perfectPlay(),
  reply: await bestReplyTo(rival),
});
