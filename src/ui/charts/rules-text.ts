import type { FullRules } from '../../core/engine/rules.js';
import { bustOf, isOrdinaryDie } from '../../core/engine/rules.js';
import type { Variant } from '../../core/settings/rules.js';
import type { ChartWords } from './words.js';

export interface NamedRules {
  variant: Variant;
  rules: FullRules;
}

/** The name of the roll that ends a turn, in the form that the phrases take. */
export function bustName(words: ChartWords, { variant, rules }: NamedRules): string {
  if (variant === 'piglet') return words.bust.tails;
  return variant === 'big-pig' ? words.bust.single(bustOf(rules)) : words.number(bustOf(rules));
}

export function rulesInWords(words: ChartWords, named: NamedRules): string {
  const { variant, rules } = named;
  const hasOwnFaces = !isOrdinaryDie(rules.faces) && variant !== 'piglet';
  const dice = words.rules.dice[variant === 'piglet' ? variant : rules.variant];
  return [
    words.rules.game(dice, hasOwnFaces ? [...rules.faces] : undefined, rules.target),
    variant === 'piglet' && words.rules.coin,
    words.rules.turn(bustName(words, named)),
    variant === 'two-dice' && words.rules.wipe(bustOf(rules)),
    variant === 'big-pig' && words.rules.doubles(bustOf(rules)),
  ]
    .filter(Boolean)
    .join(' ');
}
