import { usualThreshold } from '../../core/engine/odds.js';
import type { Source } from '../../core/settings/attributes.js';
import { onOff, oneOf, points, scoreList, seed, whole } from '../../core/settings/readers.js';
import {
  RULE_SETTINGS,
  checkSolvable,
  rulesOf,
  withRules,
  type RuleValues,
} from '../../core/settings/rules.js';
import { nameOf, namedStrategy, type NamedStrategy } from '../../core/settings/strategy.js';
import { readTable } from '../../core/settings/table.js';

const SHOWS = ['dice', 'risk', 'stopping', 'turn', 'duel', 'policy'] as const;
export type ShowName = (typeof SHOWS)[number];

/** As many as can be rolled at once without holding up the page. */
export const MAX_ROLLS = 50_000;

type Rules = Required<RuleValues>;

/** The total at which one more roll breaks even, or the target if that is lower. */
const usualTotal = (values: Rules) => Math.min(usualThreshold(rulesOf(values)), values.target);

const holdingAt = (points: number): NamedStrategy => ({ kind: 'hold-at', points });

/** Every setting of the figure. After a change here, run `npm run manifest`. */
export const SETTINGS = {
  /** What it draws: `dice`, `risk`, `stopping`, `turn`, `duel` or `policy`. */
  show: { reader: oneOf<ShowName>(SHOWS), default: 'risk' },
  /** For `dice`. Any text but empty. Every reader then gets the same rolls. */
  seed: { reader: seed, default: null },
  /** For `dice`: how many rolls have piled up, 0 to 50,000. */
  rolls: { reader: whole(0, MAX_ROLLS), default: 0 },
  /**
   * For `risk`: the points at stake, from 0 to the target.
   * @default (half the break-even total: 10)
   */
  turnTotal: {
    reader: ({ target }: Rules) => whole(0, target),
    default: (others: Rules) => Math.floor(usualTotal(others) / 2),
  },
  /**
   * For `stopping`: where the turn stops, 1 to 10,000.
   * @default (the break-even total: 20)
   */
  holdAt: { reader: points, default: usualTotal },
  /**
   * For `turn` and `duel`: {@link namedStrategy}.
   * @default (`hold-at-20`, or in a duel `hold-at-25`)
   */
  strategy: {
    reader: namedStrategy,
    default: (others: Rules & { show: ShowName }) =>
      holdingAt(Math.ceil((others.show === 'duel' ? 1.25 : 1) * usualTotal(others))),
    toProperty: nameOf,
  },
  /** For `duel`: the other strategy, written in the same way. */
  rival: {
    reader: namedStrategy,
    default: (others: Rules) => holdingAt(usualTotal(others)),
    toProperty: nameOf,
  },
  /**
   * For `policy`: the point on the map, as your score and the opponent's.
   * @default 0, 0
   */
  scores: { reader: ({ target }: Rules) => scoreList(2, target), default: [0, 0] },
  /** A switch. Off, the reader cannot change the figure, and a script still can. */
  controls: { reader: onOff, default: true },
  ...RULE_SETTINGS,
};

export type Settings = ReturnType<typeof parseSettings>;

export function parseSettings(source: Source) {
  const values = withRules(source, readTable(SETTINGS, source));
  const { show, strategy, rules } = values;
  const needsSolver =
    show === 'duel' || show === 'policy' || (show === 'turn' && strategy.kind === 'optimal');
  return { ...values, isSolvable: !needsSolver || checkSolvable(source, rules, show === 'duel') };
}
