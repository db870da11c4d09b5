import { breakEven, meanLoss, rollChancesOf } from '../../core/engine/odds.js';
import type { FullRules } from '../../core/engine/rules.js';
import type { Solution } from '../../core/engine/solve.js';
import type { Words } from './words.js';

export type Move = 'roll' | 'hold';

export interface PuzzlePosition {
  score: number;
  opponentScore: number;
  turnTotal: number;
}

/** `roll` and `hold` are the chances of winning after each. */
export interface PuzzleAnswer {
  choice: Move;
  correct: boolean;
  roll: number;
  hold: number;
}

export interface PuzzleEnd {
  date: string;
  right: number;
  streak: number;
}

const TOO_SMALL_TO_MATTER = 0.001;

export const isClose = ({ roll, hold }: Record<Move, number>) =>
  Math.abs(roll - hold) <= TOO_SMALL_TO_MATTER;

export const bestOf = ({ roll, hold }: Record<Move, number>): Move =>
  roll > hold ? 'roll' : 'hold';

export function judge(
  solution: Solution,
  { score, opponentScore, turnTotal }: PuzzlePosition,
  choice: Move,
): PuzzleAnswer {
  const chances = solution.moves(score, opponentScore, turnTotal);
  return { choice, correct: isClose(chances) || choice === bestOf(chances), ...chances };
}

/** Explains the best move by the points if they agree with it, and otherwise by the scores. */
export function reasonFor(
  { reasons }: Words,
  rules: FullRules,
  { score, opponentScore, turnTotal }: PuzzlePosition,
  answer: PuzzleAnswer,
): string {
  if (isClose(answer)) return reasons.close;
  const odds = rollChancesOf(rules);
  const [gain, loss] = [odds.meanGain, meanLoss(odds, turnTotal, score)];
  const even = breakEven(odds, score);
  const left = rules.target - score - turnTotal;
  // At the break-even total the points favour neither move.
  const otherwise = turnTotal === even ? reasons.even : reasons.winning;
  if (bestOf(answer) === 'hold') {
    if (turnTotal > even) return reasons.loses(gain, loss);
    return score + turnTotal > opponentScore ? reasons.ahead : otherwise;
  }
  if (turnTotal < even) return reasons.gains(gain, loss);
  const rivalsLeft = rules.target - opponentScore;
  if (left <= Math.min(even, rules.target / 2) && left < rivalsLeft)
    return reasons.nearlyThere(left);
  if (rivalsLeft <= Math.min(2 * even, rules.target / 2)) return reasons.rivalIsNear(rivalsLeft);
  return opponentScore > score + turnTotal ? reasons.behind : otherwise;
}
