import { html } from 'lit';
import { plot } from '../../../ui/charts/plot.js';
import { titleOf } from '../../../ui/charts/strategy-text.js';
import { guessLine } from '../../../ui/pictures/guess-line.js';
import { race } from '../../../ui/pictures/race.js';
import { duel as exactDuel } from '../../../core/engine/duel.js';
import { checkLimit } from '../../../core/engine/exact/limits.js';
import { rollChancesOf, usualThreshold } from '../../../core/engine/odds.js';
import { solve } from '../../../core/engine/solve.js';
import { holdAt, type Strategy } from '../../../core/engine/strategies.js';
import type { Work } from '../../../core/engine/work.js';
import { STRATEGY_KINDS, strategyOf } from '../../../core/settings/strategy.js';
import type { Activity, View } from '../activity.js';
import { button, runButtons } from '../controls.js';
import { Match } from '../match.js';
import {
  holdingAt,
  isHoldingAt,
  numbersOf,
  pickedFrom,
  strategyPicker,
  type PickedStrategy,
} from '../strategy-picker.js';
import type { Words } from '../words.js';

/** A's chance of winning when it starts, and when B does. */
interface Chances {
  first: number;
  second: number;
}

const overall = ({ first, second }: Chances) => (first + second) / 2;

const READINGS = {
  overall,
  first: ({ first }: Chances) => first,
  second: ({ second }: Chances) => second,
  advantage: ({ first, second }: Chances) => first - second,
};

function exactFinding(words: Words, a: PickedStrategy, b: PickedStrategy, exact: Chances): string {
  // Rounded, so that equal strategies tie.
  const lead = Number((overall(exact) - 0.5).toFixed(9));
  return `${words.duel.exactly(titleOf(words, a), titleOf(words, b), exact.first, exact.second)} ${words.duel.verdict(lead)}`;
}

function raceFigure(view: View, { history }: Match, about: string, exact?: Chances) {
  const { words } = view;
  const games = history.at(-1)?.games ?? 0;
  // Early games swing from 0 to 100%. Leaving them behind lets the axis close in with the interval.
  const shown = history.filter((standing) => standing.games >= Math.max(10, games / 1000));
  const xs = shown.length > 1 ? shown.map(({ games }) => games) : [10, 100];
  const centre = exact && overall(exact);
  const ends = shown.flatMap(({ low, high }) => [low, high, centre ?? low]);
  return plot(view, {
    title: words.duel.raceTitle,
    about,
    x: { label: words.duel.games, values: xs, log: true },
    y: {
      label: words.duel.wins,
      format: words.percent,
      tick: words.roundPercent,
      domain: ends.length ? [Math.min(...ends), Math.max(...ends)] : [0, 1],
    },
    series: [
      {
        name: words.duel.interval,
        kind: 'band',
        tone: 'blue',
        values: shown.map(({ low }) => low),
        upper: shown.map(({ high }) => high),
      },
      { name: words.measured, kind: 'line', tone: 'blue', values: shown.map(({ share }) => share) },
      {
        name: words.exact,
        kind: 'dashes',
        tone: 'ink',
        isExact: true,
        values: xs.map(() => centre),
      },
    ],
  });
}

