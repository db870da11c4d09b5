import { shuffler } from 'd3-array';
import type { Solution } from '../../../src/core/engine/index.js';
import { bestMoveAt, stakeAt } from '../coach/cost.js';
import type { Position } from '../coach/turns.js';
import { LEAST_STAKE } from './queue.js';
import { TARGET, type Mistake } from '../../../src/stored/site.js';

const MISTAKES_A_ROUND = 4;

export interface Question {
  position: Position;
  /** The mistake that it is, or that it looks like. */
  mistake: Mistake;
  isOwn: boolean;
}

/** The first few mistakes, each with a look-alike, in a random order. */
export function roundOf(due: Mistake[], perfect: Solution, random = Math.random): Question[] {
  const questions = due.slice(0, MISTAKES_A_ROUND).flatMap((mistake) => [
    { position: mistake, mistake, isOwn: true },
    { position: lookAlike(mistake, perfect, random), mistake, isOwn: false },
  ]);
  return shuffler(random)(questions);
}

/** A position near a mistake whose answer is clearly the other move. The search widens until it finds one. */
export function lookAlike(mistake: Position, perfect: Solution, random: () => number): Position {
  const best = bestMoveAt(perfect, mistake);
  for (let reach = 2; ; reach = Math.min(reach + 0.05, 2 * TARGET)) {
    const near = (value: number, most: number) => value + Math.round((2 * random() - 1) * most);
    // Nobody has 1 point, so a score that would fall below 2 becomes 0.
    const [score, opponentScore] = [mistake.score, mistake.opponentScore]
      .map((one) => near(one, reach / 2))
      .map((one) => (one < 2 ? 0 : one));
    const position = { score, opponentScore, turnTotal: near(mistake.turnTotal, reach) };
    const isLegal =
      position.turnTotal >= 2 && score + position.turnTotal < TARGET && opponentScore < TARGET;
    if (
      isLegal &&
      bestMoveAt(perfect, position) !== best &&
      stakeAt(perfect, position) >= 2 * LEAST_STAKE
    )
      return position;
  }
}
