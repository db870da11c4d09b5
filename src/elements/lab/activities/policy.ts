import { html } from 'lit';
import { scoreMap, type Cell } from '../../../ui/charts/map.js';
import { perfectPlay, rollsAgain, type PerfectPlay } from '../../../ui/charts/perfect-play.js';
import { plot } from '../../../ui/charts/plot.js';
import { roller } from '../../../core/engine/dice.js';
import { start } from '../../../core/engine/game.js';
import { playTurn } from '../../../core/engine/playout.js';
import { inSlices, type Steps } from '../../../core/engine/work.js';
import { slider } from '../../../ui/controls/slider.js';
import type { Activity, View } from '../activity.js';
import { button, runButtons } from '../controls.js';

function movesFigure(view: View, cell: Cell, play?: PerfectPlay) {
  const { words } = view;
  const totals = play?.totalsAt(cell) ?? [];
  const moves = totals.map((total) => play!.solution.moves(...cell, total));
  const chances = moves.flatMap(({ roll, hold }) => [roll, hold]);
  return plot(view, {
    title: words.policy.movesTitle(...cell),
    x: { label: words.policy.turnTotal, values: totals },
    y: {
      label: words.policy.winChance,
      format: words.finePercent,
      tick: words.roundPercent,
      domain: chances.length ? [Math.min(...chances), Math.max(...chances)] : [0, 1],
    },
    series: [
      {
        name: words.policy.holdIsBest,
        kind: 'shade',
        tone: 'orange',
        values: totals.map((total) => Number(play!.holds(cell, total))),
      },
      {
        name: words.policy.roll,
        kind: 'line',
        tone: 'blue',
        values: moves.map(({ roll }) => roll),
      },
      {
        name: words.policy.hold,
        kind: 'dashes',
        tone: 'orange',
        values: moves.map(({ hold }) => hold),
      },
    ],
  });
}

export const policy: Activity = ({ rules, seed, scenario, jobs }) => {
  const { target } = rules;
  let cell: Cell = scenario?.policy ?? [0, 0];
  let tally = { games: 0, wins: 0, lowestHold: Infinity };
  let throwDice = roller(rules, seed);
  let hasOddPlaces = true;

  const choose = (chosen: Cell) => {
    jobs.cancelExperiment();
    cell = chosen;
    tally = { games: 0, wins: 0, lowestHold: Infinity };
    throwDice = roller(rules, seed);
  };

  /** A step is one turn, as a game with heavily loaded dice can be very long. */
  function* playGames({ solution }: PerfectPlay, times: number): Steps<void> {
    for (let played = 0; played < times; played++) {
      let game = { ...start(rules), scores: cell as readonly number[] };
      game = playTurn(game, solution.strategy, throwDice);
      const banked = game.scores[0] - cell[0];
      if (banked > 0 && game.winner === null) tally.lowestHold = Math.min(tally.lowestHold, banked);
      yield played / times;
      while (game.winner === null) {
        game = playTurn(game, solution.strategy, throwDice);
        yield played / times;
      }
      tally.games++;
      if (game.winner === 0) tally.wins++;
    }
  }

  /** Looks on from the next score of the player's, so that each press finds somewhere new. */
  function* findOddPlace({ cellAt, stretchesAt }: PerfectPlay): Steps<void> {
    const from = (cell[0] + 1) * target + cell[1];
    for (let step = 0; step < target * target; step++) {
      const candidate = cellAt(from + step);
      // Rolling again just short of the target is no surprise, so look for a roll between holds.
      if (stretchesAt(candidate).filter(({ holds }) => holds).length > 1) return choose(candidate);
      yield step / target ** 2;
    }
    hasOddPlaces = false;
  }

  const solved = jobs.exact((work) => perfectPlay(rules, work));

  return (view) => {
    const { words, revealed } = view;
    const play = solved.result;
    const run = (steps: Steps<void>) => jobs.experiment((work) => inSlices(steps, work));
    const known = revealed ? play : undefined;
    const chance = known?.solution.winChance(...cell, 0);
    const stretches = known?.stretchesAt(cell) ?? [];
    const firstHold = stretches.find(({ holds }) => holds)?.first;
    const holding = {
      label: words.policy.firstHold,
      measured: tally.lowestHold < Infinity ? words.number(tally.lowestHold) : undefined,
      exact: firstHold ? words.number(firstHold) : undefined,
    };
    return {
      question: words.policy.question,
      prompt: revealed ? words.policy.prompt : '',
      controls: [
        html`<div class="pair">
          ${slider(words, words.policy.score, cell[0], [0, target - 1], (score) => choose([score, cell[1]]))}
          ${slider(words, words.policy.opponentScore, cell[1], [0, target - 1], (score) =>
            choose([cell[0], score]),
          )}
        </div>`,
        runButtons(
          [10, 10_000],
          words.policy.play,
          play && ((times) => run(playGames(play, times))),
          revealed ? button(words.policy.findOdd, play && (() => run(findOddPlace(play)))) : '',
        ),
      ],
      findings: [
        chance === undefined
          ? ''
          : `${words.policy.found(...cell, chance)} ${words.policy.plan(stretches)}`,
        rollsAgain(stretches) ? words.policy.odd : '',
        hasOddPlaces ? '' : words.policy.noOdd,
        tally.games ? words.policy.tally(tally.games, tally.wins) : '',
      ],
      readings: [
        ...(scenario ? [holding] : []),
        {
          label: words.policy.chance,
          measured: tally.games ? words.percent(tally.wins / tally.games) : undefined,
          exact: chance === undefined ? undefined : words.percent(chance),
        },
      ],
      figures: revealed
        ? [
            scoreMap(words, { size: target, firstHolds: play?.firstHolds, chosen: cell, choose }),
            movesFigure(view, cell, play),
          ]
        : [],
    };
  };
};
