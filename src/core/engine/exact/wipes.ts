import { between, type Steps } from '../work.js';
import { anderson } from './anderson.js';
import { cannotConverge } from './limits.js';
import type { Match } from './pair.js';
import { clamp } from './side.js';
import { sweep } from './sweep.js';

const SETTLED = 1e-11;
const MAX_SWEEPS = 300;
/** With fewer games than this free of wipes, rounding errors would decide the answer. */
const RAREST_CLEAN_GAME = 1e-5;

/**
 * Fills both sides' tables. A wipe leads back to a score of 0, which a sweep reaches last, so it
 * must work from a guess w at the chances after a wipe. Its result gives them anew:
 *
 *     F(w)(j) = 1 − P(j, 0), from the rival's table
 *
 * The answer is the fixed point w = F(w). With no wipes, one sweep is enough.
 */
export function* fillTables(sides: Omit<Match, 'afterWipe'>): Steps<void> {
  const { a, b, odds, target } = sides;
  const match = { a, b, odds, target, afterWipe: new Float64Array(2 * target).fill(0.5) };
  if (!odds.wipe) return yield* sweep(match);
  const isMirrored = a.table === b.table;
  if (!isMirrored) yield* between(0, 0.1, checkThatGamesEnd(match));

  const accelerate = anderson();
  let done = 0.1;
  for (let sweeps = 0; sweeps < MAX_SWEEPS; sweeps++) {
    yield* between(done, done, sweep(match, sweeps > 0 || !isMirrored));
    const found = match.afterWipe.map(
      (_, n) => 1 - (n < target ? b.table[n * target] : a.table[(n - target) * target]),
    );
    const [next, moved] = accelerate(match.afterWipe, found);
    if (moved < SETTLED) return;
    match.afterWipe.set(next.map(clamp));
    // Each sweep gains about as many digits as the last, so digits measure the progress.
    done = Math.max(done, Math.log(moved) / Math.log(SETTLED));
  }
  cannotConverge();
}

/** Pretends that any wipe loses the game for `a`, then wins it. The rest is games without one. */
function* checkThatGamesEnd(match: Match): Steps<void> {
  const { a, afterWipe, target } = match;
  afterWipe.fill(0).fill(1, target);
  yield* between(0, 0.5, sweep(match));
  const ifWipesLose = a.table[0];
  afterWipe.fill(1).fill(0, target);
  yield* between(0.5, 1, sweep(match, true));
  if (1 - (a.table[0] - ifWipesLose) < RAREST_CLEAN_GAME) cannotConverge();
  afterWipe.fill(0.5);
}
