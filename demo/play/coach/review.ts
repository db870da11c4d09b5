import { sum } from 'd3-array';
import { chanceLost, chancesAt, judged, pointsIn, totalToHoldAt, worstChoiceIn } from './cost.js';
import type { Judges } from './solutions.js';
import { choicesIn, type Choice, type Move, type Turn } from './turns.js';

/** A turn that gave away less than this would be shown as 0.0 points. */
const LEAST_POINTS = 0.05;

export interface CostlyTurn {
  /** Which of the player's turns it was, from 1. */
  number: number;
  /** Its index in the review's `chances`. */
  step: number;
  points: number;
  /** The turn's costliest choice, and the chance of winning after each move there. */
  choice: Choice;
  chances: Record<Move, number>;
  holdAt?: number;
}

/** A finished game, from the player's side. Every chance is that of best play against this rival. */
export interface Review {
  /** The chance of winning at the start of each turn and at each choice, and then the result. */
  chances: number[];
  /** The changes to that chance from the dice, and from the choices that the rating counts. */
  luck: number;
  choices: number;
  /** The change from choices that are right against a perfect rival, though not against this one. */
  excused: number;
  points: number;
  turns: CostlyTurn[];
}

export function reviewOf(
  judges: Judges,
  turns: Turn[],
  { won, started }: { won: boolean; started: boolean },
): Review {
  const { reply } = judges;
  const chances = started ? [] : [reply.moves(0, 0, 0).hold];
  const costly: CostlyTurn[] = [];
  const all = turns.map((turn) => judged(judges, turn));
  for (const [index, turn] of all.entries()) {
    const choice = worstChoiceIn(turn);
    const points = pointsIn([turn]);
    if (choice && points >= LEAST_POINTS)
      costly.push({
        number: index + 1,
        step: chances.length + 1 + turn.totals.indexOf(choice.turnTotal),
        points,
        choice,
        chances: chancesAt(reply, choice),
        holdAt: totalToHoldAt(reply, choice),
      });
    for (const total of [0, ...turn.totals])
      chances.push(reply.winChance(turn.score, turn.opponentScore, total));
  }
  chances.push(Number(won));

  const changeFrom = (isCounted: boolean) =>
    sum(all, (turn) =>
      sum(choicesIn(turn), (choice, at) =>
        turn.lost[at] > 0 === isCounted ? -chanceLost(reply, choice) : 0,
      ),
    );
  const [choices, excused] = [changeFrom(true), changeFrom(false)];
  // Only choices and dice move the chance, so the rest was luck.
  const luck = Number(won) - chances[0] - choices - excused;
  return { chances, luck, choices, excused, points: pointsIn(all), turns: costly };
}
