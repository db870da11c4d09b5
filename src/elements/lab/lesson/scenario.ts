import type { Cell } from '../../../ui/charts/map.js';
import { randomSource } from '../../../core/engine/dice.js';
import { rollChancesOf, usualThreshold } from '../../../core/engine/odds.js';
import type { FullRules } from '../../../core/engine/rules.js';

/** The cases that a lesson's predictions are about. */
export interface Scenario {
  /** A run of rolls with no bust. */
  run: number;
  /** The top of Risk's slider. The answer must not be at its middle. */
  riskRange: number;
  /** The thresholds that the Turn and Duel questions ask about. */
  turn: number;
  duel: [number, number];
  policy: Cell;
}

/** Gives a whole number from `low` to `high`, which need not be whole. */
export type Between = (low: number, high: number) => number;

export function betweenFor(variation: string): Between {
  const random = randomSource(variation);
  return (low, high) => Math.round(low + random() * (high - low));
}

export function scenarioFor(rules: FullRules, variation: string): Scenario {
  const between = betweenFor(variation);
  const { target } = rules;
  const usual = Math.min(usualThreshold(rules), target);
  const meanRun = Math.max(2, Math.round(1 / rollChancesOf(rules).loss));
  const score = (low: number, high: number) =>
    Math.min(target - 1, between(low * target, high * target));
  return {
    run: between(meanRun, meanRun + 3),
    riskRange: Math.max(10, between(2.4 * usual, 3.4 * usual)),
    turn: Math.max(2, between(0.7 * usual, 1.3 * usual)),
    duel: [between(1.4 * usual, 2 * usual) + 1, usual],
    policy: [score(0.05, 0.25), score(0.4, 0.55)],
  };
}
