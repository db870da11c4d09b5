import { judged, pointsIn } from './coach/cost.js';
import { reviewOf } from './coach/review.js';
import { yardstickFor, perfectPlay } from './coach/solutions.js';
import { myGames } from './games/my-games.js';
import { finishedSteps } from './games/record.js';
import { keptMistakes } from './practice/kept-mistakes.js';
import { mistakesIn, withMistakes } from './practice/queue.js';
import { progress, replaceGame } from './progress.js';

const firstUnrated = () => progress.read().games.find(({ points }) => points === undefined);

/** Works out the cost of each stored game that has none yet, rates it, and queues its mistakes for practice. */
export async function rateGames(): Promise<void> {
  for (let game; (game = firstUnrated());) {
    const perfect = await perfectPlay();
    // Another tab, or another call, may have rated it during the solve.
    if (firstUnrated()?.id !== game.id) continue;
    const turns = game.turns!.map((turn) => judged(perfect, turn));
    const found = mistakesIn(turns, perfect);
    if (found.length) keptMistakes.update(({ queue }) => ({ queue: withMistakes(queue, found) }));
    replaceGame({ ...game, turns, points: Math.round(100 * pointsIn(turns)) / 100 });
  }
  for (const game of myGames.read().filter(({ points }) => !points)) {
    const steps = finishedSteps(game);
    const perfect = steps && (await yardstickFor(game));
    myGames.setPoints(game.id, perfect ? reviewOf(perfect, steps, 0).points : []);
  }
}
