import {
  usualThreshold,
  breakEven,
  meanLoss,
  rollChancesOf,
  type RollChances,
} from '../../core/engine/odds.js';
import type { FullRules } from '../../core/engine/rules.js';
import { holdAt } from '../../core/engine/strategies.js';
import { turnScores, weightedSum } from '../../core/engine/turn.js';
import type { Work } from '../../core/engine/work.js';
import { range, repeat } from '../../core/state/repeat.js';
import { plot, type ChartView } from './plot.js';

/** A chart cannot show more points than this, and working them all out could take minutes. */
const MOST_POINTS = 200;

/** The whole numbers from `first` to `last`, or an even sample of them that has those near `focus`. */
function sample(first: number, last: number, focus: number): number[] {
  const stride = Math.ceil((last - first) / MOST_POINTS) || 1;
  return range(first, last).filter(
    (n) => (n - first) % stride === 0 || n === last || Math.abs(n - focus) < 3,
  );
}

/** The mean change of score in a turn for each threshold up to `highest`, and the best of them. */
export async function meansByThreshold(
  rules: FullRules,
  banked: number,
  highest: number,
  work: Required<Work>,
) {
  const odds = rollChancesOf(rules);
  const { wipe, loss } = odds;
  const remaining = { ...rules, target: rules.target - banked };
  const thresholds = sample(1, Math.min(highest, remaining.target), breakEven(odds, banked));
  const means: number[] = [];
  await repeat(thresholds.length, (index) => {
    const scores = turnScores(holdAt(thresholds[index]), remaining);
    means.push(weightedSum(scores) - (scores.get(0)! * wipe * banked) / loss);
  })(work);
  const top = Math.max(...means);
  const best = thresholds.filter((_, index) => means[index] > top - 1e-9);
  return { thresholds, means, top, first: best[0], last: best.at(-1)! };
}

type Means = Awaited<ReturnType<typeof meansByThreshold>>;

/** The end of both charts' axis. By default the break-even total is at its middle. */
export const highestTotal = (rules: FullRules, wanted = Math.max(10, 2 * usualThreshold(rules))) =>
  Math.min(rules.target, wanted);

/** What one more roll gains and loses. */
export function riskChart(
  view: ChartView,
  odds: RollChances,
  { turnTotal, banked, highest }: Record<'turnTotal' | 'banked' | 'highest', number>,
) {
  const { words } = view;
  const even = breakEven(odds, banked);
  const totals = sample(0, highest, even);
  return plot(view, {
    title: words.risk.rollTitle,
    x: { label: words.risk.turnTotal, values: totals },
    y: { label: words.risk.points, format: words.decimal },
    series: [
      {
        name: words.risk.gain,
        kind: 'line',
        tone: 'blue',
        values: totals.map(() => odds.meanGain),
      },
      {
        name: words.risk.loss,
        kind: 'dashes',
        tone: 'orange',
        values: totals.map((total) => meanLoss(odds, total, banked)),
      },
    ],
    rules: [
      { at: turnTotal, name: words.risk.yours },
      ...(even >= 0 && even <= highest ? [{ at: even, label: words.risk.even(even) }] : []),
    ],
  });
}

/** Points a turn, for each place to stop. */
export function stoppingChart(view: ChartView, highest: number, exact?: Means, chosen?: number) {
  const { words } = view;
  return plot(view, {
    title: words.risk.thresholdTitle,
    x: { label: words.risk.threshold, values: exact?.thresholds ?? [], domain: [0, highest] },
    y: { label: words.risk.mean, format: words.decimal },
    series: [{ name: words.exact, kind: 'line', tone: 'blue', values: exact?.means ?? [] }],
    rules: [
      ...(chosen ? [{ at: chosen, name: words.strategy.titles.holdsAt(chosen) }] : []),
      ...(exact
        ? [{ at: (exact.first + exact.last) / 2, label: words.risk.peak(exact.first, exact.last) }]
        : []),
    ],
  });
}
