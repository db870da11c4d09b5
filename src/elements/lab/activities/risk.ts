import { plot } from '../../../ui/charts/plot.js';
import {
  highestTotal,
  meansByThreshold,
  riskChart,
  stoppingChart,
} from '../../../ui/charts/risk.js';
import { riskPicture } from '../../../ui/pictures/risk.js';
import { roller } from '../../../core/engine/dice.js';
import { breakEven, meanLoss, rollChancesOf } from '../../../core/engine/odds.js';
import { effectOf } from '../../../core/engine/rules.js';
import { repeat } from '../../../core/state/repeat.js';
import { slider } from '../../../ui/controls/slider.js';
import type { Activity, View } from '../activity.js';
import { runButtons } from '../controls.js';

/** The tries of one more roll at one turn total. They add up. */
interface Trial {
  times: number;
  gain: number;
  loss: number;
  latest?: number[];
  throwDice(): number[];
}

export const risk: Activity = ({ rules, seed, piles, scenario, jobs }) => {
  const odds = rollChancesOf(rules);
  const highest = highestTotal(rules, scenario?.riskRange);
  let turnTotal = Math.min(10, Math.floor(highest / 4));
  let banked = 0;
  /** The trials so far, by banked score and then by turn total. */
  let trials: Trial[][] = [];

  /** The highest turn total that has not yet won the game. */
  const mostAtStake = () => Math.min(highest, rules.target - banked - 1);
  const moveTo = (total: number, score = banked) => {
    jobs.cancelExperiment();
    banked = score;
    turnTotal = Math.min(total, mostAtStake());
  };
  const startAgain = () => {
    jobs.cancelExperiment();
    trials = [];
    piles.newSeed();
  };
  const tryRoll = () => {
    const atScore = (trials[banked] ??= []);
    const trial = (atScore[turnTotal] ??= {
      times: 0,
      gain: 0,
      loss: 0,
      // Without the page's seed, each total has dice of its own.
      throwDice: roller(rules, seed ?? `${piles.seed} ${banked} ${turnTotal}`),
    });
    trial.latest = trial.throwDice();
    const effect = effectOf(rules, trial.latest);
    trial.times++;
    if (typeof effect === 'number') trial.gain += effect;
    else trial.loss += turnTotal + (effect === 'wipe' ? banked : 0);
  };

  piles.counts = () => [
    banked,
    turnTotal,
    ...trials.flatMap((atScore, score) =>
      atScore.flatMap(({ times }, total) => [score, total, times]),
    ),
  ];
  const [bankedBefore, totalBefore, ...tried] = piles.before ?? [];
  if (tried.length) {
    jobs.experiment(async (work) => {
      for (let at = 0; at < tried.length; at += 3) {
        [banked, turnTotal] = tried.slice(at);
        await repeat(tried[at + 2], tryRoll)(work);
      }
      [banked, turnTotal] = [bankedBefore, totalBefore];
    });
  }

  /** In place of the exact lines, what the class has measured so far. */
  function triedFigure(view: View) {
    const { words } = view;
    const tried = trials[banked] ?? [];
    const totals = Object.keys(tried).map(Number);
    const means = (sum: 'gain' | 'loss') =>
      totals.map((total) => tried[total][sum] / tried[total].times);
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

  /** For each turn total that was tried with nothing banked, whether the gain or the loss was larger. */
  const netGains = () =>
    (trials[0] ?? []).flatMap(({ gain, loss }, at) => {
      const height = (gain - loss) / (gain + loss || 1);
      return { at, height, tone: height < 0 ? 'orange' : 'blue' } as const;
    });

  const exactMeans = jobs.exact(
    (work) => meansByThreshold(rules, banked, highest, work),
    () => banked,
  );

  return (view) => {
    const { words, revealed } = view;
    const even = breakEven(odds, banked);
    const exact = revealed ? exactMeans.result : undefined;
    const tried: Omit<Trial, 'throwDice'> = trials[banked]?.[turnTotal] ?? {
      times: 0,
      gain: 0,
      loss: 0,
    };
    const average = (sum: number) => (tried.times ? words.decimal(sum / tried.times) : undefined);
    const found = tried.times
      ? { gain: tried.gain / tried.times, loss: tried.loss / tried.times }
      : undefined;
    const means = revealed
      ? { gain: odds.meanGain, loss: meanLoss(odds, turnTotal, banked) }
      : found;
    const latest = tried.latest && { dice: tried.latest, tries: tried.times };
    return {
      question: words.risk.question,
      prompt: words.risk.prompt(view.bust),
      stage: {
        title: words.risk.rollTitle,
        picture: riskPicture(view, { turnTotal, banked, highest, latest }, means),
      },
      choices: odds.wipe
        ? slider(words, words.risk.banked, banked, [0, rules.target - 1], (score) =>
            moveTo(turnTotal, score),
          )
        : '',
      controls: [
        slider(words, words.risk.turnTotal, turnTotal, [0, mostAtStake()], (total) =>
          moveTo(total),
        ),
        runButtons(view, [1, 100, 100_000], words.risk.tryIt, (times) =>
          jobs.experiment(repeat(times, tryRoll)),
        ),
      ],
      runOnce: () => jobs.experiment(repeat(1, tryRoll)),
      startAgain,
      measured: { bars: netGains() },
      findings: [
        revealed &&
          words.risk.found(
            turnTotal,
            odds.meanGain,
            meanLoss(odds, turnTotal, banked),
            even - turnTotal,
          ),
        tried.times ? words.risk.tries(tried.times) : '',
        !revealed && words.risk.trySeveral,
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
          exact: words.decimal(meanLoss(odds, turnTotal, banked)),
        },
      ],
      figures: !revealed
        ? [triedFigure(view)]
        : [
            riskChart(view, odds, { turnTotal, banked, highest }),
            stoppingChart(view, highest, exact),
          ],
    };
  };
};
