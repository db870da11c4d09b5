import { refuse } from './checks.js';
import { diceIn, fullRules, type FullRules, type Rules } from './rules.js';

/**
 * Numbers in [0, 1) from Chris Doty-Humphrey's SFC32, or from `Math.random` with no seed.
 * A seed must give the same rolls in every release, so none of this arithmetic may change.
 */
export function randomSource(seed?: string): () => number {
  if (seed === undefined) return Math.random;
  if (typeof seed !== 'string' || !seed) {
    refuse('seed', 'any text but empty', seed, typeof seed === 'string');
  }
  const state = Int32Array.of(0, 0, 0, 1);
  const next = () => {
    const b = state[1];
    const c = state[2];
    const output = (state[0] + b + state[3]++) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + output;
    return (output >>> 0) / 2 ** 32;
  };
  // Stir after each character, so that "class 1" and "class 2" share nothing.
  for (let index = 0; index < seed.length; index++) {
    state[0] ^= seed.charCodeAt(index);
    for (let round = 0; round < 12; round++) next();
  }
  return next;
}

export function throwDice(rules: FullRules, random: () => number): number[] {
  const { faces } = rules;
  const throwOne = () => faces[Math.floor(random() * faces.length)];
  return diceIn(rules) === 1 ? [throwOne()] : [throwOne(), throwOne()];
}

/** Returns a function that throws the dice. The same seed gives the same run of rolls. */
export function roller(rules?: Rules, seed?: string): () => number[] {
  const checked = fullRules(rules);
  const random = randomSource(seed);
  return () => throwDice(checked, random);
}
