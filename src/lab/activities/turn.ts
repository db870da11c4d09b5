import { roller } from '../../engine/dice.js';
import { start } from '../../engine/game.js';
import { turnScores } from '../../engine/turn.js';
import type { Activity } from '../activity.js';
import { column } from '../charts/figure.js';
import { plot } from '../charts/plot.js';
import { button, rollStrip, runButtons } from '../controls.js';
import { playTurn, weightedSum } from '../playout.js';
import { repeat } from '../repeat.js';
import { holdingAt, nameOf, strategyOf, strategyPicker } from '../strategy-picker.js';
import { decimal, percent, roundPercent, words } from '../words.js';

const say = words.turn;

export const turn: Activity = ({ rules, seed, tasks }) => {
  const opening = start(rules);
  let choice = holdingAt(20);
  let counts = new Map<number, number>();
  let turns = 0;
  let latest: number[][] = [];
  let throwDice = roller(rules, seed);

  const reset = (chosen = choice) => {
    tasks.cancelExperiment();
    choice = chosen;
    counts = new Map();
    turns = 0;
    latest = [];
    throwDice = roller(rules, seed);
  };
  const play = (times: number) => {
    const strategy = strategyOf(choice)!;
    const throwAndKeep = () => {
      const dice = throwDice();
      latest.push(dice);
      return dice;
    };
    tasks.experiment(
      repeat(times, () => {
        latest = [];
        const [points] = playTurn(opening, strategy, throwAndKeep).scores;
        counts.set(points, (counts.get(points) ?? 0) + 1);
        turns++;
      }),
    );
  };

  const exactScores = tasks.exact(
    'scores',
    () => choice,
    async () => turnScores(strategyOf(choice)!, rules),
  );

  return () => {
    const exact = exactScores();
    const points = [...(exact ?? counts).keys()].sort((a, b) => a - b);
    const tally = points.map((banked) => counts.get(banked) ?? 0);
    const nothing = counts.get(0) ?? 0;
    return {
      controls: [
        strategyPicker(say.strategy, choice, ['points', 'rolls'], rules, reset),
        runButtons(
          [1, 10, 1000, 100_000],
          say.play,
          play,
          button(words.reset, () => reset()),
        ),
        rollStrip(say.recent, latest.slice(-30)),
      ],
      findings: [
        exact && say.exactly(nameOf(choice), exact.get(0)!, weightedSum(exact)),
        turns ? say.found(turns, nothing) : '',
      ],
      readings: [
        {
          label: say.nothing,
          measured: turns ? percent(nothing / turns) : undefined,
          exact: exact && percent(exact.get(0)!),
        },
        {
          label: say.mean,
          measured: turns ? decimal(weightedSum(counts) / turns) : undefined,
          exact: exact && decimal(weightedSum(exact)),
        },
      ],
      figures: [
        plot({
          title: say.title,
          x: { label: say.points, values: points },
          y: { label: say.share, format: percent, tick: roundPercent },
          series: [
            {
              name: words.measured,
              kind: 'bars',
              tone: 'blue',
              values: tally.map((count) => (turns ? count / turns : undefined)),
            },
            {
              name: words.exact,
              kind: 'marks',
              tone: 'ink',
              values: points.map((banked) => exact?.get(banked)),
            },
          ],
          extra: [column(say.count, tally)],
        }),
      ],
    };
  };
};
