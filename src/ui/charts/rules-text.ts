import { type FullRules, bustOf, isOrdinaryDie } from '../../core/engine/rules.js';
import { isCoin, PRESETS, diceOf, type Variant } from '../../core/settings/variants.js';
import type { ChartWords } from './words.js';

export interface NamedRules {
  variant: Variant;
  rules: FullRules;
}

/** The name of the roll that ends a turn, in the form that the phrases take. */
export function bustName(words: ChartWords, { variant, rules }: NamedRules): string {
  if (isCoin(variant)) return words.bust.tails;
  return PRESETS[variant].extraRule === 'doubles'
    ? words.bust.single(bustOf(rules))
    : words.number(bustOf(rules));
}

export function rulesInWords(words: ChartWords, named: NamedRules): string {
  const { variant, rules } = named;
  const hasOwnFaces = !isOrdinaryDie(rules.faces) && !isCoin(variant);
  const dice = words.rules.dice[diceOf(variant)];
  const { extraRule } = PRESETS[variant];
  return [
    words.rules.game(dice, hasOwnFaces ? [...rules.faces] : undefined, rules.target),
    isCoin(variant) && words.rules.coin,
    words.rules.turn(bustName(words, named)),
    extraRule && words.rules[extraRule](bustOf(rules)),
  ]
    .filter(Boolean)
    .join(' ');
}
