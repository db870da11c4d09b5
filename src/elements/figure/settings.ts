import { usualThreshold } from '../../core/engine/odds.js';
import type { Source } from '../../core/settings/attributes.js';
import { onOff, oneOf, points, scoreList, seed, whole } from '../../core/settings/readers.js';
import {
  DICE_VARIANTS,
  RULE_ATTRIBUTES,
  checkSolvable,
  readRules,
} from '../../core/settings/rules.js';
import { namedStrategy, type NamedStrategy } from '../../core/settings/strategy.js';

export const ATTRIBUTES = [
  'show',
  ...RULE_ATTRIBUTES,
  'seed',
  'rolls',
  'turn-total',
  'hold-at',
  'strategy',
  'rival',
  'scores',
  'controls',
  'lang',
];

const SHOWS = ['dice', 'risk', 'stopping', 'turn', 'duel', 'policy'] as const;
export type ShowName = (typeof SHOWS)[number];

/** As many as can be rolled at once without holding up the page. */
export const MAX_ROLLS = 50_000;

export type Settings = ReturnType<typeof parseSettings>;

export function parseSettings(source: Source) {
  const { read, notices } = source;
  const show = read<ShowName>('show', oneOf(SHOWS), 'risk');
  const { variant, rules } = readRules(source, DICE_VARIANTS);
  const usual = Math.min(usualThreshold(rules), rules.target);
  const holdingAt = (points: number): NamedStrategy => ({ kind: 'hold-at', points });
  const strategy = read(
    'strategy',
    namedStrategy,
    holdingAt(show === 'duel' ? Math.ceil(1.25 * usual) : usual),
  );
  const needsSolver =
    show === 'duel' || show === 'policy' || (show === 'turn' && strategy.kind === 'optimal');
  return {
    show,
    variant,
    rules,
    strategy,
    seed: read<string | null>('seed', seed, null),
    rolls: read('rolls', whole(0, MAX_ROLLS), 0),
    turnTotal: read('turn-total', whole(0, rules.target), Math.floor(usual / 2)),
    holdAt: read('hold-at', points, usual),
    rival: read('rival', namedStrategy, holdingAt(usual)),
    scores: read('scores', scoreList(2, rules.target), [0, 0]),
    controls: read('controls', onOff, true),
    isSolvable: !needsSolver || checkSolvable(source, rules, show === 'duel'),
    notices,
  };
}
