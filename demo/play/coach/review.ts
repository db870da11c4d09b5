import { greatest, group, sum } from 'd3-array';
import { position, type Game } from '../../../src/core/engine/game.js';
import type { Solution } from '../../../src/core/engine/solve.js';
import type { Step } from '../games/record.js';
import { bestMoveAt, chanceLost, chancesAt, pointsLost, totalToHoldAt } from './cost.js';
import type { Choice, Move } from './turns.js';

/** A turn that gave away less than this would be shown as 0.0 points. */
const LEAST_POINTS = 0.05;

/** What perfect play makes of one choice. */
export interface Verdict {
  /** The index of its step. */
  index: number;
  seat: number;
  turn: number;
  choice: Choice;
  /** The mover's chance of winning after each move. */
  chances: Record<Move, number>;
  best: Move;
  points: number;
  /** For a mistake: the nearest total at which to hold, or none to roll for the win. */
  holdAt?: number;
}

/** A finished game of two. Every figure in it takes both to play perfectly from there on. */
export interface Review {
  /** One seat's chance of winning before each step, and at the end. */
  chances: number[];
  /** The verdict on each step that was a choice. */
  verdicts: (Verdict | undefined)[];
  /** The changes to that chance from the dice, and from each seat's choices. */
  luck: number;
  choices: number[];
  /** What each seat's choices gave away. */
  points: number[];
  /** The turns that gave points away, each with its costliest choice. */
  turns: { worst: Verdict; points: number }[];
}

function chanceOf(perfect: Solution, game: Game, seat: number): number {
  if (game.winner !== null) return Number(game.winner === seat);
  const { score, opponentScore, turnTotal } = position(game);
  const chance = perfect.winChance(score, opponentScore, turnTotal);
  return game.current === seat ? chance : 1 - chance;
}

function verdictOn(perfect: Solution, { before, dice, turn }: Step, index: number) {
  if (!before.rolls) return undefined;
  const { score, opponentScore, turnTotal, target } = position(before);
  const choice: Choice = { score, opponentScore, turnTotal, move: dice.length ? 'roll' : 'hold' };
  const points = pointsLost(perfect, choice);
  return {
    index,
    seat: before.current,
    turn,
    choice,
    chances: chancesAt(perfect, choice),
    best: points ? bestMoveAt(perfect, choice) : choice.move,
    points,
    holdAt: points ? totalToHoldAt(perfect, choice, target) : undefined,
  };
}

export function reviewOf(perfect: Solution, steps: Step[], seat: number): Review {
  const chances = [steps[0].before, ...steps.map(({ after }) => after)].map((game) =>
    chanceOf(perfect, game, seat),
  );
  const verdicts = steps.map((step, index) => verdictOn(perfect, step, index));
  const all = verdicts.filter((one) => !!one);
  const bySeat = [0, 1].map((one) => all.filter((verdict) => verdict.seat === one));
  // The other seat's mistakes raise the chance.
  const choices = bySeat.map(
    (own, one) =>
      (one === seat ? -1 : 1) * sum(own, ({ choice }) => chanceLost(perfect, choice)) || 0,
  );
  const pointsIn = (some: Verdict[]) => Math.round(100 * sum(some, ({ points }) => points)) / 100;
  const turns = [...group(all, (one) => `${one.seat} ${one.turn}`).values()]
    .map((turn) => ({ worst: greatest(turn, ({ points }) => points)!, points: pointsIn(turn) }))
    .filter(({ points }) => points >= LEAST_POINTS);
  // Only choices and dice move the chance, so the rest was luck.
  const luck = chances.at(-1)! - chances[0] - sum(choices);
  return { chances, verdicts, luck, choices, points: bySeat.map(pointsIn), turns };
}

/** A game as the review goes through it. After a challenge there are two. */
export interface Line {
  steps: Step[];
  review?: Review;
}
