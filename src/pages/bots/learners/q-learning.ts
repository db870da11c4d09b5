// Q-learning keeps a guess Q at the chance of winning after each move in each position.
// After each move it nudges that guess towards what came next:
//
//     Q(position, move) += step × (best Q(next position) − Q(position, move))
//
// At the end of a game, "best Q" is 1 for a win and 0 for a loss. The step is 1 / n^decay on the
// nth try. It knows nothing of the rules, so it must sometimes explore, by moving at random.
import type { Challenge, Learner, Place } from './learner.js';
import { PracticeGame } from './practice-game.js';

export function qLearning(
  challenge: Challenge,
  random: () => number,
  { exploring = 0.1, decay = 0.6 } = {},
): Learner {
  const { target } = challenge;
  const q = new Float32Array(2 * target ** 3).fill(0.5);
  const tries = new Uint32Array(q.length);
  /** Gives the index in `q` of a position's guess for Roll. The guess for Hold is at the next index. */
  const rollAt = ({ score, opponentScore, turnTotal }: Place) =>
    2 * ((score * target + opponentScore) * target + turnTotal);
  const strategy = (place: Place) => (q[rollAt(place) + 1] > q[rollAt(place)] ? 'hold' : 'roll');

  function practise(): void {
    const game = new PracticeGame(challenge, random);
    while (game.outcome === undefined) {
      const holds = random() < exploring ? random() < 0.5 : strategy(game) === 'hold';
      const tried = rollAt(game) + Number(holds);
      game.play(holds ? 'hold' : 'roll');
      const next = game.outcome ?? Math.max(q[rollAt(game)], q[rollAt(game) + 1]);
      q[tried] += (next - q[tried]) / (++tries[tried]) ** decay;
    }
  }

  return { practise, strategy };
}
