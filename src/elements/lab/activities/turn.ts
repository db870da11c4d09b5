import { roller } from '../../../core/engine/dice.js';
import { start } from '../../../core/engine/game.js';
import { usualThreshold } from '../../../core/engine/odds.js';
import { playTurn } from '../../../core/engine/playout.js';
import { turnScores, weightedSum } from '../../../core/engine/turn.js';
import { strategyOf } from '../../../core/settings/strategy.js';
import { repeat } from '../../../core/state/repeat.js';
import { titleOf } from '../../../ui/charts/strategy-text.js';
import { keeping, playedTurns, type PlayedTurn } from '../../../ui/pictures/turn.js';
import type { Activity } from '../activity.js';
import { runButtons } from '../controls.js';
import {
  holdingAt,
  isHoldingAt,
  numbersOf,
  pickedFrom,
  strategyPicker,
} from '../strategy-picker.js';

export const turn: Activity = ({ rules, piles, scenario, jobs }) => {
  const opening = start(rules);
  let choice = holdingAt(scenario?.turn ?? usualThreshold(rules));
  let counts = new Map<number, number>();
  let turns = 0;
  let latest: PlayedTurn | undefined;
  let throwDice = roller(rules, piles.seed);

  const reset = (chosen = choice) => {
    jobs.cancelExperiment();
    choice = chosen;
    counts = new Map();
    turns = 0;
    latest = undefined;
    throwDice = roller(rules, piles.newSeed());
  };
  const play = (times: number) => {
    const strategy = strategyOf(choice)!;
    jobs.experiment(
      repeat(times, () => {
        const rolls: number[][] = [];
        const [points] = playTurn(opening, strategy, keeping(rolls, throwDice)).scores;
        latest = { rolls, points };
        counts.set(points, (counts.get(points) ?? 0) + 1);
        turns++;
      }),
    );
  };

  piles.counts = () => [turns, ...numbersOf(choice)];
  if (piles.before?.[0]) {
    choice = pickedFrom(piles.before.slice(1));
    play(piles.before[0]);
  }
  const exactScores = jobs.exact(
    async () => turnScores(strategyOf(choice)!, rules),
    () => choice,
  );

  return (view) => {
    const { words, revealed } = view;
    const exact = revealed ? exactScores.result : undefined;
    const nothing = counts.get(0) ?? 0;
    return {
      question: words.turn.question,
      prompt: words.turn.prompt,
      stage: playedTurns(view, counts, {
        latest,
        exact,
        least: choice.kind === 'hold-at' ? Math.min(choice.points, rules.target) : undefined,
      }),
      choices: strategyPicker(
        words,
        words.turn.strategy,
        choice,
        ['hold-at', 'hold-after'],
        rules,
        reset,
      ),
      controls: runButtons(view, [1, 10, 1000, 100_000], words.turn.play, play),
      runOnce: () => play(1),
      startAgain: () => reset(),
      measured:
        turns && isHoldingAt(choice, scenario?.turn) ? { at: (100 * nothing) / turns } : undefined,
      findings: [
        exact && words.turn.exactly(titleOf(words, choice), exact.get(0)!, weightedSum(exact)),
        turns ? words.turn.found(turns, nothing) : '',
      ],
      readings: [
        {
          label: words.turn.nothing,
          measured: turns ? words.percent(nothing / turns) : undefined,
          exact: exact && words.percent(exact.get(0)!),
        },
        {
          label: words.turn.mean,
          measured: turns ? words.decimal(weightedSum(counts) / turns) : undefined,
          exact: exact && words.decimal(weightedSum(exact)),
        },
      ],
      figures: [],
    };
  };
};
