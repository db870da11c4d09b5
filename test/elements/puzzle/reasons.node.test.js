import { expect } from 'chai';
import { solve } from '../../../src/core/engine/index.ts';
import { fullRules } from '../../../src/core/engine/rules.ts';
import { judge, reasonFor } from '../../../src/elements/puzzle/verdict.ts';

/** Each reason stands for its own key, so that the test can say what that sentence claims. */
const reasons = {
  ...Object.fromEntries(['close', 'behind', 'ahead', 'even', 'winning'].map((key) => [key, key])),
  ...Object.fromEntries(
    ['gains', 'loses', 'nearlyThere', 'rivalIsNear'].map((key) => [key, () => key]),
  ),
};

describe("a puzzle's reason", () => {
  for (const target of [100, 30]) {
    it(`is true in every position of a game to ${target}`, async () => {
      const rules = fullRules({ target });
      const solution = await solve(rules);
      const untrue = [];
      for (let score = 0; score < target; score++) {
        for (let opponentScore = 0; opponentScore < target; opponentScore++) {
          for (let turnTotal = 1; score + turnTotal < target; turnTotal++) {
            const position = { score, opponentScore, turnTotal };
            const answer = judge(solution, position, 'roll');
            const rolls = answer.roll > answer.hold;
            const banked = score + turnTotal;
            const reason = reasonFor({ reasons }, rules, position, answer);
            const isTrue = {
              close: Math.abs(answer.roll - answer.hold) <= 0.001,
              gains: rolls && turnTotal < 20,
              loses: !rolls && turnTotal > 20,
              even: turnTotal === 20,
              nearlyThere: rolls && banked >= target / 2 && target - banked <= 20,
              rivalIsNear: rolls && opponentScore >= target / 2 && target - opponentScore <= 40,
              behind: rolls && banked < opponentScore,
              ahead: !rolls && banked > opponentScore,
              winning: rolls ? turnTotal > 20 : turnTotal < 20,
            }[reason];
            if (!isTrue) untrue.push([position, reason]);
          }
        }
      }
      expect(untrue.slice(0, 3)).to.eql([]);
    });
  }
});
