import { judged, pointsIn } from './coach/cost.js';
import { judgesFor } from './coach/solutions.js';
import { keptMistakes } from './practice/kept-mistakes.js';
import { mistakesIn, withMistakes } from './practice/queue.js';
import { progress, replaceGame } from './progress.js';

const firstUnrated = () => progress.read().games.find(({ points }) => points === undefined);

/** Rates each stored game that has no points yet, and queues its mistakes for practice. */
export async function rateGames(): Promise<void> {
  for (let game; (game = firstUnrated());) {
    const judges = await judgesFor(game.rival);
    // Another tab, or another call, may have rated it during the solve.
    if (firstUnrated()?.id !== game.id) continue;
    const turns = game.turns!.map((turn) => judged(judges, turn));
    const found = mistakesIn(turns, judges.perfect);
    if (found.length) keptMistakes.update(({ queue }) => ({ queue: withMistakes(queue, found) }));
    replaceGame({ ...game, turns, points: Math.round(100 * pointsIn(turns)) / 100 });
  }
}
