import { bustOf, isOrdinaryDie } from '../engine/rules.js';
import type { Settings } from './settings.js';
import type { Words } from './words.js';

/** What ends a turn, as the phrases take it. */
export function bustName(words: Words, { variant, rules }: Settings): string {
  if (variant === 'piglet') return words.bust.tails;
  return variant === 'big-pig' ? words.bust.single(bustOf(rules)) : words.number(bustOf(rules));
}

export function rulesInWords(words: Words, settings: Settings): string {
  const { variant, rules } = settings;
  const hasOwnFaces = !isOrdinaryDie(rules.faces) && variant !== 'piglet';
  const dice = words.rules.dice[variant === 'piglet' ? variant : rules.variant];
  return [
    words.rules.game(dice, hasOwnFaces ? [...rules.faces] : undefined, rules.target),
    variant === 'piglet' && words.rules.coin,
    words.rules.turn(bustName(words, settings)),
    variant === 'two-dice' && words.rules.wipe(bustOf(rules)),
    variant === 'big-pig' && words.rules.doubles(bustOf(rules)),
  ]
    .filter(Boolean)
    .join(' ');
}
