import type { RollChances } from '../odds.js';

/** Chances closer than this are a tie. */
export const TIE = 1e-13;

export const clamp = (chance: number) => Math.min(1, Math.max(0, chance));

/** The share of lost turns that also lose the banked score. It is 0 while nothing is banked. */
export const wipeShare = (odds: RollChances, score: number) => (score ? odds.wipe / odds.loss : 0);

/**
 * One player in exact work. Let P(i, j) be the chance that the player wins from the start of a
 * turn, with score i against j. A turn either banks something, which leads to a higher pair of
 * scores that is already solved, or is lost. So
 *
 *     P(i, j) = won + (1 − kept) × afterLoss
 *
 * where `kept` is the chance that the turn is not lost, `won` the chance of that and of going on to
 * win, and `afterLoss` the player's chance once a bust has ended the turn.
 */
export interface Side {
  /** The chance of winning from score i against score j, stored at `i * target + j`. */
  readonly table: Float64Array;
  /** Roughly the arithmetic in one plan, which says how often long work must pause. */
  readonly cost: number;
  /** Works out the three figures below. `rival` is the other side's table. */
  plan(score: number, opponentScore: number, rival: Float64Array, afterLoss: number): void;
  kept: number;
  won: number;
  /** How far `afterLoss` can move before any decision changes. */
  margin: number;
}
