import { plot } from '../../../ui/charts/plot.js';
import { percent } from '../scoring.js';
import type { Training } from './training.js';
import { words } from '../page-words.js';

/** What the chart keeps of a training run. */
type Curve = Pick<Training, 'name' | 'curve'>;

/** The look of each run, newest first. Neighbours differ in more than colour. */
const LOOKS = [
  { kind: 'line', tone: 'blue' },
  { kind: 'dashes', tone: 'orange' },
  { kind: 'dots', tone: 'blue' },
  { kind: 'line', tone: 'orange' },
  { kind: 'dashes', tone: 'blue' },
] as const;

/** Plots the runs, which come newest first, under a line at the best possible chance of winning. */
export function curveChart(allRuns: Curve[], bestChance?: number) {
  const runs = allRuns.slice(0, LOOKS.length);
  const counts = [...new Set(runs.flatMap(({ curve }) => [...curve.keys()]))].sort((a, b) => a - b);
  const best = bestChance ?? 1;
  const lowest = Math.min(0.9 * best, ...runs.flatMap(({ curve }) => [...curve.values()]));
  const xs = counts.length > 1 ? counts : [...new Set([1, ...counts, 100])];
  return plot(
    { words, revealed: true },
    {
      title: words.learn.curve,
      x: { label: words.learn.gamesOrSweeps, values: xs, log: true },
      y: {
        label: words.learn.chance,
        format: percent,
        tick: words.roundPercent,
        domain: [lowest, best],
      },
      series: [
        ...runs.map(({ name, curve }, at) => ({
          name,
          ...LOOKS[at],
          values: xs.map((count) => curve.get(count)),
        })),
        {
          name: words.learn.best,
          kind: 'dashes',
          tone: 'ink',
          values: xs.map(() => bestChance),
        },
      ],
    },
  );
}
