import { randomSource } from '../../core/engine/dice.js';
import type { Solution } from '../../core/engine/solve.js';
import { PUZZLES_A_DAY } from '../../stored/puzzle.js';
import { bestOf, type PuzzlePosition } from './verdict.js';

/** The two moves' chances must differ enough to matter, and not so much that the answer is obvious. */
const [LEAST_AT_STAKE, MOST_AT_STAKE] = [0.01, 0.05];

/** A date's positions in the standard game. They must be the same in every release, so none of this may change. */
export function dailyPositions(date: string, solution: Solution): PuzzlePosition[] {
  const random = randomSource(`pig-puzzle ${date}`);
  const between = (low: number, high: number) => low + Math.floor(random() * (high - low + 1));
  // Hardly anyone banks under 10.
  const banked = () => {
    const score = between(5, 92);
    return score < 10 ? 0 : score;
  };

  function draw() {
    for (;;) {
      const position = { score: banked(), opponentScore: banked(), turnTotal: between(14, 42) };
      const chances = solution.moves(position.score, position.opponentScore, position.turnTotal);
      const stake = Math.abs(chances.roll - chances.hold);
      if (stake >= LEAST_AT_STAKE && stake <= MOST_AT_STAKE)
        return { position, best: bestOf(chances) };
    }
  }

  for (;;) {
    const five = Array.from({ length: PUZZLES_A_DAY }, draw);
    const surprises = five.filter(
      ({ position, best }) => best !== (position.turnTotal < 20 ? 'roll' : 'hold'),
    );
    const areDistinct = new Set(five.map(({ position }) => position.score)).size === PUZZLES_A_DAY;
    if (areDistinct && surprises.length >= 2 && new Set(five.map(({ best }) => best)).size > 1)
      return five.map(({ position }) => position);
  }
}
