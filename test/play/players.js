// Simulated players of the standard game, whose flaws are known.
import { hold, position, roll, roller, start } from '../../src/core/engine/index.ts';
import { judged } from '../../demo/play/coach/cost.ts';
import { movesText } from '../../demo/play/games/record.ts';
import { perfectPlay } from '../../demo/play/coach/solutions.ts';
import { turnsOf } from '../../demo/play/coach/turns.ts';
import { RIVALS } from '../../demo/play/rivals.ts';

export const perfect = await perfectPlay();

/** Plays seeded games in which the player starts, and gives each one's record and judged turns. */
export async function playGames(strategy, rival, count, seed = 'ladder') {
  const strategies = [strategy, RIVALS[rival].play ?? perfect.strategy];
  const throwDie = roller({}, seed);
  return Array.from({ length: count }, () => {
    const moves = [];
    let game = start();
    while (game.winner === null) {
      const move = game.rolls ? strategies[game.current](position(game)) : 'roll';
      const dice = move === 'roll' ? throwDie() : [];
      moves.push({ seat: game.current, move, dice });
      game = move === 'roll' ? roll(game, dice) : hold(game);
    }
    const opening = { scores: [0, 0], turnTotal: 0, starter: 0 };
    const record = { variant: 'one-die', target: 100, start: opening, moves: movesText(moves) };
    return { record, turns: turnsOf(moves, 0).map((turn) => judged(perfect, turn)) };
  });
}
