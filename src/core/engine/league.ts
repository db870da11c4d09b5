import { checkWhole, refuse } from './checks.js';
import { duelOf, type Chances } from './duel.js';
import { ENDLESS, cannotConverge, checkLimit } from './exact/limits.js';
import { SHELF, TurnBook } from './exact/turn-book.js';
import { rollChancesOf } from './odds.js';
import { fullRules, type FullRules, type Rules } from './rules.js';
import { holds, ignoresRolls, ignoringRolls, type Strategy } from './strategies.js';
import { between, inSlices, type Steps, type Work } from './work.js';

/**
 * The most strategies in a league. Memory sets the limit, as each keeps a number for every pair of
 * scores.
 */
export const leagueLimit = ({ target }: FullRules) =>
  Math.min(100, Math.floor(4_000_000 / target ** 2));

/** An exact round robin. `first[a][b]` is the chance that `a` beats `b` when `a` starts. */
export async function league(
  strategies: Strategy[],
  rules?: Rules,
  options?: Work,
): Promise<{ first: number[][] }> {
  const checked = fullRules(rules);
  checkLimit(checked, true);
  if (!Array.isArray(strategies)) refuse('strategies', 'an array', strategies, false);
  checkWhole('strategies.length', strategies.length, 0, leagueLimit(checked));
  return { first: await roundRobin(strategies, checked, options, cannotConverge) };
}

/** `ifEndless` gives the chances of a pairing whose games almost never end. */
export function roundRobin(
  strategies: Strategy[],
  checked: FullRules,
  options: Work | undefined,
  ifEndless: () => Chances,
): Promise<number[][]> {
  const { target } = checked;
  const odds = rollChancesOf(checked);
  const books = [...strategies].map(
    (strategy, index) => new TurnBook(named(strategy, index), odds, target),
  );
  const count = books.length;

  function* pairing(a: number, b: number): Steps<Chances> {
    try {
      return yield* duelOf(books[a], books[b], odds, target);
    } catch (error) {
      if (error instanceof RangeError && error.message === ENDLESS) return ifEndless();
      throw error;
    }
  }

  function* steps(): Steps<number[][]> {
    for (const [index, book] of books.entries()) {
      yield* between(index / count / 2, (index + 1) / count / 2, book.write((2 * SHELF) / count));
    }
    const first = books.map(() => Array<number>(count));
    const pairings = (count * (count + 1)) / 2;
    let played = 0;
    for (let a = 0; a < count; a++) {
      for (let b = a; b < count; b++, played++) {
        const [from, to] = [played, played + 1].map((done) => (1 + done / pairings) / 2);
        const chances = yield* between(from, to, pairing(a, b));
        first[b][a] = 1 - chances.second;
        first[a][b] = chances.first;
      }
    }
    return first;
  }
  return inSlices(steps(), options);
}

/** Wraps a strategy so that its errors say which strategy of the league it is. */
function named(strategy: Strategy, index: number): Strategy {
  const name = `strategies[${index}]`;
  if (typeof strategy !== 'function') refuse(name, 'a function', strategy, false);
  const wrapped: Strategy = (position) => {
    try {
      return holds(strategy, position) ? 'hold' : 'roll';
    } catch (cause) {
      throw new TypeError(`${name} failed: ${(cause as Error)?.message ?? cause}`, { cause });
    }
  };
  return ignoresRolls.has(strategy) ? ignoringRolls(wrapped) : wrapped;
}
