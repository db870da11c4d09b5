import { breakEven, rollChancesOf } from '../../core/engine/odds.js';
import type { FullRules } from '../../core/engine/rules.js';
import type { NamedStrategy } from '../../core/settings/strategy.js';
import type { ChartWords } from './words.js';

/** With more, one turn of hundred-sided dice has too many positions to work out at once. */
const MAX_ROLLS = 20;

export function titleOf({ strategy }: ChartWords, named: NamedStrategy): string {
  if (named.kind === 'hold-at') return strategy.points(named.points);
  return named.kind === 'hold-after' ? strategy.rolls(named.rolls) : strategy.kinds[named.kind];
}

/** Where a slider for a strategy's points or rolls ends. */
export function highestCounts(rules: FullRules) {
  const sensible = Math.max(100, Math.ceil(2 * breakEven(rollChancesOf(rules))));
  return { points: Math.max(25, Math.min(rules.target, sensible)), rolls: MAX_ROLLS };
}
