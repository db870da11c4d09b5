import { DEFAULT_RULES } from '../../core/engine/rules.js';
import type { Source } from '../../core/settings/attributes.js';
import { anyText, onOff, scoreList, whole } from '../../core/settings/readers.js';
import {
  DICE_VARIANTS,
  RULE_ATTRIBUTES,
  checkSolvable,
  readRules,
  type Variant,
} from '../../core/settings/rules.js';
import { namedStrategy, type NamedStrategy } from '../../core/settings/strategy.js';
import { calendarDate } from './dates.js';

export const ATTRIBUTES = [
  'scores',
  'turn-total',
  'rival',
  ...RULE_ATTRIBUTES,
  'daily',
  'date',
  'storage-key',
  'lang',
];

const OPTIMAL = { kind: 'optimal' } as NamedStrategy;
const USUAL_TOTAL = 20;

const STANDARD = {
  variant: 'one-die' as Variant,
  rules: DEFAULT_RULES,
  rival: OPTIMAL,
  scores: [0, 0],
  turnTotal: USUAL_TOTAL,
  isSolvable: true,
};

export type Settings = ReturnType<typeof parseSettings>;

export function parseSettings(source: Source) {
  const { read, notices } = source;
  const daily = read('daily', onOff, false);
  return {
    ...(daily ? STANDARD : readQuestion(source)),
    daily,
    date: read<string | null>('date', calendarDate, null),
    storageKey: read('storage-key', anyText, 'pig-puzzle'),
    notices,
  };
}

function readQuestion(source: Source): typeof STANDARD {
  const { variant, rules } = readRules(source, DICE_VARIANTS);
  const rival = source.read('rival', namedStrategy, OPTIMAL);
  const scores = source.read('scores', scoreList(2, rules.target), [0, 0]);
  const highest = rules.target - 1 - scores[0];
  if (!highest)
    source.refuse(
      rules.target > 1 ? 'scores' : 'target',
      'a score at least 2 short of the target, or any roll wins',
    );
  const turnTotal =
    highest && source.read('turn-total', whole(1, highest), Math.min(USUAL_TOTAL, highest));
  const isSolvable = checkSolvable(source, rules, rival.kind !== 'optimal') && highest > 0;
  return { variant, rules, rival, scores, turnTotal, isSolvable };
}
