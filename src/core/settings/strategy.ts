import { holdAfterRolls, holdAt, keepPace, type Strategy } from '../engine/strategies.js';
import { keywordOf, points, withPlainDigits, type Reader } from './readers.js';

/** A strategy that holds at a total or after some rolls, whatever the scores. */
export type FixedStrategy =
  { kind: 'hold-at'; points: number } | { kind: 'hold-after'; rolls: number };

/** A strategy that can be written in an attribute. */
export type NamedStrategy = FixedStrategy | { kind: 'keep-pace' } | { kind: 'optimal' };

export const namedStrategy: Reader<NamedStrategy> = {
  allowed: 'hold-at-N, hold-after-N-rolls, keep-pace, optimal',
  read(text) {
    const name = keywordOf(withPlainDigits(text));
    if (name === 'keep-pace' || name === 'optimal') return { kind: name };
    const [, at, after] = /^hold-(?:at-(\d+)|after-(\d+)-rolls?)$/.exec(name) ?? [];
    const count = points.read(at ?? after ?? '');
    if (!count) return undefined;
    return at ? { kind: 'hold-at', points: count } : { kind: 'hold-after', rolls: count };
  },
};

/** The standard spelling, which reads back as the same strategy. */
export function nameOf(named: NamedStrategy): string {
  switch (named.kind) {
    case 'hold-at':
      return `hold-at-${named.points}`;
    case 'hold-after':
      return `hold-after-${named.rolls}-rolls`;
    default:
      return named.kind;
  }
}

/** `undefined` for `optimal`, which needs the solver. */
export function strategyOf(named: NamedStrategy): Strategy | undefined {
  switch (named.kind) {
    case 'hold-at':
      return holdAt(named.points);
    case 'hold-after':
      return holdAfterRolls(named.rolls);
    case 'keep-pace':
      return keepPace;
    case 'optimal':
      return undefined;
  }
}
