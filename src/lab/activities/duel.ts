import { html } from 'lit';
import { duel as exactDuel } from '../../engine/duel.js';
import { solve } from '../../engine/solve.js';
import { holdAt, type Strategy } from '../../engine/strategies.js';
import { checkLimit } from '../../engine/tables.js';
import type { Work } from '../../engine/work.js';
import type { Activity } from '../activity.js';
import { plot } from '../charts/plot.js';
import { button, runButtons } from '../controls.js';
import { Match } from '../match.js';
import { holdingAt, nameOf, strategyOf, strategyPicker, type Choice } from '../strategy-picker.js';
import { percent, roundPercent, words } from '../words.js';

const say = words.duel;

/** A's chance of winning when it starts, and when B does. */
interface Chances {
  first: number;
  second: number;
}

const overall = ({ first, second }: Chances) => (first + second) / 2;

const READINGS: [label: string, value: (chances: Chances) => number][] = [
  [say.overall, overall],
  [say.first, ({ first }) => first],
  [say.second, ({ second }) => second],
  [say.advantage, ({ first, second }) => first - second],
];

function exactFinding(a: Choice, b: Choice, exact: Chances): string {
  // Rounded, so that equal strategies tie.
  const lead = Number((overall(exact) - 0.5).toFixed(9));
  return `${say.exactly(nameOf(a), nameOf(b), exact.first, exact.second)} ${say.verdict(lead)}`;
}

function raceFigure({ history }: Match, exact?: Chances) {
  const games = history.at(-1)?.games ?? 0;
  // Early games swing from 0 to 100%. Leaving them behind lets the axis close in with the interval.
  const shown = history.filter((standing) => standing.games >= Math.max(10, games / 1000));
  const xs = shown.length > 1 ? shown.map(({ games }) => games) : [10, 100];
  const centre = exact && overall(exact);
  const ends = shown.flatMap(({ low, high }) => [low, high, centre ?? low]);
  return plot({
    title: say.raceTitle,
    x: { label: say.games, values: xs, log: true },
    y: {
      label: say.wins,
      format: percent,
      tick: roundPercent,
      domain: ends.length ? [Math.min(...ends), Math.max(...ends)] : [0, 1],
    },
    series: [
      {
        name: say.interval,
        kind: 'band',
        tone: 'blue',
        values: shown.map(({ low }) => low),
        upper: shown.map(({ high }) => high),
      },
      { name: words.measured, kind: 'line', tone: 'blue', values: shown.map(({ share }) => share) },
      { name: words.exact, kind: 'dashes', tone: 'ink', values: xs.map(() => centre) },
    ],
  });
}

export const duel: Activity = ({ rules, seed, tasks }) => {
  let a = holdingAt(21);
  let b = holdingAt(20);
  let match = new Match(rules, seed);
  /** Against B, for thresholds from 1 up. */
  let sweep: Chances[] = [];
  let optimal: Strategy | undefined;

  const reset = (newA = a, newB = b) => {
    tasks.cancelExperiment();
    if (newB !== b) sweep = [];
    [a, b] = [newA, newB];
    match = new Match(rules, seed);
  };
  const playerOf = async (choice: Choice, work: Work) =>
    strategyOf(choice) ?? (optimal ??= (await solve(rules, work)).strategy);
  /** Refuses first, so that an optimal player is not solved for a duel past the limit. */
  const exactPlayerOf = (choice: Choice, work: Work) => {
    checkLimit(rules, true);
    return playerOf(choice, work);
  };

  const play = (games: number) =>
    tasks.experiment(async (work) =>
      match.play(await playerOf(a, work), await playerOf(b, work), games, work),
    );
  const tryThresholds = () =>
    tasks.experiment(async ({ signal, onProgress }) => {
      const opponent = await exactPlayerOf(b, { signal, onProgress });
      while (sweep.length < rules.target) {
        sweep.push(await exactDuel(holdAt(sweep.length + 1), opponent, rules, { signal }));
        onProgress(sweep.length / rules.target);
      }
    });

  function sweepFigure(best: number) {
    return plot({
      title: say.sweepTitle(nameOf(b)),
      x: {
        label: say.threshold,
        values: sweep.map((_, index) => index + 1),
        domain: [0, rules.target],
      },
      y: { label: say.chance, format: percent, tick: roundPercent },
      series: [
        { name: say.starts, kind: 'line', tone: 'blue', values: sweep.map(({ first }) => first) },
        {
          name: say.follows,
          kind: 'dashes',
          tone: 'orange',
          values: sweep.map(({ second }) => second),
        },
      ],
      rules: best ? [{ at: best, label: say.peak(best) }] : [],
      hint: sweep.length ? undefined : say.sweepHint,
    });
  }

  const exactChances = tasks.exact(
    'duel',
    () => [a, b],
    async (work) =>
      exactDuel(await exactPlayerOf(a, work), await exactPlayerOf(b, work), rules, work),
  );

  return () => {
    const exact = exactChances();
    const { pairs, first, second, history } = match;
    const measured = pairs ? { first: first / pairs, second: second / pairs } : undefined;
    const standing = history.at(-1);
    const swept = sweep.map(overall);
    const best = swept.length < rules.target ? 0 : swept.indexOf(Math.max(...swept)) + 1;
    const kinds = ['points', 'rolls', 'keep-pace', 'optimal'] as const;
    return {
      controls: [
        html`<div class="pair">
          ${strategyPicker(say.a, a, kinds, rules, (choice) => reset(choice, b))}
          ${strategyPicker(say.b, b, kinds, rules, (choice) => reset(a, choice))}
        </div>`,
        runButtons(
          [100, 10_000, 1_000_000],
          say.play,
          play,
          button(say.sweep, tryThresholds),
          button(words.reset, () => reset()),
        ),
      ],
      findings: [
        exact && exactFinding(a, b, exact),
        standing && say.found(standing.games, standing.share, standing.low, standing.high),
        best ? say.best(best, swept[best - 1]) : '',
      ],
      readings: READINGS.map(([label, value]) => ({
        label,
        measured: measured && percent(value(measured)),
        exact: exact && percent(value(exact)),
      })),
      figures: [raceFigure(match, exact), sweepFigure(best)],
    };
  };
};
