import { hold, position, roll, type Game } from './game.js';
import type { Strategy } from './strategies.js';

/** Plays the current player's turn to its end, on the engine's pure steps. */
export function playTurn(game: Game, strategy: Strategy, throwDice: () => number[]): Game {
  do {
    const holds = game.rolls > 0 && strategy(position(game)) === 'hold';
    game = holds ? hold(game) : roll(game, throwDice());
  } while (game.rolls);
  return game;
}
