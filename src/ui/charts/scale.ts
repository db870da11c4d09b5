import { nice } from 'd3-array';

export type Span = [from: number, to: number];

/** Gives a value's place along an axis, as a percentage. */
export type Scale = (value: number) => number;

export const linear =
  ([from, to]: Span): Scale =>
  (value) =>
    from === to ? 50 : (100 * (value - from)) / (to - from);

export function logarithmic([from, to]: Span): Scale {
  const place = linear([Math.log(from), Math.log(to)]);
  return (value) => place(Math.log(value));
}

/** Widens a span to round numbers. */
export const rounded = ([from, to]: Span): Span => nice(from, to, 5);
