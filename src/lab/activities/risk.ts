import { roller } from '../../engine/dice.js';
import { breakEven, oddsOf } from '../../engine/odds.js';
import { effectOf, type FullRules } from '../../engine/rules.js';
import { holdAt } from '../../engine/strategies.js';
import { turnScores } from '../../engine/turn.js';
import type { Work } from '../../engine/work.js';
import type { Activity } from '../activity.js';
import { plot } from '../charts/plot.js';
import { button, runButtons, slider } from '../controls.js';
import { weightedSum } from '../playout.js';
import { range, repeat } from '../repeat.js';
import { decimal, words } from '../words.js';

const say = words.risk;

/** The mean change of score in a turn for each threshold up to `highest`, and the best of them. */
async function meansByThreshold(
  rules: FullRules,
  banked: number,
  highest: number,
  work: Required<Work>,
) {
  const { wipe, loss } = oddsOf(rules);
  const remaining = { ...rules, target: rules.target - banked };
  const thresholds = range(1, Math.min(highest, remaining.target));
  const means: number[] = [];
  await repeat(thresholds.length, (index) => {
    const scores = turnScores(holdAt(thresholds[index]), remaining);
    means.push(weightedSum(scores) - (scores.get(0)! * wipe * banked) / loss);
  })(work);
  const top = Math.max(...means);
  const best = thresholds.filter((_, index) => means[index] > top - 1e-9);
  return { thresholds, means, top, first: best[0], last: best.at(-1)! };
}

export const risk: Activity = ({ rules, seed, tasks }) => {
  const odds = oddsOf(rules);
  const highest = Math.min(rules.target, Math.max(10, 2 * Math.ceil(breakEven(odds))));
  let turnTotal = Math.min(10, Math.floor(highest / 4));
  let banked = 0;
  let tried = { times: 0, gain: 0, loss: 0 };
  let throwDice = roller(rules, seed);

  /** With any more, the game would be won. */
  const mostAtStake = () => Math.min(highest, rules.target - banked - 1);
  const meanLoss = (total: number) => odds.loss * total + odds.wipe * banked;
  const reset = (total = turnTotal, score = banked) => {
    tasks.cancelExperiment();
    banked = score;
    turnTotal = Math.min(total, mostAtStake());
    tried = { times: 0, gain: 0, loss: 0 };
    throwDice = roller(rules, seed);
  };
  const tryRoll = () => {
    const effect = effectOf(rules, throwDice());
    tried.times++;
    if (typeof effect === 'number') tried.gain += effect;
    else tried.loss += turnTotal + (effect === 'wipe' ? banked : 0);
  };

  function rollFigure(even: number) {
    const totals = range(0, highest);
    return plot({
      title: say.rollTitle,
      x: { label: say.turnTotal, values: totals },
      y: { label: say.points, format: decimal },
      series: [
        { name: say.gain, kind: 'line', tone: 'blue', values: totals.map(() => odds.meanGain) },
        { name: say.loss, kind: 'dashes', tone: 'orange', values: totals.map(meanLoss) },
      ],
      rules: [
        { at: turnTotal, name: say.yours },
        ...(even >= 0 && even <= highest ? [{ at: even, label: say.even(even) }] : []),
      ],
    });
  }

  const exactMeans = tasks.exact(
    'means',
    () => banked,
    (work) => meansByThreshold(rules, banked, highest, work),
  );

  return () => {
    const even = breakEven(odds, banked);
    const exact = exactMeans();
    const average = (sum: number) => (tried.times ? decimal(sum / tried.times) : undefined);
    return {
      controls: [
        slider(say.turnTotal, turnTotal, [0, mostAtStake()], (total) => reset(total)),
        odds.wipe
          ? slider(say.banked, banked, [0, rules.target - 1], (score) => reset(turnTotal, score))
          : '',
        runButtons(
          [1, 100, 100_000],
          say.tryIt,
          (times) => tasks.experiment(repeat(times, tryRoll)),
          button(words.reset, () => reset()),
        ),
      ],
      findings: [
        say.found(turnTotal, odds.meanGain, meanLoss(turnTotal), even - turnTotal),
        tried.times ? say.tries(tried.times) : '',
        exact && say.best(exact.first, exact.last, exact.top),
      ],
      readings: [
        { label: say.gain, measured: average(tried.gain), exact: decimal(odds.meanGain) },
        { label: say.loss, measured: average(tried.loss), exact: decimal(meanLoss(turnTotal)) },
      ],
      figures: [
        rollFigure(even),
        plot({
          title: say.thresholdTitle,
          x: { label: say.threshold, values: exact?.thresholds ?? [], domain: [0, highest] },
          y: { label: say.mean, format: decimal },
          series: [{ name: words.exact, kind: 'line', tone: 'ink', values: exact?.means ?? [] }],
          rules: exact && [
            { at: (exact.first + exact.last) / 2, label: say.peak(exact.first, exact.last) },
          ],
        }),
      ],
    };
  };
};
