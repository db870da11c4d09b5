import { position } from '../../engine/game.js';
import type { Seat } from '../../settings/players.js';
import type { Review } from '../events.js';
import type { Move } from '../session/moves.js';
import { chanceOf, worthOf, type SolvedGame } from './chances.js';

/** Chances are shown to a tenth of a percent, so moves that are closer than this are about the same. */
export const NOTICEABLE = 0.001;

/** A turn that gave up some chance of winning. Its position is that of its first mistake. */
export interface CostlyTurn {
  move: Move;
  /** The first mistake's index among the game's moves. */
  index: number;
  /** The chance given up by that move, and by the whole turn. */
  moveCost: number;
  cost: number;
  holdAt?: number;
}

interface Decision {
  move: Move;
  index: number;
  cost: number;
}

/** A finished game from the side of `seat`. */
export interface FullReview {
  seat: number;
  /** The chance of winning before each move, and at the end. */
  chances: number[];
  luck: number;
  choices: number[];
  turns: CostlyTurn[];
}

/** The latest move, up to this one, that a person made with both Roll and Hold allowed. */
export function latestChoice(seats: Seat[], last?: Move): Move | undefined {
  let move = last;
  while (move && (!move.before.rolls || seats[move.seat].strategy)) move = move.previous;
  return move;
}

/** The winning chance that a move gave up. `undefined` where there was no choice, or none to judge. */
export function costOf(solved: SolvedGame, { seat, before, dice }: Move): number | undefined {
  if (!before.rolls || (seat !== solved.seat && solved.opponent)) return undefined;
  const { roll, hold } = worthOf(solved, before);
  return Math.max(roll, hold) - (dice ? roll : hold);
}

export function reviewOf(solved: SolvedGame, moves: Move[]): FullReview {
  const positions = [moves[0].before, ...moves.map((move) => move.after)];
  const chances = positions.map((game) => chanceOf(solved, game));
  const decisions = moves.map((move, index) => ({ move, index, cost: costOf(solved, move) ?? 0 }));
  // What each seat's choices did to the chance that is shown: a rival's mistake raises it.
  const choices = [0, 1].map((seat) => {
    const cost = totalCost(decisions.filter(({ move }) => move.seat === seat));
    return seat === solved.seat ? 0 - cost : cost;
  });
  // Only choices and dice move the chance, so the rest was luck.
  const luck = chances[moves.length] - chances[0] - choices[0] - choices[1];
  return { seat: solved.seat, chances, luck, choices, turns: costliestTurns(solved, decisions) };
}

/** Returns the part of a review that the `review` property shows to a page. */
export const plainReview = ({ seat, luck, choices, turns }: FullReview): Review => ({
  seat,
  luck,
  choices: [...choices],
  turns: turns.map(({ move, cost, holdAt = null }) => {
    const { score, opponentScore, turnTotal } = position(move.before);
    return {
      seat: move.seat,
      score,
      opponentScore,
      turnTotal,
      move: move.dice ? 'roll' : 'hold',
      cost,
      holdAt,
    };
  }),
});

const totalCost = (decisions: Decision[]) => decisions.reduce((sum, { cost }) => sum + cost, 0);

function costliestTurns(solved: SolvedGame, decisions: Decision[]): CostlyTurn[] {
  const turns: CostlyTurn[] = [];
  let from = 0;
  for (const { move, index } of decisions) {
    if (!move.outcome) continue;
    const turn = decisions.slice(from, index + 1);
    from = index + 1;
    const first = turn.find(({ cost }) => cost >= NOTICEABLE);
    if (!first) continue;
    turns.push({
      ...first,
      moveCost: first.cost,
      cost: totalCost(turn),
      holdAt: totalToHoldAt(solved, first.move),
    });
  }
  return turns.sort((a, b) => b.cost - a.cost).slice(0, 3);
}

/** The nearest total at which Hold becomes the better move. `undefined` if it never does. */
function totalToHoldAt(solved: SolvedGame, { before, dice }: Move): number | undefined {
  const holds = (turnTotal: number) => {
    const { roll, hold } = worthOf(solved, { ...before, turnTotal });
    return hold >= roll;
  };
  const toWin = before.rules.target - before.scores[before.current];
  let total = before.turnTotal;
  if (dice) while (total > 1 && holds(total - 1)) total--;
  else while (total < toWin && !holds(total)) total++;
  return total < toWin ? total : undefined;
}
