import { FixedSide } from './exact/fixed-side.js';
import { checkLimit } from './exact/limits.js';
import { clamp } from './exact/side.js';
import { SHELF, TurnBook } from './exact/turn-book.js';
import { fillTables } from './exact/wipes.js';
import { rollChancesOf, type RollChances } from './odds.js';
import { fullRules, type Rules } from './rules.js';
import type { Strategy } from './strategies.js';
import { between, inSlices, type Steps, type Work } from './work.js';

export interface Chances {
  first: number;
  second: number;
}

/** The exact chance that `a` beats `b` when it starts (`first`), and when `b` does (`second`). */
export async function duel(
  a: Strategy,
  b: Strategy,
  rules?: Rules,
  options?: Work,
): Promise<Chances> {
  const checked = fullRules(rules);
  checkLimit(checked, true);
  const { target } = checked;
  const odds = rollChancesOf(checked);
  const [bookA, bookB] = [a, b].map((strategy) => new TurnBook(strategy, odds, target));
  function* steps(): Steps<Chances> {
    // With no wipes, each turn is needed only once.
    if (!odds.wipe) return yield* duelOf(bookA, bookB, odds, target);
    yield* between(0, 0.3, bookA.write(SHELF / 2));
    yield* between(0.3, 0.6, bookB.write(SHELF / 2));
    return yield* between(0.6, 1, duelOf(bookA, bookB, odds, target));
  }
  return inSlices(steps(), options);
}

export function* duelOf(
  bookA: TurnBook,
  bookB: TurnBook,
  odds: RollChances,
  target: number,
): Steps<Chances> {
  const [a, b] = [bookA, bookB].map((book) => new FixedSide(book, target));
  yield* fillTables({ a, b, odds, target });
  return { first: clamp(a.table[0]), second: clamp(1 - b.table[0]) };
}
