import { checkFunction, refuse } from './checks.js';
import { rollChancesOf, type RollChances } from './odds.js';
import { fullRules, type Rules } from './rules.js';
import { holds, ignoresRolls, type Position, type Strategy } from './strategies.js';

/** Enough for any turn up to target 500, and few enough to keep a call short. */
const MAX_POSITIONS = 100_000;

type Report = (turnTotal: number, chance: number) => void;

/** Follows a turn from a position, and reports each way that it banks or wins, and each that it rolls on. */
type TurnWalk = (from: Position, bank: Report, rollOn?: Report) => void;

export function turnWalker(
  strategy: Strategy,
  { gains, chances }: RollChances,
  target: number,
): TurnWalk {
  checkFunction('strategy', strategy);
  const widest = gains[gains.length - 1];
  const reach = new Float64Array(target + widest);
  // Chance moves up `reach` in place. A pass downwards moves it by exactly one roll. A pass
  // upwards meets it again and ends the whole turn, but loses count of the rolls.
  const direction = ignoresRolls.has(strategy) ? 1 : -1;

  return ({ score, opponentScore, turnTotal: from, rolls }, bank, rollOn) => {
    let positions = 0;
    let low = from;
    let high = from;
    reach[from] = 1;
    for (; low <= high; rolls++, low += gains[0]) {
      let turnTotal = direction > 0 ? low : high;
      for (; turnTotal >= low && turnTotal <= high; turnTotal += direction) {
        const chance = reach[turnTotal];
        if (!chance) continue;
        reach[turnTotal] = 0;
        if (++positions > MAX_POSITIONS) refuse('a turn', `${MAX_POSITIONS} positions`, 'more');
        if (
          score + turnTotal >= target ||
          (turnTotal && holds(strategy, { score, opponentScore, turnTotal, rolls, target }))
        ) {
          bank(turnTotal, chance);
        } else {
          rollOn?.(turnTotal, chance);
          for (let n = 0; n < gains.length; n++) reach[turnTotal + gains[n]] += chance * chances[n];
          high = Math.max(high, turnTotal + widest);
        }
      }
      if (direction > 0) return;
    }
  };
}

/** Exactly what the opening turn banks, as points -> chance, in ascending order of points. */
export function turnScores(strategy: Strategy, rules?: Rules): Map<number, number> {
  const checked = fullRules(rules);
  const { target } = checked;
  const scores = new Map<number, number>();
  let lost = 1;
  const opening = { score: 0, opponentScore: 0, turnTotal: 0, rolls: 0, target };
  turnWalker(
    strategy,
    rollChancesOf(checked),
    target,
  )(opening, (points, chance) => {
    scores.set(points, (scores.get(points) ?? 0) + chance);
    lost -= chance;
  });
  return new Map([...scores.set(0, lost)].sort(([a], [b]) => a - b));
}

/** The sum of the points, each times its chance or its count. */
export const weightedSum = (weights: Map<number, number>) =>
  [...weights].reduce((sum, [points, weight]) => sum + points * weight, 0);
