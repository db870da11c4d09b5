import { holdAfterRolls, holdAt, keepPace, type Strategy } from '../engine/strategies.js';
import { keywordOf, points, withPlainDigits, type Reader } from './readers.js';

interface Declaration {
  /** How it is written in an attribute. `N` stands for its count. */
  name: string;
  /** What `N` counts, if the name has one. */
  count?: 'points' | 'rolls';
  /** The key of the sentences that say how it plays. strategy-words.ts has their English. */
  phrase: string;
  /** Returns `undefined` if the strategy needs the solver. */
  build(count: number): Strategy | undefined;
}

/** Every strategy that has a name. The elements, the types and the builder all follow this table. */
export const STRATEGIES = {
  'hold-at': { name: 'hold-at-N', count: 'points', phrase: 'holdsAt', build: holdAt },
  'hold-after': {
    name: 'hold-after-N-rolls',
    count: 'rolls',
    phrase: 'holdsAfter',
    build: holdAfterRolls,
  },
  'keep-pace': { name: 'keep-pace', phrase: 'keepsPace', build: () => keepPace },
  optimal: { name: 'optimal', phrase: 'playsBest', build: () => undefined },
} as const satisfies Record<string, Declaration>;

type Declared = typeof STRATEGIES;
export type StrategyKind = keyof Declared;
export type StrategyPhrase = Declared[StrategyKind]['phrase'];
export type CountedPhrase = Extract<Declared[StrategyKind], { count: string }>['phrase'];

/** A strategy as it was read from an attribute, such as `{ kind: 'hold-at', points: 20 }`. */
export type NamedStrategy = {
  [Kind in StrategyKind]: Declared[Kind] extends { count: infer Count extends string }
    ? { kind: Kind } & Record<Count, number>
    : { kind: Kind };
}[StrategyKind];

/** A strategy that holds at a total or after some rolls, whatever the scores. */
export type FixedStrategy = Extract<NamedStrategy, { kind: 'hold-at' | 'hold-after' }>;

type WithCount<Name> = Name extends `${infer Head}N${infer Tail}`
  ? `${Head}${number}${Tail}`
  : Name;
export type StrategyName = WithCount<Declared[StrategyKind]['name']>;

export const STRATEGY_KINDS = Object.keys(STRATEGIES) as StrategyKind[];

export const declarationOf = (kind: StrategyKind): Declaration => STRATEGIES[kind];

export const phraseOf = ({ kind }: { kind: StrategyKind }): StrategyPhrase =>
  STRATEGIES[kind].phrase;

/** The number in a strategy's name, or 0 if it has none. */
export function countOf(named: NamedStrategy): number {
  const { count } = declarationOf(named.kind);
  return count ? Reflect.get(named, count) : 0;
}

export const namedStrategy: Reader<NamedStrategy, StrategyName> = {
  allowed: Object.values(STRATEGIES)
    .map(({ name }) => name)
    .join(', '),
  read(text) {
    const written = keywordOf(withPlainDigits(text)).replace(/-roll$/, '-rolls');
    const kind = STRATEGY_KINDS.find((one) => STRATEGIES[one].name === written.replace(/\d+/, 'N'));
    if (!kind) return undefined;
    const { count } = declarationOf(kind);
    if (!count) return { kind } as NamedStrategy;
    const number = points.read(/\d+/.exec(written)![0]);
    return number ? ({ kind, [count]: number } as NamedStrategy) : undefined;
  },
};

/** The standard spelling, which reads back as the same strategy. */
export const nameOf = (named: NamedStrategy) =>
  STRATEGIES[named.kind].name.replace('N', String(countOf(named)));

/** Returns `undefined` for `optimal`, which needs the solver. */
export const strategyOf = (named: NamedStrategy) => declarationOf(named.kind).build(countOf(named));
