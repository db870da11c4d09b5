import { hold, roll, type Game } from '../../engine/game.js';
import { effectOf } from '../../engine/rules.js';

export type Outcome = 'hold' | 'bust' | 'wipe' | 'win';

/** One step of a game, with all that the view, the events and the coach tell of it. */
export interface Move {
  readonly seat: number;
  readonly before: Game;
  readonly after: Game;
  /** The faces that were rolled. A hold has none. */
  readonly dice?: number[];
  /** How this move ended the turn, if it did. */
  readonly outcome?: Outcome;
  /** The change to the banked score. */
  readonly points: number;
  /** Moves are a linked list, so that a late move costs no more than the first. */
  readonly previous?: Move;
}

export function rollMove(before: Game, dice: number[], previous?: Move): Move {
  const after = roll(before, dice);
  const effect = effectOf(before.rules, dice);
  return {
    ...moveTo(before, after, typeof effect === 'number' ? undefined : effect),
    dice,
    previous,
  };
}

export const holdMove = (before: Game, previous?: Move): Move => ({
  ...moveTo(before, hold(before), 'hold'),
  previous,
});

function moveTo(before: Game, after: Game, outcome?: Outcome): Move {
  const seat = before.current;
  const points = after.scores[seat] - before.scores[seat];
  return { seat, before, after, points, outcome: after.winner === null ? outcome : 'win' };
}

/** Every move up to this one, in order. */
export function movesUpTo(last?: Move): Move[] {
  const moves: Move[] = [];
  for (let move = last; move; move = move.previous) moves.push(move);
  return moves.reverse();
}

/** The moves of this one's turn, up to it. */
export function turnUpTo(last: Move): Move[] {
  const moves = [last];
  for (let move = last.previous; move && !move.outcome; move = move.previous) moves.push(move);
  return moves.reverse();
}

/** The latest move that ended a turn. */
export function lastTurnEnd(last?: Move): Move | undefined {
  let move = last;
  while (move && !move.outcome) move = move.previous;
  return move;
}
