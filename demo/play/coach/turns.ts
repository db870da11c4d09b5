import { hold, position, roll, start } from '../../../src/core/engine/index.js';
import type { GameMove } from '../../../src/pig-dice.js';

export type Move = 'roll' | 'hold';

export interface Position {
  score: number;
  opponentScore: number;
  turnTotal: number;
}

/** A moment at which the player could roll or hold, and what they did. */
export interface Choice extends Position {
  move: Move;
}

/** One of the player's turns. It is stored with a rated game. */
export interface Turn {
  score: number;
  opponentScore: number;
  /** Each turn total at which there was a choice. The player rolled at all but perhaps the last. */
  totals: number[];
  held: boolean;
}

/** Picks one seat's turns out of the moves of a standard game. */
export function turnsOf(moves: GameMove[], seat: number): Turn[] {
  const turns: Turn[] = [];
  let game = { ...start(), current: moves[0].seat };
  for (const { move, dice } of moves) {
    if (game.current === seat) {
      const { score, opponentScore, turnTotal, rolls } = position(game);
      if (rolls) turns.at(-1)!.totals.push(turnTotal);
      else turns.push({ score, opponentScore, totals: [], held: false });
      turns.at(-1)!.held = move === 'hold';
    }
    game = move === 'hold' ? hold(game) : roll(game, dice);
  }
  return turns;
}

export const choicesIn = ({ score, opponentScore, totals, held }: Turn): Choice[] =>
  totals.map((turnTotal, at) => ({
    score,
    opponentScore,
    turnTotal,
    move: held && at === totals.length - 1 ? 'hold' : 'roll',
  }));