export const duel: Activity = ({ rules, piles, scenario, jobs }) => {
  let a = holdingAt(scenario?.duel[0] ?? usualThreshold(rules) + 1);
  let b = holdingAt(scenario?.duel[1] ?? usualThreshold(rules));
  let match = new Match(rules, piles.seed);
  /** The chances against B of each threshold, from 1 up. */
  let sweep: Chances[] = [];
  let optimal: Strategy | undefined;

  const reset = (newA = a, newB = b) => {
    jobs.cancelExperiment();
    if (newB !== b) sweep = [];
    [a, b] = [newA, newB];
    match = new Match(rules, piles.newSeed());
  };
  const startAgain = () => {
    reset();
    sweep = [];
  };
  const isSlow = rules.target > (rollChancesOf(rules).wipe ? 120 : 250);
  const playerOf = async (choice: PickedStrategy, work: Work) =>
    strategyOf(choice) ?? (optimal ??= (await solve(rules, work)).strategy);
  /**
   * The limit is checked first, so that an optimal player is not solved for a duel that will be
   * refused.
   */
  const exactPlayerOf = (choice: PickedStrategy, work: Work) => {
    checkLimit(rules, true);
    return playerOf(choice, work);
  };

  const play = (games: number) =>
    jobs.experiment(async (work) =>
      match.play(await playerOf(a, work), await playerOf(b, work), games, work),
    );
  piles.counts = () => [...[a, b].flatMap(numbersOf), ...match.runs];
  if (piles.before) {
    [a, b] = [pickedFrom(piles.before), pickedFrom(piles.before.slice(3))];
    piles.before.slice(6).forEach(play);
  }

  const tryThresholds = () =>
    jobs.experiment(async ({ signal, onProgress }) => {
      const opponent = await exactPlayerOf(b, { signal, onProgress });
      while (sweep.length < rules.target) {
        sweep.push(await exactDuel(holdAt(sweep.length + 1), opponent, rules, { signal }));
        onProgress(sweep.length / rules.target);
      }
    });

  function sweepFigure(view: View, best: number) {
    const { words } = view;
    return plot(view, {
      title: words.duel.sweepTitle(titleOf(words, b)),
      about: `B: ${titleOf(words, b)}`,
      x: {
        label: words.duel.threshold,
        values: sweep.map((_, index) => index + 1),
        domain: [0, rules.target],
      },
      y: { label: words.duel.chance, format: words.percent, tick: words.roundPercent },
      series: [
        {
          name: words.duel.starts,
          kind: 'line',
          tone: 'blue',
          values: sweep.map(({ first }) => first),
        },
        {
          name: words.duel.follows,
          kind: 'dashes',
          tone: 'orange',
          values: sweep.map(({ second }) => second),
        },
      ],
      rules: best ? [{ at: best, label: words.duel.peak(best) }] : [],
      hint: sweep.length ? undefined : words.duel.sweepHint,
    });
  }

  const exactChances = jobs.exact(
    async (work) =>
      exactDuel(await exactPlayerOf(a, work), await exactPlayerOf(b, work), rules, work),
    () => [a, b],
  );

  return (view) => {
    const { words, revealed } = view;
    const exact = revealed ? exactChances.result : undefined;
    const about = words.duel.players(titleOf(words, a), titleOf(words, b));
    const { pairs, first, second, history } = match;
    const measured = pairs ? { first: first / pairs, second: second / pairs } : undefined;
    const standing = history.at(-1);
    const swept = sweep.map(overall);
    const best = swept.length < rules.target ? 0 : swept.indexOf(Math.max(...swept)) + 1;
    const found = standing && {
      at: 100 * standing.share,
      band: [100 * standing.low, 100 * standing.high] as [number, number],
    };
    const isAsAsked = isHoldingAt(a, scenario?.duel[0]) && isHoldingAt(b, scenario?.duel[1]);
    const racer = (letter: string, player: PickedStrategy, wins: number) => ({
      letter,
      name: titleOf(words, player),
      share: pairs ? wins / (2 * pairs) : undefined,
      text: words.number(wins),
    });
    const axis = { max: 100, write: (value: number) => words.roundPercent(value / 100) };
    return {
      question: words.duel.question,
      prompt: words.duel.prompt,
      stage: {
        title: words.duel.question,
        picture: [
          race([racer('A', a, first + second), racer('B', b, 2 * pairs - first - second)]),
          // A lesson has this line already, with the pupil's mark on it.
          scenario
            ? ''
            : guessLine({ axis, measured: found, answer: exact && 100 * overall(exact) }),
          scenario ? '' : html`<p class="under" .textContent=${words.duel.wins}></p>`,
        ],
      },
      choices: [
        strategyPicker(words, words.duel.a, a, STRATEGY_KINDS, rules, (choice) => reset(choice, b)),
        strategyPicker(words, words.duel.b, b, STRATEGY_KINDS, rules, (choice) => reset(a, choice)),
      ],
      controls: runButtons(view, [100, 10_000, 1_000_000], words.duel.play, play),
      startAgain,
      extras: revealed
        ? html`<div class="actions">
            ${button(words.duel.sweep, tryThresholds)}
            ${isSlow ? html`<p class="rules" .textContent=${words.duel.slowSweep}></p>` : ''}
          </div>`
        : '',
      measured: isAsAsked ? found : undefined,
      findings: [
        exact && exactFinding(words, a, b, exact),
        standing && words.duel.found(standing.games, standing.share, standing.low, standing.high),
        best ? words.duel.best(best, swept[best - 1]) : '',
      ],
      readings: Object.entries(READINGS).map(([name, value]) => ({
        label: words.duel[name as keyof typeof READINGS],
        measured: measured && words.percent(value(measured)),
        exact: exact && words.percent(value(exact)),
      })),
      figures: [
        raceFigure(view, match, about, exact),
        ...(revealed ? [sweepFigure(view, best)] : []),
      ],
    };
  };
};
