import { anderson } from './anderson.js';
import { checkWhole } from './checks.js';
import type { Odds } from './odds.js';
import { diceIn, type FullRules } from './rules.js';
import { TIE, type Side } from './sides.js';
import type { Steps } from './work.js';

const SETTLED = 1e-12;
const MAX_SWEEPS = 300;
const MAX_NEWTON_STEPS = 99;
/** With fewer games than this free of wipes, rounding errors would decide the answer. */
const RAREST_CLEAN_GAME = 1e-5;

/** The highest target that exact work takes. */
export function exactLimit(rules: FullRules, callsStrategy: boolean): number {
  if (diceIn(rules) > 1) return 200;
  return callsStrategy ? 500 : 1000;
}

export function checkLimit(rules: FullRules, callsStrategy: boolean): void {
  checkWhole('target', rules.target, 1, exactLimit(rules, callsStrategy));
}

export const clamp = (chance: number) => Math.min(1, Math.max(0, chance));

/** The share of lost turns that lose the banked score too. With none banked, it makes no odds. */
export const wipeShare = (odds: Odds, score: number) => (score ? odds.wipe / odds.loss : 0);

/** Fills both sides' tables. For best play against itself, `a` and `b` share one table. */
export function* fillTables(a: Side, b: Side, odds: Odds, target: number): Steps<void> {
  const mirrored = a.table === b.table;
  // A wipe leads back to scores that are not solved yet, so a sweep works from a guess: the
  // chance of `a` after its wipe for each score of `b`, then the same the other way round.
  let afterWipe: Float64Array = new Float64Array(2 * target).fill(0.5);
  let sweeps = 0;

  function* sweep(progress: (fraction: number) => number): Steps<void> {
    for (let i = target - 1; i >= 0; i--) {
      const done = progress((1 - i / target) ** (mirrored ? 3 : 2));
      for (let j = target - 1; j >= (mirrored ? i : 0); j--) {
        solvePair(i, j);
        yield done;
      }
    }
    sweeps++;
  }

  /** Newton's method on the two start-of-turn chances when `a` has `i` and `b` has `j`. */
  function solvePair(i: number, j: number): void {
    const shareA = wipeShare(odds, i);
    const shareB = wipeShare(odds, j);
    const wipedA = shareA * afterWipe[j];
    const wipedB = shareB * afterWipe[target + i];
    const cell = j * target + i;
    let guessB = sweeps ? b.table[cell] : extrapolate(cell, i, j);
    let low = -TIE;
    let high = 1 + TIE;
    for (let step = 0; step < MAX_NEWTON_STEPS; step++) {
      a.plan(i, j, b.table, wipedA + (1 - shareA) * (1 - guessB));
      const wonA = a.won + (1 - a.kept) * wipedA;
      const leavesA = a.kept + (1 - a.kept) * shareA;
      const guessA = wonA + (1 - leavesA) * (1 - guessB);
      b.plan(j, i, a.table, wipedB + (1 - shareB) * (1 - guessA));
      const wonB = b.won + (1 - b.kept) * wipedB;
      const leavesB = b.kept + (1 - b.kept) * shareB;
      // Written in the chances of leaving this pair, which stay precise when they are tiny.
      const chanceA =
        (wonA + (1 - leavesA) * (leavesB - wonB)) / (leavesA + leavesB - leavesA * leavesB);
      const chanceB = wonB + (1 - leavesB) * (1 - chanceA);
      // A step too small to flip any decision has landed on the exact answer.
      if (
        Math.abs(chanceB - guessB) <= a.margin + TIE &&
        Math.abs(chanceA - guessA) <= b.margin + TIE
      ) {
        a.table[i * target + j] = chanceA;
        b.table[cell] = chanceB;
        return;
      }
      if (chanceB > guessB) low = guessB;
      else high = guessB;
      guessB = chanceB > low && chanceB < high ? chanceB : (low + high) / 2;
    }
    cannotConverge();
  }

  function extrapolate(cell: number, i: number, j: number): number {
    const { table } = b;
    if (Math.max(i, j) === target - 1) return 0.5;
    return clamp(table[cell + 1] + table[cell + target] - table[cell + target + 1]);
  }

  if (!odds.wipe) return yield* sweep((fraction) => fraction);

  if (!mirrored) {
    // Pretend that any wipe loses the game for `a`, then wins it: the rest is games without one.
    let clean = 1;
    for (const chance of [1, 0]) {
      afterWipe.fill(chance).fill(1 - chance, target);
      yield* sweep(() => 0);
      clean += chance ? -a.table[0] : a.table[0];
    }
    if (clean < RAREST_CLEAN_GAME) cannotConverge();
    afterWipe.fill(0.5);
  }

  const accelerate = anderson();
  let done = 0;
  while (sweeps < MAX_SWEEPS) {
    yield* sweep(() => done);
    const found = afterWipe.map(
      (_, n) => 1 - (n < target ? b.table[n * target] : a.table[(n - target) * target]),
    );
    const [next, moved] = accelerate(afterWipe, found);
    if (moved < SETTLED) return;
    afterWipe = next.map(clamp);
    // Each sweep gains about as many digits as the last, so digits measure the progress.
    done = Math.max(done, Math.log(moved) / Math.log(SETTLED));
  }
  cannotConverge();
}

function cannotConverge(): never {
  throw new RangeError('these rules almost never end, so exact work cannot converge');
}
