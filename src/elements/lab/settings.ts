import type { Source } from '../../core/settings/attributes.js';
import {
  anyText,
  entriesOf,
  onOff,
  oneOf,
  seed,
  type Reader,
} from '../../core/settings/readers.js';
import { DICE_VARIANTS, RULE_ATTRIBUTES, readRules } from '../../core/settings/rules.js';

export const ATTRIBUTES = [
  ...RULE_ATTRIBUTES,
  'seed',
  'question-seed',
  'level',
  'activity',
  'answers',
  'resume',
  'storage-key',
  'lang',
];

export const ACTIVITY_NAMES = ['dice', 'risk', 'turn', 'duel', 'policy'] as const;
export type ActivityName = (typeof ACTIVITY_NAMES)[number];

export type Level = 'standard' | 'young';

export const ACTIVITIES_AT: Record<Level, readonly ActivityName[]> = {
  standard: ACTIVITY_NAMES,
  young: ['dice', 'risk', 'turn'],
};

const activityList = (offered: readonly ActivityName[]): Reader<readonly ActivityName[]> => ({
  allowed: `one or more of ${offered.join(', ')}`,
  read(text) {
    const names = entriesOf(text.replace(/\s/g, ',')).map((entry) => oneOf(offered).read(entry));
    return names.length && names.every((name) => name !== undefined)
      ? [...new Set(names)]
      : undefined;
  },
});

export type Answers = 'shown' | 'predict';

export type Settings = ReturnType<typeof parseSettings>;

export function parseSettings(source: Source) {
  const { read, notices } = source;
  const level = read('level', oneOf<Level>(['standard', 'young']), 'standard');
  const { variant, rules } = readRules(
    source,
    level === 'young' ? ['one-die', 'piglet'] : DICE_VARIANTS,
  );
  const diceSeed = read<string | null>('seed', seed, null);
  return {
    variant,
    rules,
    level,
    seed: diceSeed,
    questionSeed: read('question-seed', seed, diceSeed),
    activities: read('activity', activityList(ACTIVITIES_AT[level]), ACTIVITIES_AT[level]),
    answers: read('answers', oneOf<Answers>(['shown', 'predict']), 'shown'),
    resume: read('resume', onOff, false),
    storageKey: read('storage-key', anyText, 'pig-lab'),
    notices,
  };
}

/** Empty while nothing is to be stored. */
export const keyInForce = ({ resume, storageKey }: Settings) => (resume ? storageKey : '');
