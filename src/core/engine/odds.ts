import { allEffects, type FullRules } from './rules.js';
import type { Effect } from './variants.js';

/** What one roll can bring. */
export interface RollChances {
  /** The points that a roll can add, ascending, and the chance of each. */
  gains: number[];
  chances: number[];
  /** The number of equally likely throws. Each chance is a whole number of them. */
  throws: number;
  meanGain: number;
  /** The chance of losing the turn total. */
  loss: number;
  /** The part of `loss` that takes the banked score too. */
  wipe: number;
}

export function rollChancesOf(rules: FullRules): RollChances {
  const effects = allEffects(rules);
  const ways = new Map<Effect, number>();
  for (const effect of effects) ways.set(effect, (ways.get(effect) ?? 0) + 1);
  const waysOf = (effect: Effect) => ways.get(effect) ?? 0;
  const gains = [...ways.keys()]
    .filter((effect) => typeof effect === 'number')
    .sort((a, b) => a - b);
  return {
    gains,
    chances: gains.map((gain) => waysOf(gain) / effects.length),
    throws: effects.length,
    meanGain: gains.reduce((total, gain) => total + gain * waysOf(gain), 0) / effects.length,
    loss: (waysOf('bust') + waysOf('wipe')) / effects.length,
    wipe: waysOf('wipe') / effects.length,
  };
}

/** The turn total from which one more roll loses at least as many points as it gains. */
export function breakEven({ meanGain, loss, wipe }: RollChances, banked = 0): number {
  // Rounded, so that float noise cannot turn 20 into 20.000000000000004.
  return Number(((meanGain - wipe * banked) / loss).toFixed(9));
}

/** Where one more roll breaks even, as a threshold. For the usual game it is 20. */
export const usualThreshold = (rules: FullRules) =>
  Math.max(1, Math.ceil(breakEven(rollChancesOf(rules))));

/** Keep pace is tuned to totals near 20, in a game of some length. */
export const suitsKeepPace = (rules: FullRules) =>
  Math.abs(usualThreshold(rules) - 21) <= 7 && rules.target >= 50;

/** The points that one more roll loses, on average. */
export const meanLoss = ({ loss, wipe }: RollChances, turnTotal: number, banked = 0) =>
  loss * turnTotal + wipe * banked;
