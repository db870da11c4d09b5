import { max, min } from 'd3-array';
import { scoreMap, type Cell } from '../../../ui/charts/map.js';
import { perfectPlay, rollsAgain, type PerfectPlay } from '../../../ui/charts/perfect-play.js';
import { plot } from '../../../ui/charts/plot.js';
import { scoreboard } from '../../../ui/pictures/scoreboard.js';
import { keeping, turnRow, type PlayedTurn } from '../../../ui/pictures/turn.js';
import { roller } from '../../../core/engine/dice.js';
import { start } from '../../../core/engine/game.js';
import { playTurn } from '../../../core/engine/playout.js';
import { solve } from '../../../core/engine/solve.js';
import type { Strategy } from '../../../core/engine/strategies.js';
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

/** `holds` counts the first turns that held, by their turn total. `latest` is the last first turn. */
const newTally = () => ({
  games: 0,
  wins: 0,
  holds: new Map<number, number>(),
  latest: undefined as PlayedTurn | undefined,
});

export const policy: Activity = ({ rules, piles, scenario, jobs }) => {
  const { target } = rules;
  let cell: Cell = scenario?.policy ?? [0, 0];
  let tally = newTally();
  let throwDice = roller(rules, piles.seed);
  let hasOddPlaces = true;

  const choose = (chosen: Cell) => {
    jobs.cancelExperiment();
    cell = chosen;
    tally = newTally();
    throwDice = roller(rules, piles.newSeed());
  };

  /** A step is one turn, as a game with heavily loaded dice can be very long. */
  function* playGames(perfect: Strategy, times: number): Steps<void> {
    for (let played = 0; played < times; played++) {
      let game = { ...start(rules), scores: cell as readonly number[] };
      const rolls: number[][] = [];
      game = playTurn(game, perfect, keeping(rolls, throwDice));
      const banked = game.scores[0] - cell[0];
      tally.latest = { rolls, points: Math.max(0, banked) };
      if (banked > 0 && game.winner === null) {
        tally.holds.set(banked, (tally.holds.get(banked) ?? 0) + 1);
      }
      yield played / times;
      while (game.winner === null) {
        game = playTurn(game, perfect, throwDice);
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

  piles.counts = () => [...cell, tally.games];
  if (piles.before) {
    const [score, opponentScore, games] = piles.before;
    cell = [score, opponentScore];
    if (games)
      jobs.experiment(async (work) =>
        inSlices(playGames((await solve(rules, work)).strategy, games), work),
      );
  }

  return (view) => {
    const { words, revealed } = view;
    const play = solved.result;
    const run = (steps: Steps<void>) => jobs.experiment((work) => inSlices(steps, work));
    const known = revealed ? play : undefined;
    const chance = known?.solution.winChance(...cell, 0);
    const stretches = known?.stretchesAt(cell) ?? [];
    const firstHold = stretches.find(({ holds }) => holds)?.first;
    const lowestHold = min(tally.holds.keys());
    const mostHolds = max(tally.holds.values())!;
    const bars = [...tally.holds].map(([at, holds]) => ({
      at,
      height: holds / mostHolds,
      tone: 'blue' as const,
    }));
    const map = scoreMap(words, {
      size: target,
      firstHolds: play?.firstHolds,
      chosen: cell,
      choose,
    });
    const holding = {
      label: words.policy.firstHold,
      measured: lowestHold === undefined ? undefined : words.number(lowestHold),
      exact: firstHold ? words.number(firstHold) : undefined,
    };
    return {
      question: words.policy.question,
      prompt: revealed ? words.policy.prompt : '',
      stage: revealed
        ? { ...map, picture: [scoreboard(view, cell), map.picture] }
        : {
            title: words.policy.question,
            picture: [
              scoreboard(view, cell, tally.latest?.points),
              turnRow(view, tally.games, tally.latest),
            ],
          },
      choices: [
        slider(words, words.policy.score, cell[0], [0, target - 1], (score) =>
          choose([score, cell[1]]),
        ),
        slider(words, words.policy.opponentScore, cell[1], [0, target - 1], (score) =>
          choose([cell[0], score]),
        ),
      ],
      controls: runButtons(
        view,
        [10, 100, 10_000],
        words.policy.play,
        play && ((times) => run(playGames(play.solution.strategy, times))),
      ),
      extras: revealed
        ? button(words.policy.findOdd, play && (() => run(findOddPlace(play))), 'find-odd')
        : '',
      measured: `${cell}` === `${scenario?.policy}` ? { bars } : undefined,
      findings: [
        chance === undefined
          ? ''
          : `${words.policy.found(...cell, chance)} ${words.policy.plan(stretches)}`,
        rollsAgain(stretches) ? words.policy.odd : '',
        hasOddPlaces ? '' : words.policy.noOdd,
        tally.games ? words.policy.tally(tally.games, tally.wins) : '',
        !revealed && !!lowestHold && `${words.of(holding.label, holding.measured!)}.`,
      ],
      readings: [
        ...(scenario ? [holding] : []),
        {
          label: words.policy.chance,
          measured: tally.games ? words.percent(tally.wins / tally.games) : undefined,
          exact: chance === undefined ? undefined : words.percent(chance),
        },
      ],
      figures: revealed ? [movesFigure(view, cell, play)] : [],
    };
  };
};
