import { breakEven, rollChancesOf } from '../../core/engine/odds.js';
import type { FullRules } from '../../core/engine/rules.js';
import {
  countOf,
  phraseOf,
  type CountedPhrase,
  type NamedStrategy,
} from '../../core/settings/strategy.js';
import type { ChartWords } from './words.js';

/** With more, one turn of hundred-sided dice has too many positions to work out at once. */
const MAX_ROLLS = 20;

export function titleOf({ strategy }: ChartWords, named: NamedStrategy): string {
  const phrase = phraseOf(named);
  const count = countOf(named);
  return count ? strategy.titles[phrase as CountedPhrase](count) : strategy.kinds[phrase];
}

/** Where a slider for a strategy's points or rolls ends. */
export function highestCounts(rules: FullRules) {
  const sensible = Math.max(100, Math.ceil(2 * breakEven(rollChancesOf(rules))));
  return { points: Math.max(25, Math.min(rules.target, sensible)), rolls: MAX_ROLLS };
}
