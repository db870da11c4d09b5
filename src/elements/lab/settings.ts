import type { Source } from '../../core/settings/attributes.js';
import {
  anyText,
  entriesOf,
  onOff,
  oneOf,
  seed,
  type Reader,
  type WordList,
} from '../../core/settings/readers.js';
import { RULE_SETTINGS, withRules } from '../../core/settings/rules.js';
import { DICE_VARIANTS, type DiceVariant } from '../../core/settings/variants.js';
import { readTable } from '../../core/settings/table.js';
import { ACTIVITY_NAMES } from '../../stored/lab.js';

export type ActivityName = (typeof ACTIVITY_NAMES)[number];

export type Level = 'standard' | 'young';

export const ACTIVITIES_AT: Record<Level, readonly ActivityName[]> = {
  standard: ACTIVITY_NAMES,
  young: ['dice', 'risk', 'turn'],
};

const activityList = (
  offered: readonly ActivityName[],
): Reader<readonly ActivityName[], WordList<ActivityName>> => ({
  allowed: `one or more of ${offered.join(', ')}`,
  read(text) {
    const names = entriesOf(text.replace(/\s/g, ',')).map((entry) => oneOf(offered).read(entry));
    return names.length && names.every((name) => name !== undefined)
      ? [...new Set(names)]
      : undefined;
  },
});

export type Answers = 'shown' | 'predict';

export interface AtLevel {
  level: Level;
}

/** Every setting of the lab. After a change here, run `npm run manifest`. */
export const SETTINGS = {
  /**
   * One or more of `dice`, `risk`, `turn`, `duel` and `policy`. Several show as tabs, in the order given.
   * @default (all five)
   */
  activity: {
    reader: ({ level }: AtLevel) => activityList(ACTIVITIES_AT[level]),
    default: ({ level }: AtLevel) => ACTIVITIES_AT[level],
  },
  /** Any text but empty. The same buttons, pressed in the same order, then give the same results. */
  seed: { reader: seed, default: null },
  /**
   * Any text but empty. Pupils with the same text get the same questions, while their dice follow `seed`. A report that was begun keeps its own.
   * @default (`seed`, or else `pig`)
   */
  questionSeed: {
    reader: seed,
    default: (others: { seed: string | null }) => others.seed ?? 'pig',
  },
  /** `standard`, or `young` for ages 7 to 10: `dice`, `risk` and `turn` in counts, pictures and words, with `one-die` or `piglet`. Each level has its own report. */
  level: { reader: oneOf<Level>(['standard', 'young']), default: 'standard' },
  /** `shown`, or `predict`: each activity takes a prediction first, and no exact answer is in the page until the pupil asks for it. */
  answers: { reader: oneOf<Answers>(['shown', 'predict']), default: 'shown' },
  /** A switch. A lesson [asks each pupil's name](teaching.md#at-a-shared-computer), and keeps every pupil's report and the real rolls. Without it, a lesson is kept only until its tab closes. `off` keeps nothing. */
  resume: { reader: onOff, default: false },
  /** As in the game. */
  storageKey: { reader: anyText, default: 'pig-lab' },
  ...RULE_SETTINGS,
  /** `one-die`, `two-dice`, `big-pig` or `piglet`. */
  variant: {
    reader: ({ level }: AtLevel) =>
      oneOf<DiceVariant>(level === 'young' ? ['one-die', 'piglet'] : DICE_VARIANTS),
    default: 'one-die',
  },
};

export type Settings = ReturnType<typeof parseSettings>;

export function parseSettings(source: Source) {
  const values = withRules(source, readTable(SETTINGS, source));
  const keepsInTab = values.answers === 'predict' && source.text('resume') === null;
  return { ...values, activities: values.activity, keepsInTab };
}
