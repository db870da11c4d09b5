import { breakEven, rollChancesOf, suitsKeepPace } from '../../../core/engine/odds.js';
import { type FullRules } from '../../../core/engine/rules.js';
import { nameOf, type NamedStrategy } from '../../../core/settings/strategy.js';
import { OPTIMAL, type Opponent } from '../../../core/game/opponent.js';

/** An opponent that the menu offers. */
export interface Rival {
  title: keyof ReturnType<typeof namedRivals> | 'other';
  opponent: Opponent;
}

/** The five rivals, from the easiest to the hardest, with thresholds that suit the rules. */
function namedRivals(rules: FullRules) {
  const even = Math.min(breakEven(rollChancesOf(rules)), rules.target);
  const holdingAt = (points: number): NamedStrategy => ({
    kind: 'hold-at',
    points: Math.min(rules.target, Math.max(1, Math.ceil(points))),
  });
  return {
    timid: holdingAt(0.4 * even),
    reckless: holdingAt(2.5 * even),
    steady: holdingAt(Math.max(2, even)),
    cunning: suitsKeepPace(rules) ? ({ kind: 'keep-pace' } as const) : undefined,
    perfect: OPTIMAL,
  };
}

/** How the rival of that title plays under these rules. Where keeping pace does not suit, it is steady. */
export function strategyOfRival(title: string, rules: FullRules): NamedStrategy {
  const rivals = namedRivals(rules);
  return rivals[title as keyof typeof rivals] ?? rivals.steady;
}

export function rivalsFor(rules: FullRules): Rival[] {
  const suited = Object.entries(namedRivals(rules)).flatMap(([title, opponent]) =>
    opponent ? { title: title as Rival['title'], opponent } : [],
  );
  // With a low target, two rivals may play alike. Only the later one is then offered.
  return [...new Map(suited.map((rival) => [nameOf(rival.opponent), rival])).values()];
}
