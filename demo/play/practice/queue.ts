// The positions that a player got wrong, and the rules by which they come and go.
import { sort } from 'd3-array';
import type { Solution } from '../../../src/core/engine/index.js';
import type { Mistake } from '../../../src/stored/site.js';
import { stakeAt, worstChoiceIn, type JudgedTurn } from '../coach/cost.js';
import type { Position } from '../coach/turns.js';

export const MOST_MISTAKES = 200;
const MOST_FROM_A_GAME = 4;

/** `<pig-puzzle>` takes either answer where less than 0.001 is at stake, so a question needs more. */
export const LEAST_STAKE = 0.002;

const isAt = (a: Position) => (b: Position) =>
  a.score === b.score && a.opponentScore === b.opponentScore && a.turnTotal === b.turnTotal;

const costliestFirst = (mistakes: Mistake[]) => sort(mistakes, ({ lost }) => -lost);

/** A game's costliest mistakes, with at most one from each turn. */
export function mistakesIn(turns: JudgedTurn[], perfect: Solution): Mistake[] {
  const all = turns
    .flatMap((turn) => worstChoiceIn(turn) ?? [])
    .filter((choice) => stakeAt(perfect, choice) >= LEAST_STAKE)
    .map(({ score, opponentScore, turnTotal, lost }) => ({
      score,
      opponentScore,
      turnTotal,
      lost,
    }));
  const distinct = all.filter((one, at) => all.findIndex(isAt(one)) === at);
  return costliestFirst(distinct).slice(0, MOST_FROM_A_GAME);
}

/** Adds a game's mistakes. One that is made again starts afresh, and a full queue drops its cheapest. */
export function withMistakes(queue: Mistake[], found: Mistake[]): Mistake[] {
  const earlier = queue.filter((one) => !found.some(isAt(one)));
  return costliestFirst([...found, ...earlier]).slice(0, MOST_MISTAKES);
}

/** What can be practised on a day, with the costliest first. */
export const dueOn = (day: string, queue: Mistake[]) =>
  costliestFirst(queue.filter(({ rightOn }) => rightOn !== day));

/**
 * The queue after a wrong answer to a mistake or its look-alike, or after right answers to both.
 */
export function withAnswer(
  queue: Mistake[],
  asked: Mistake,
  isRight: boolean,
  day: string,
): Mistake[] {
  const others = queue.filter((one) => !isAt(asked)(one));
  if (isRight && asked.rightOn && asked.rightOn !== day) return others;
  const answered = { ...asked, rightOn: isRight ? day : undefined };
  return [...others.slice(0, MOST_MISTAKES - 1), answered];
}
