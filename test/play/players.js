// Simulated players of the standard game, whose flaws are known.
import { hold, position, roll, roller, start } from '../../src/core/engine/index.ts';
import { judged } from '../../demo/play/coach/cost.ts';
import { judgesFor, perfectPlay } from '../../demo/play/coach/solutions.ts';
import { turnsOf } from '../../demo/play/coach/turns.ts';
import { RIVALS } from '../../demo/play/rivals.ts';

export const perfect = await perfectPlay();

/** Plays seeded games in which the player starts, and gives each one's judged turns and result. */
export async function playGames(strategy, rival, count, seed = 'ladder') {
  const judges = await judgesFor(rival);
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
    return { turns: turnsOf(moves, 0).map((turn) => judged(judges, turn)), won: game.winner === 0 };
  });
}
