import { column } from '../../../ui/charts/figure.js';
import type { ChartWords } from '../../../ui/charts/words.js';
import { race } from '../../../ui/pictures/race.js';
import { highestCounts, titleOf } from '../../../ui/charts/strategy-text.js';
import { exactTurns } from '../../../ui/pictures/turn.js';
import { duel as exactDuel, type Chances } from '../../../core/engine/duel.js';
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
          figure: exactTurns({ ...settings, words }, scores, name),
        };
      },
    };
  };
};

/** The race shows the games overall, and the table shows how they divide when each starts. */
function duelFigure(words: ChartWords, a: string, b: string, { first, second }: Chances) {
  const share = (first + second) / 2;
  const starters = [words.duel.starts, words.duel.follows];
  return {
    title: words.duel.question,
    picture: race([
      { letter: 'A', name: a, share, text: words.percent(share) },
      { letter: 'B', name: b, share: 1 - share, text: words.percent(1 - share) },
    ]),
    data: () => ({
      rows: starters.length,
      columns: [
        { name: words.duel.games, at: (row: number) => starters[row] },
        column(words.of('A', a), [first, second], words.percent),
        column(words.of('B', b), [1 - first, 1 - second], words.percent),
      ],
    }),
  };
}

export const duel: Show = ({ rules }) => {
  const sliderFor = strategySlider(rules);
  return (scene) => {
    const { words, settings, exact } = scene;
    const named = [settings.strategy, settings.rival];
    const [titleA, titleB] = named.map((one) => titleOf(words, one));
    return {
      title: words.duel.question,
      labels: [words.duel.overall, words.duel.first, words.duel.second],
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
          values: [(first + second) / 2, first, second].map(words.percent),
          sentence: words.duel.exactly(titleA, titleB, first, second),
          figure: duelFigure(words, titleA, titleB, chances),
        };
      },
    };
  };
};
