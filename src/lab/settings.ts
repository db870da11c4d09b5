import type { Source } from '../settings/attributes.js';
import { anyText, entriesOf, onOff, oneOf, seed, type Reader } from '../settings/readers.js';
import { DICE_VARIANTS, readRules } from '../settings/rules.js';

export const ATTRIBUTES = [
  'target',
  'variant',
  'faces',
  'bust',
  'seed',
  'activity',
  'answers',
  'resume',
  'storage-key',
  'lang',
];

export const ACTIVITY_NAMES = ['dice', 'risk', 'turn', 'duel', 'policy'] as const;
export type ActivityName = (typeof ACTIVITY_NAMES)[number];

export const activityList: Reader<readonly ActivityName[]> = {
  allowed: `one or more of ${ACTIVITY_NAMES.join(', ')}`,
  read(text) {
    const names = entriesOf(text.replace(/\s/g, ',')).map((entry) =>
      oneOf(ACTIVITY_NAMES).read(entry),
    );
    return names.length && names.every((name) => name !== undefined)
      ? [...new Set(names)]
      : undefined;
  },
};

export type Answers = 'shown' | 'predict';

export type Settings = ReturnType<typeof parseSettings>;

export function parseSettings(source: Source) {
  const { read, notices } = source;
  const { variant, rules } = readRules(source, DICE_VARIANTS);
  return {
    variant,
    rules,
    seed: read<string | null>('seed', seed, null),
    activities: read('activity', activityList, ACTIVITY_NAMES),
    answers: read('answers', oneOf<Answers>(['shown', 'predict']), 'shown'),
    resume: read('resume', onOff, false),
    storageKey: read('storage-key', anyText, 'pig-lab'),
    notices,
  };
}

/** Empty while nothing is to be stored. */
export const keyInForce = ({ resume, storageKey }: Settings) => (resume ? storageKey : '');
