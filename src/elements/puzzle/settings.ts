import type { Source } from '../../core/settings/attributes.js';
import { anyText, onOff, scoreList, whole } from '../../core/settings/readers.js';
import { RULE_SETTINGS, checkSolvable, withRules } from '../../core/settings/rules.js';
import { nameOf, namedStrategy } from '../../core/settings/strategy.js';
import { readTable } from '../../core/settings/table.js';
import { calendarDate } from './dates.js';

const USUAL_TOTAL = 20;

export interface Race {
  target: number;
  scores: number[];
}

/** The highest turn total that has not won yet. */
const highestTotal = ({ target, scores }: Race) => target - 1 - scores[0];

/** Every setting of the puzzle. After a change here, run `npm run manifest`. */
export const SETTINGS = {
  /**
   * Your score, then the rival's.
   * @default 0, 0
   */
  scores: { reader: ({ target }: Race) => scoreList(2, target), default: [0, 0] },
  /** The points at stake: at least 1, and short of winning. */
  turnTotal: {
    // Where every total wins, the notice is about the score, and so any total passes here.
    reader: (race: Race) =>
      highestTotal(race) ? whole(1, highestTotal(race)) : whole(0, Infinity),
    default: (race: Race) => Math.min(USUAL_TOTAL, highestTotal(race)),
  },
  /** How the rival plays: {@link namedStrategy}. */
  rival: { reader: namedStrategy, default: { kind: 'optimal' }, toProperty: nameOf },
  /** A switch. It asks [the day's five](pig-puzzle.md#the-daily-five), and ignores the position, the rival and the rules. */
  daily: { reader: onOff, default: false },
  /**
   * The day of the five, such as `2027-03-14`. Only today's count for the streak.
   * @default (the reader's today)
   */
  date: { reader: calendarDate, default: '' },
  /** Where the daily answers and the streak are stored. Empty, nothing is. */
  storageKey: { reader: anyText, default: 'pig-puzzle' },
  ...RULE_SETTINGS,
};

/** The daily five are always of the standard game, so they read only these attributes. */
const DAILY_ATTRIBUTES = ['daily', 'date', 'storage-key'];

const forDailyFive = (source: Source): Source => ({
  ...source,
  read: (name, reader, fallback) =>
    DAILY_ATTRIBUTES.includes(name) ? source.read(name, reader, fallback) : fallback,
});

export type Settings = ReturnType<typeof parseSettings>;

export function parseSettings(source: Source) {
  const isDaily = source.read('daily', onOff, false);
  const values = withRules(source, readTable(SETTINGS, isDaily ? forDailyFive(source) : source));
  const { rules, rival } = values;
  const highest = highestTotal(values);
  if (!highest)
    source.refuse(
      rules.target > 1 ? 'scores' : 'target',
      'a score at least 2 short of the target, or any roll wins',
    );
  return {
    ...values,
    turnTotal: Math.min(values.turnTotal, highest),
    isSolvable: checkSolvable(source, rules, rival.kind !== 'optimal') && highest > 0,
  };
}
