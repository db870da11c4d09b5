import { distinctFaces, type FullRules } from '../../core/engine/rules.js';
import { column } from './figure.js';
import { plot, type ChartView } from './plot.js';

/** Bars for what was measured, and flat marks for what is exact. */
export const besideExact = (
  { words }: ChartView,
  measured: (number | undefined)[],
  exact: (number | undefined)[],
  name = words.measured,
) =>
  [
    { name, kind: 'bars', tone: 'blue', values: measured },
    { name: words.exact, kind: 'marks', tone: 'ink', values: exact, isExact: true },
  ] as const;

/** How often each face came up. `counts` has one for each distinct face, and `top` fixes the axis. */
export function facesChart(
  view: ChartView,
  rules: FullRules,
  counts: number[],
  name?: string,
  top?: number,
) {
  const { words } = view;
  const faces = distinctFaces(rules.faces);
  const dice = counts.reduce((sum, count) => sum + count, 0);
  return plot(view, {
    title: words.dice.facesTitle,
    x: { label: words.dice.face, values: faces },
    y: {
      label: words.dice.shareOfDice,
      format: words.percent,
      tick: words.roundPercent,
      domain: top ? [0, top] : undefined,
    },
    series: besideExact(
      view,
      counts.map((count) => (dice ? count / dice : undefined)),
      faces.map((face) => rules.faces.filter((one) => one === face).length / rules.faces.length),
      name,
    ),
    extra: [column(words.dice.count, counts)],
  });
}
