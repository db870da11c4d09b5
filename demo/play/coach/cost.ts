import { greatest, sum } from 'd3-array';
import type { Solution } from '../../../src/core/engine/index.js';

import { choicesIn, type Choice, type Move, type Position, type Turn } from './turns.js';
import { TARGET } from '../../../src/stored/site.js';

/** A difference of chance that is smaller than this is a rounding error. */
const TIE = 1e-12;

export const chancesAt = (solution: Solution, { score, opponentScore, turnTotal }: Position) =>
  solution.moves(score, opponentScore, turnTotal);

export function bestMoveAt(solution: Solution, position: Position): Move {
  const { roll, hold } = chancesAt(solution, position);
  return roll > hold ? 'roll' : 'hold';
}

/** The chance of winning that the worse move would give up. */
export function stakeAt(solution: Solution, position: Position): number {
  const { roll, hold } = chancesAt(solution, position);
  return Math.abs(roll - hold);
}

export const chanceLost = (solution: Solution, choice: Choice) =>
  bestMoveAt(solution, choice) === choice.move ? 0 : stakeAt(solution, choice);

/**
 * What a choice gave away, in points. It is 0 if perfect play would have made the same choice.
 *
 * Chance alone would be unfair, as a mistake hardly changes it in a game that is nearly decided.
 * So the chance that perfect play loses is divided by what one point of turn total is worth there.
 */
export function pointsLost(perfect: Solution, choice: Choice): number {
  const lost = chanceLost(perfect, choice);
  if (lost < TIE) return 0;
  const { score, opponentScore, turnTotal } = choice;
  const chanceWith = (more: number) => perfect.winChance(score, opponentScore, turnTotal + more);
  const worthOfAPoint = Math.max(TIE, (chanceWith(1) - chanceWith(-1)) / 2);
  // It is rounded as it is stored, so that every place shows one figure.
  return Math.round((100 * lost) / worthOfAPoint) / 100;
}

/** A turn with the points that each of its choices gave away. */
export interface JudgedTurn extends Turn {
  lost: number[];
}

export const judged = (perfect: Solution, turn: Turn): JudgedTurn => ({
  ...turn,
  lost: choicesIn(turn).map((choice) => pointsLost(perfect, choice)),
});

export const pointsIn = (turns: JudgedTurn[]) => sum(turns, ({ lost }) => sum(lost));

/** The turn's costliest choice, if any cost something. */
export function worstChoiceIn(turn: JudgedTurn): (Choice & { lost: number }) | undefined {
  const mistakes = choicesIn(turn).map((choice, at) => ({ ...choice, lost: turn.lost[at] }));
  return greatest(
    mistakes.filter(({ lost }) => lost > 0),
    ({ lost }) => lost,
  );
}

/** The total nearest to a wrong choice at which to hold, or `undefined` to roll for the win. */
export function totalToHoldAt(
  solution: Solution,
  choice: Choice,
  target = TARGET,
): number | undefined {
  const holds = (turnTotal: number) => bestMoveAt(solution, { ...choice, turnTotal }) === 'hold';
  const toWin = target - choice.score;
  let total = choice.turnTotal;
  if (choice.move === 'roll') while (total > 1 && holds(total - 1)) total--;
  else while (total < toWin && !holds(total)) total++;
  return total < toWin ? total : undefined;
}
