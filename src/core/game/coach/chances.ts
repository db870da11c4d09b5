import { wipeShare } from '../../engine/exact/side.js';
import { position, type Game } from '../../engine/game.js';
import { rollChancesOf } from '../../engine/odds.js';
import type { Solution } from '../../engine/solve.js';
import type { Strategy } from '../../engine/strategies.js';
import { turnWalker } from '../../engine/turn.js';

/** A solution, as one seat sees it. With an `opponent`, the solution is `seat`'s best reply to it. */
export interface SolvedGame {
  seat: number;
  solution: Solution;
  opponent?: Strategy;
}

export function chanceOf({ seat, solution, opponent }: SolvedGame, game: Game): number {
  if (game.winner !== null) return Number(game.winner === seat);
  const now = position(game);
  const { score, opponentScore, turnTotal, target } = now;
  if (game.current === seat) return solution.winChance(score, opponentScore, turnTotal);
  if (!opponent) return 1 - solution.winChance(score, opponentScore, turnTotal);

  // The solution knows only `seat`'s turns, so play out the rest of the opponent's.
  const odds = rollChancesOf(game.rules);
  const facing = (banked: number) =>
    banked < target ? solution.winChance(opponentScore, banked, 0) : 0;
  const share = wipeShare(odds, score);
  const afterLoss = share * facing(0) + (1 - share) * facing(score);
  const walk = turnWalker(opponent, odds, target);
  let chance = afterLoss;
  walk(now, (points, odds) => (chance += odds * (facing(score + points) - afterLoss)));
  return chance;
}

export function worthOf({ solution }: SolvedGame, game: Game): { roll: number; hold: number } {
  const { score, opponentScore, turnTotal } = position(game);
  return solution.moves(score, opponentScore, turnTotal);
}
