import { start, type Game } from '../../../../core/engine/game.js';
import { playTurn } from '../../../../core/engine/playout.js';
import type { FullRules } from '../../../../core/engine/rules.js';
import type { Strategy } from '../../../../core/engine/strategies.js';
import type { Bot } from './program.js';

/** A game that lasts this many turns is abandoned with no winner. */
const MOST_TURNS = 10_000;

export const strategyOfBot =
  (bot: Bot): Strategy =>
  (position) =>
    bot.holds(position) ? 'hold' : 'roll';

/** Makes a function that plays one game and returns the winner's seat. */
export function gamePlayer(rules: FullRules, throwDice: () => number[]) {
  const opening = start(rules);
  return (seats: Strategy[]): number | null => {
    let game: Game = opening;
    for (let turns = 0; game.winner === null && turns < MOST_TURNS; turns++)
      game = playTurn(game, seats[game.current], throwDice);
    return game.winner;
  };
}
