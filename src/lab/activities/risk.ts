import { roller } from '../../engine/dice.js';
import { breakEven, oddsOf } from '../../engine/odds.js';
import { effectOf, type FullRules } from '../../engine/rules.js';
import { holdAt } from '../../engine/strategies.js';
import { turnScores } from '../../engine/turn.js';
import type { Work } from '../../engine/work.js';
import type { Activity, View } from '../activity.js';
import { plot } from '../charts/plot.js';
import { button, runButtons, slider } from '../controls.js';
import { weightedSum } from '../playout.js';
import { range, repeat } from '../repeat.js';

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
async function meansByThreshold(
  rules: FullRules,
  banked: number,
  highest: number,
  work: Required<Work>,
) {
  const odds = oddsOf(rules);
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

export const risk: Activity = ({ rules, seed, scenario, jobs }) => {
  const odds = oddsOf(rules);
  const highest = Math.min(
    rules.target,
    scenario?.riskRange ?? Math.max(10, 2 * Math.ceil(breakEven(odds))),
  );
  let turnTotal = Math.min(10, Math.floor(highest / 4));
  let banked = 0;
  let tried = { times: 0, gain: 0, loss: 0 };
  /** By turn total, at this banked score. */
  const triedAt = new Map<number, typeof tried>();
  let throwDice = roller(rules, seed);

  /** With any more, the game would be won. */
  const mostAtStake = () => Math.min(highest, rules.target - banked - 1);
  const meanLoss = (total: number) => odds.loss * total + odds.wipe * banked;
  const reset = (total = turnTotal, score = banked) => {
    jobs.cancelExperiment();
    if (score !== banked || total === turnTotal) triedAt.clear();
    banked = score;
    turnTotal = Math.min(total, mostAtStake());
    tried = { times: 0, gain: 0, loss: 0 };
    throwDice = roller(rules, seed);
  };
  const tryRoll = () => {
    const effect = effectOf(rules, throwDice());
    triedAt.set(turnTotal, tried);
    tried.times++;
    if (typeof effect === 'number') tried.gain += effect;
    else tried.loss += turnTotal + (effect === 'wipe' ? banked : 0);
  };

  /** In place of the exact lines, what the class has measured so far. */
  function triedFigure(view: View) {
    const { words } = view;
    const totals = [...triedAt.keys()].sort((a, b) => a - b);
    const means = (sum: 'gain' | 'loss') =>
      totals.map((total) => triedAt.get(total)![sum] / triedAt.get(total)!.times);
    return plot(view, {
      title: words.risk.rollTitle,
      x: { label: words.risk.turnTotal, values: totals, domain: [0, highest] },
      y: { label: words.risk.points, format: words.decimal },
      series: [
        { name: words.risk.loss, kind: 'bars', tone: 'orange', values: means('loss') },
        { name: words.risk.gain, kind: 'marks', tone: 'blue', values: means('gain') },
      ],
    });
  }

  function rollFigure(view: View, even: number) {
    const { words } = view;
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
        { name: words.risk.loss, kind: 'dashes', tone: 'orange', values: totals.map(meanLoss) },
      ],
      rules: [
        { at: turnTotal, name: words.risk.yours },
        ...(even >= 0 && even <= highest ? [{ at: even, label: words.risk.even(even) }] : []),
      ],
    });
  }

  const exactMeans = jobs.exact(
    (work) => meansByThreshold(rules, banked, highest, work),
    () => banked,
  );

  return (view) => {
    const { words, revealed } = view;
    const even = breakEven(odds, banked);
    const exact = revealed ? exactMeans.result : undefined;
    const average = (sum: number) => (tried.times ? words.decimal(sum / tried.times) : undefined);
    return {
      question: words.risk.question,
      prompt: words.risk.prompt(view.bust),
      controls: [
        slider(words, words.risk.turnTotal, turnTotal, [0, mostAtStake()], (total) => reset(total)),
        odds.wipe
          ? slider(words, words.risk.banked, banked, [0, rules.target - 1], (score) =>
              reset(turnTotal, score),
            )
          : '',
        runButtons(
          [1, 100, 100_000],
          words.risk.tryIt,
          (times) => jobs.experiment(repeat(times, tryRoll)),
          button(words.reset, () => reset()),
        ),
      ],
      findings: [
        revealed &&
          words.risk.found(turnTotal, odds.meanGain, meanLoss(turnTotal), even - turnTotal),
        tried.times ? words.risk.tries(tried.times) : '',
        exact && words.risk.best(exact.first, exact.last, exact.top),
      ],
      readings: [
        {
          label: words.risk.gain,
          measured: average(tried.gain),
          exact: words.decimal(odds.meanGain),
        },
        {
          label: words.risk.loss,
          measured: average(tried.loss),
          exact: words.decimal(meanLoss(turnTotal)),
        },
      ],
      figures: !revealed
        ? [triedFigure(view)]
        : [
            rollFigure(view, even),
            plot(view, {
              title: words.risk.thresholdTitle,
              x: {
                label: words.risk.threshold,
                values: exact?.thresholds ?? [],
                domain: [0, highest],
              },
              y: { label: words.risk.mean, format: words.decimal },
              series: [
                { name: words.exact, kind: 'line', tone: 'ink', values: exact?.means ?? [] },
              ],
              rules: exact && [
                {
                  at: (exact.first + exact.last) / 2,
                  label: words.risk.peak(exact.first, exact.last),
                },
              ],
            }),
          ],
    };
  };
};
