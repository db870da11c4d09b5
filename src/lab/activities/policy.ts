import { html } from 'lit';
import { roller } from '../../engine/dice.js';
import { start } from '../../engine/game.js';
import { inSlices, type Steps } from '../../engine/work.js';
import type { Activity } from '../activity.js';
import { scoreMap, type Cell } from '../charts/map.js';
import { plot } from '../charts/plot.js';
import { button, runButtons, slider } from '../controls.js';
import { perfectPlay, rollsAgain, type PerfectPlay } from '../perfect-play.js';
import { playTurn } from '../playout.js';
import { finePercent, percent, roundPercent, words } from '../words.js';

const say = words.policy;

function movesFigure(cell: Cell, play?: PerfectPlay) {
  const totals = play?.totalsAt(cell) ?? [];
  const moves = totals.map((total) => play!.solution.moves(...cell, total));
  const chances = moves.flatMap(({ roll, hold }) => [roll, hold]);
  return plot({
    title: say.movesTitle(...cell),
    x: { label: say.turnTotal, values: totals },
    y: {
      label: say.winChance,
      format: finePercent,
      tick: roundPercent,
      domain: chances.length ? [Math.min(...chances), Math.max(...chances)] : [0, 1],
    },
    series: [
      {
        name: say.holdIsBest,
        kind: 'shade',
        tone: 'orange',
        values: totals.map((total) => Number(play!.holds(cell, total))),
      },
      { name: say.roll, kind: 'line', tone: 'blue', values: moves.map(({ roll }) => roll) },
      { name: say.hold, kind: 'dashes', tone: 'orange', values: moves.map(({ hold }) => hold) },
    ],
  });
}

export const policy: Activity = ({ rules, seed, tasks }) => {
  const { target } = rules;
  let cell: Cell = [0, 0];
  let tally = { games: 0, wins: 0 };
  let throwDice = roller(rules, seed);
  let hasOddPlaces = true;

  const choose = (chosen: Cell) => {
    tasks.cancelExperiment();
    cell = chosen;
    tally = { games: 0, wins: 0 };
    throwDice = roller(rules, seed);
  };

  /** A step is one turn, as a game with heavily loaded dice can be very long. */
  function* playGames({ solution }: PerfectPlay, times: number): Steps<void> {
    for (let played = 0; played < times; played++) {
      let game = { ...start(rules), scores: cell as readonly number[] };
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

  const solved = tasks.exact(
    'play',
    () => '',
    (work) => perfectPlay(rules, work),
  );

  return () => {
    const play = solved();
    const run = (steps: Steps<void>) => tasks.experiment((work) => inSlices(steps, work));
    const chance = play?.solution.winChance(...cell, 0);
    const stretches = play?.stretchesAt(cell) ?? [];
    return {
      controls: [
        html`<div class="pair">
          ${slider(say.score, cell[0], [0, target - 1], (score) => choose([score, cell[1]]))}
          ${slider(say.opponentScore, cell[1], [0, target - 1], (score) => choose([cell[0], score]))}
        </div>`,
        runButtons(
          [10, 10_000],
          say.play,
          play && ((times) => run(playGames(play, times))),
          button(say.findOdd, play && (() => run(findOddPlace(play)))),
        ),
      ],
      findings: [
        chance === undefined ? '' : `${say.found(...cell, chance)} ${say.plan(stretches)}`,
        rollsAgain(stretches) ? say.odd : '',
        hasOddPlaces ? '' : say.noOdd,
        tally.games ? say.tally(tally.games, tally.wins) : '',
      ],
      readings: [
        {
          label: say.chance,
          measured: tally.games ? percent(tally.wins / tally.games) : undefined,
          exact: chance === undefined ? undefined : percent(chance),
        },
      ],
      figures: [
        scoreMap({ size: target, firstHolds: play?.firstHolds, chosen: cell, choose }),
        movesFigure(cell, play),
      ],
    };
  };
};
