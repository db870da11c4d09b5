// The English for each named strategy. `tsc` fails here, and in each language, if one is left out.
import type { Format } from '../language/format.js';
import type { numbersFor } from '../language/numbers.js';
import type { CountedPhrase, StrategyPhrase } from './strategy.js';

/** How a computer plays, for the game's help and menu. */
export const howComputersPlay = ({ n, plural }: Format) =>
  ({
    holdsAt: (name: string, total: number) => `${name} holds at ${n(total)}, whatever the scores.`,
    holdsAfter: (name: string, rolls: number) =>
      `${name} holds after ${plural(rolls, { one: '# roll', other: '# rolls' })}, whatever the scores.`,
    keepsPace: (name: string) => `${name} risks more when behind, and all near the end.`,
    playsBest: (name: string) => `${name} plays perfectly against the leading rival.`,
  }) satisfies Record<StrategyPhrase, (name: string, count: number) => string>;

/** How a puzzle's rival plays. */
export const howRivalsPlay = ({
  n,
}: Format): Record<StrategyPhrase, (count: number) => string> => ({
  holdsAt: (total) => `Your rival holds at ${n(total)}.`,
  holdsAfter: (rolls) => `Your rival holds after roll ${n(rolls)}.`,
  keepsPace: () => 'Your rival risks more when behind.',
  playsBest: () => 'Your rival plays perfectly.',
});

/** Each strategy as a form offers it. */
export const STRATEGY_CHOICES: Record<StrategyPhrase, string> = {
  holdsAt: 'Hold at N points',
  holdsAfter: 'Hold after N rolls',
  keepsPace: 'Keep pace',
  playsBest: 'Perfect play',
};

/** A strategy with its count, as a chart names it. One with no count goes by its choice, above. */
export const strategyTitles = ({
  number,
  counted,
}: ReturnType<typeof numbersFor>): Record<CountedPhrase, (count: number) => string> => ({
  holdsAt: (total) => `Hold at ${number(total)}`,
  holdsAfter: (rolls) => `Hold after ${counted(rolls, { one: '# roll', other: '# rolls' })}`,
});
