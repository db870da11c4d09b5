import type { Source } from '../settings/attributes.js';
import { entriesOf, oneOf, seed, type Reader } from '../settings/readers.js';
import { DICE_VARIANTS, readRules } from '../settings/rules.js';

export const ATTRIBUTES = ['target', 'variant', 'faces', 'bust', 'seed', 'activity'];

const ACTIVITY_NAMES = ['dice', 'risk', 'turn', 'duel', 'policy'] as const;
export type ActivityName = (typeof ACTIVITY_NAMES)[number];

const activityList: Reader<readonly ActivityName[]> = {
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

export type Settings = ReturnType<typeof parseSettings>;

export function parseSettings(source: Source) {
  const { read, notices } = source;
  const { variant, rules } = readRules(source, DICE_VARIANTS);
  return {
    variant,
    rules,
    seed: read<string | null>('seed', seed, null),
    activities: read('activity', activityList, ACTIVITY_NAMES),
    notices,
  };
}
