import { duelChart } from '../../../ui/charts/duel.js';
import { highestCounts, titleOf } from '../../../ui/charts/strategy-text.js';
import { turnChart } from '../../../ui/charts/turn.js';
import { duel as exactDuel } from '../../../core/engine/duel.js';
import type { FullRules } from '../../../core/engine/rules.js';
import { turnScores, weightedSum } from '../../../core/engine/turn.js';
import { nameOf } from '../../../core/settings/strategy.js';
import { slider } from '../../../ui/controls/slider.js';
import type { FigureScene, Show } from '../show.js';

/** A slider for the strategy's number, where it has one. */
function strategySlider(rules: FullRules) {
  const highest = highestCounts(rules);
  return ({ words, settings: { strategy }, change }: FigureScene, pointsLabel: string) => {
    if (strategy.kind === 'hold-at') {
      highest.points = Math.max(highest.points, strategy.points);
      return slider(words, pointsLabel, strategy.points, [1, highest.points], (points) =>
        change('strategy', nameOf({ ...strategy, points })),
      );
    }
    if (strategy.kind !== 'hold-after') return undefined;
    highest.rolls = Math.max(highest.rolls, strategy.rolls);
    return slider(words, words.strategy.count.rolls, strategy.rolls, [1, highest.rolls], (rolls) =>
      change('strategy', nameOf({ ...strategy, rolls })),
    );
  };
}

export const turn: Show = ({ rules }) => {
  const sliderFor = strategySlider(rules);
  return (scene) => {
    const { words, settings, exact } = scene;
    const name = titleOf(words, settings.strategy);
    return {
      title: words.turn.title,
      labels: [words.turn.nothing, words.turn.mean],
      control: sliderFor(scene, words.risk.threshold),
      find() {
        const strategy = exact.strategy(settings.strategy, rules);
        const scores =
          strategy &&
          exact.resultOf(rules, ['turn', nameOf(settings.strategy)], async () =>
            turnScores(strategy, rules),
          );
        if (!scores) return undefined;
        const [nothing, mean] = [scores.get(0)!, weightedSum(scores)];
        return {
          reading: { mean, nothing },
          values: [words.percent(nothing), words.decimal(mean)],
          sentence: words.turn.exactly(name, nothing, mean),
          figure: turnChart({ words, revealed: true }, scores, undefined, name),
        };
      },
    };
  };
};

export const duel: Show = ({ rules }) => {
  const sliderFor = strategySlider(rules);
  return (scene) => {
    const { words, settings, exact } = scene;
    const named = [settings.strategy, settings.rival];
    const [titleA, titleB] = named.map((one) => titleOf(words, one));
    return {
      title: words.duel.question,
      labels: [words.duel.overall],
      control: sliderFor(scene, words.duel.threshold),
      find() {
        const [a, b] = named.map((one) => exact.strategy(one, rules));
        const chances =
          a &&
          b &&
          exact.resultOf(rules, ['duel', ...named.map(nameOf)], (work) =>
            exactDuel(a, b, rules, work),
          );
        if (!chances) return undefined;
        const { first, second } = chances;
        return {
          reading: { first, second },
          values: [words.percent((first + second) / 2)],
          sentence: words.duel.exactly(titleA, titleB, first, second),
          figure: duelChart(words, titleA, titleB, chances),
        };
      },
    };
  };
};
