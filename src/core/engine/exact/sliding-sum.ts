import type { RollChances } from '../odds.js';

/**
 * How to keep S(t) = Σ ways(g) × x(t + g) up to date as t falls, where ways(g) throws gain g.
 * Neighbouring sums share most of their terms, so only the differences of `ways` are read:
 *
 *     S(t) − S(t + 1) = Σ (ways(g) − ways(g − 1)) × x(t + g)
 *
 * For a plain die, that is two terms in place of five. The ways of two dice form a triangle, so the
 * same step taken twice leaves three terms in place of nine. The weights are whole numbers, which
 * keeps rounding errors from building up.
 */
export interface SlidingSum {
  offsets: Int32Array;
  weights: Float64Array;
  /** 1 if the terms give the change of the change, and 0 if they give the change itself. */
  carry: number;
  /** The value of the sum when every x is 1. */
  whole: number;
}

export function slidingSumFor({ gains, chances, throws }: RollChances): SlidingSum {
  const ways = new Float64Array(gains[gains.length - 1] + 3);
  gains.forEach((gain, n) => (ways[gain] = Math.round(chances[n] * throws)));
  const differences = (values: Float64Array) =>
    values.map((value, at) => value - (values[at - 1] ?? 0));
  const termsIn = (values: Float64Array) => values.filter(Boolean).length;

  const once = differences(ways);
  const twice = differences(once);
  const chosen = termsIn(twice) < termsIn(once) ? twice : once;
  return {
    offsets: Int32Array.from(chosen.keys()).filter((at) => chosen[at]),
    weights: chosen.filter(Boolean),
    carry: Number(chosen === twice),
    whole: ways.reduce((sum, count) => sum + count),
  };
}
