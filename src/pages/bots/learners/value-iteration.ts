// Value iteration plays no games. It knows the rules, and sweeps over every position (i, j, k) of
// its score, the rival's score and the turn total, improving a guess V at its chance of winning:
//
//     V(i, j, k) = max(roll, hold)
//     roll = (W(i, j) + V(i, j, k + 2) + … + V(i, j, k + 6)) / 6
//     hold = W(i + k, j)
//
// W is its chance as the rival's turn begins. V is 1 once i + k reaches the target.
import { holdAt, type Position } from '../../../core/engine/strategies.js';
import { turnScores } from '../../../core/engine/turn.js';
import type { Challenge, Learner } from './learner.js';

const SETTLED = 1e-14;
const TIE = 1e-13;

/** With no `guess`, or one below 0, each position starts at random. */
export function valueIteration(
  { target, threshold }: Challenge,
  random: () => number,
  { guess = -1, fromTheEnd = 0 } = {},
): Learner {
  const v = new Float64Array(target ** 3);
  const w = new Float64Array(target ** 2);
  const rivalsTurns = Array.from({ length: target }, (_, j) => [
    ...turnScores(holdAt(threshold), { target: target - j }),
  ]);
  const inOrder = (step: number, count: number) => (fromTheEnd ? count - 1 - step : step);
  let change = Infinity;
  for (const table of [v, w])
    for (let at = 0; at < table.length; at++) table[at] = guess < 0 ? random() : guess;

  const valueOf = (i: number, j: number, k: number) =>
    i + k >= target ? 1 : v[(i * target + j) * target + k];
  const afterHold = (i: number, j: number, k: number) => w[(i + k) * target + j];
  function afterRoll(i: number, j: number, k: number): number {
    let sum = w[i * target + j];
    for (let face = 2; face <= 6; face++) sum += valueOf(i, j, k + face);
    return sum / 6;
  }

  function revise(table: Float64Array, at: number, value: number): void {
    change = Math.max(change, Math.abs(value - table[at]));
    table[at] = value;
  }

  function improve(i: number, j: number): void {
    for (let step = 0; step < target - i; step++) {
      const k = inOrder(step, target - i);
      const value = k ? Math.max(afterRoll(i, j, k), afterHold(i, j, k)) : afterRoll(i, j, k);
      revise(v, (i * target + j) * target + k, value);
    }
    const afterRival = rivalsTurns[j].reduce(
      (sum, [points, chance]) =>
        j + points < target ? sum + chance * valueOf(i, j + points, 0) : sum,
      0,
    );
    revise(w, i * target + j, afterRival);
  }

  let hasSettled = false;
  function* practise() {
    change = 0;
    for (let row = 0; row < target; row++) {
      for (let column = 0; column < target; column++)
        improve(inOrder(row, target), inOrder(column, target));
      yield;
    }
    hasSettled = change < SETTLED;
  }

  return {
    practise,
    hasSettled: () => hasSettled,
    strategy: ({ score: i, opponentScore: j, turnTotal: k }: Position) =>
      afterRoll(i, j, k) > afterHold(i, j, k) + TIE ? 'roll' : 'hold',
  };
}
