import { solve } from '../engine/solve.js';
import { worthOf } from '../game/coach/chances.js';
import type { PigDice } from '../game/index.js';
import type { Move } from '../game/session/moves.js';
import { COMPUTER, loneSeat, seatOf } from '../settings/players.js';
import { namedStrategy, strategyOf } from '../settings/strategy.js';
import { qualityOf, type Quality } from './play-quality.js';

/**
 * Gives a function that weighs a move against the best reply to the game's computer. That gives
 * nothing for a move that was not the pupil's choice. It rejects if the game cannot be solved.
 */
export async function judgeFor(game: PigDice): Promise<(move: Move) => Quality | undefined> {
  const seats = game.players.map((entry) => seatOf(entry, () => {}));
  const seat = loneSeat(seats);
  if (seats.length !== 2 || seat < 0) throw new RangeError('it needs one person and one computer');
  const { strategy } = seats[1 - seat];
  const named =
    strategy === COMPUTER ? namedStrategy.read(String(game.computerStrategy)) : strategy;
  const solution = await solve(game.session.rules, { opponent: strategyOf(named!) });
  return (move) =>
    move.seat === seat && move.before.rolls > 0
      ? qualityOf(worthOf({ seat, solution }, move.before), move.dice ? 'roll' : 'hold')
      : undefined;
}
