import {
  highestTotal,
  meansByThreshold,
  riskChart,
  stoppingChart,
} from '../../../ui/charts/risk.js';
import { titleOf } from '../../../ui/charts/strategy-text.js';
import { breakEven, meanLoss, rollChancesOf } from '../../../core/engine/odds.js';
import type { FullRules } from '../../../core/engine/rules.js';
import { holdAt } from '../../../core/engine/strategies.js';
import { turnScores, weightedSum } from '../../../core/engine/turn.js';
import { slider } from '../../../ui/controls/slider.js';
import { riskPicture } from '../../../ui/pictures/risk.js';
import type { Show } from '../show.js';

/** The end of an axis, which grows to hold a value and never shrinks under a dragged slider. */
function axisEnd(rules: FullRules) {
  let end = highestTotal(rules);
  return (value: number) => (end = Math.max(end, value));
}

export const risk: Show = ({ rules, variant }) => {
  const odds = rollChancesOf(rules);
  const endFor = axisEnd(rules);
  return ({ words, settings: { turnTotal }, change }) => {
    const highest = endFor(turnTotal);
    const [gain, loss] = [odds.meanGain, meanLoss(odds, turnTotal)];
    return {
      title: words.risk.rollTitle,
      labels: [words.risk.loss, words.risk.gain],
      control: slider(words, words.risk.turnTotal, turnTotal, [0, highest], (total) =>
        change('turn-total', total),
      ),
      find: () => ({
        reading: { gain, loss },
        values: [loss, gain].map(words.decimal),
        sentence: words.risk.found(turnTotal, gain, loss, breakEven(odds) - turnTotal),
        figure: {
          ...riskChart({ words, revealed: true }, odds, { turnTotal, banked: 0, highest }),
          picture: riskPicture({ words, rules, variant }, { turnTotal, highest }, { gain, loss }),
        },
      }),
    };
  };
};

export const stopping: Show = ({ rules }) => {
  const endFor = axisEnd(rules);
  return ({ words, settings: { holdAt: points }, exact, change }) => {
    const highest = endFor(points);
    return {
      title: words.risk.thresholdTitle,
      labels: [words.risk.mean],
      control: slider(words, words.risk.threshold, points, [1, highest], (total) =>
        change('hold-at', total),
      ),
      find() {
        const means = exact.resultOf(rules, ['means', highest], (work) =>
          meansByThreshold(rules, 0, highest, work),
        );
        if (!means) return undefined;
        const scores = turnScores(holdAt(points), rules);
        const mean = weightedSum(scores);
        const chosen = words.turn.exactly(
          titleOf(words, { kind: 'hold-at', points }),
          scores.get(0)!,
          mean,
        );
        return {
          reading: { mean },
          values: [words.decimal(mean)],
          sentence: `${chosen} ${words.risk.best(means.first, means.last, means.top)}`,
          figure: stoppingChart({ words, revealed: true }, highest, means, points),
        };
      },
    };
  };
};
