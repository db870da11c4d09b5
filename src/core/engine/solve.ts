import { checkWhole } from './checks.js';
import { BestSide } from './exact/best-side.js';
import { FixedSide } from './exact/fixed-side.js';
import { checkLimit } from './exact/limits.js';
import { TIE, clamp, wipeShare } from './exact/side.js';
import { SHELF, TurnBook } from './exact/turn-book.js';
import { fillTables } from './exact/wipes.js';
import { rollChancesOf } from './odds.js';
import { fullRules, type Rules } from './rules.js';
import { ignoringRolls, type Strategy } from './strategies.js';
import { between, inSlices, type Steps, type Work } from './work.js';

export interface Solution {
  /** Takes the better move. Ties hold. */
  strategy: Strategy;
  /** The chance that the player to move wins. */
  winChance(score: number, opponentScore: number, turnTotal: number): number;
  /** That chance after each move. At turn total 0, `hold` is the chance if the opponent were to move. */
  moves(score: number, opponentScore: number, turnTotal: number): { roll: number; hold: number };
}

/** Best play against best play, or the best reply to a known `opponent`. */
export async function solve(
  rules?: Rules,
  options: Work & { opponent?: Strategy } = {},
): Promise<Solution> {
  const checked = fullRules(rules);
  const { target } = checked;
  const { opponent } = options;
  checkLimit(checked, opponent !== undefined);
  const odds = rollChancesOf(checked);
  const player = new BestSide(odds, target);
  const book = opponent === undefined ? undefined : new TurnBook(opponent, odds, target);
  const rival = book ? new FixedSide(book, target) : new BestSide(odds, target, player.table);
  function* steps(): Steps<void> {
    // With no wipes, each of the opponent's turns is needed only once.
    const written = book && odds.wipe ? 0.2 : 0;
    if (written) yield* between(0, written, book!.write(SHELF));
    yield* between(written, 1, fillTables({ a: player, b: rival, odds, target }));
  }
  await inSlices(steps(), options);

  // Only start-of-turn chances are kept. One plan gives every turn total of a pair of scores.
  const { table } = rival;
  let planned = -1;
  const moves: Solution['moves'] = (score, opponentScore, turnTotal) => {
    checkWhole('score', score, 0, target - 1);
    checkWhole('opponentScore', opponentScore, 0, target - 1);
    checkWhole('turnTotal', turnTotal, 0);
    if (score + turnTotal >= target) return { roll: 1, hold: 1 };
    const row = opponentScore * target;
    if (planned !== row + score) {
      planned = row + score;
      const share = wipeShare(odds, score);
      const afterLoss = 1 - share * table[row] - (1 - share) * table[planned];
      player.plan(score, opponentScore, table, afterLoss);
    }
    return {
      roll: clamp(player.rollWorth[score + turnTotal]),
      hold: clamp(1 - table[planned + turnTotal]),
    };
  };

  return {
    moves,
    winChance(score, opponentScore, turnTotal) {
      const { roll, hold } = moves(score, opponentScore, turnTotal);
      return turnTotal ? Math.max(roll, hold) : roll;
    },
    strategy: ignoringRolls(({ score, opponentScore, turnTotal }) => {
      const { roll, hold } = moves(score, opponentScore, turnTotal);
      return roll > hold + TIE ? 'roll' : 'hold';
    }),
  };
}
