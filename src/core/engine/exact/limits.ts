import { checkWhole } from '../checks.js';
import { diceIn, type FullRules } from '../rules.js';

/** The highest target that exact work takes. */
export function exactLimit(rules: FullRules, callsStrategy: boolean): number {
  if (diceIn(rules) > 1) return 200;
  return callsStrategy ? 500 : 1000;
}

export function checkLimit(rules: FullRules, callsStrategy: boolean): void {
  checkWhole('target', rules.target, 1, exactLimit(rules, callsStrategy));
}

export const ENDLESS = 'these rules almost never end, so exact work cannot converge';

export function cannotConverge(): never {
  throw new RangeError(ENDLESS);
}
