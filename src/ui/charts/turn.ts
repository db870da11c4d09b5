import { besideExact } from './faces.js';
import { column } from './figure.js';
import { plot, type ChartView } from './plot.js';

/** What one turn banks: its exact chances, beside the `counts` of an experiment where there is one. */
export function turnChart(
  view: ChartView,
  exact?: Map<number, number>,
  counts?: Map<number, number>,
  name = view.words.exact,
) {
  const { words } = view;
  const points = [...((exact ?? counts)?.keys() ?? [])].sort((a, b) => a - b);
  const chances = points.map((banked) => exact?.get(banked));
  const tally = points.map((banked) => counts?.get(banked) ?? 0);
  const turns = tally.reduce((sum, count) => sum + count, 0);
  return plot(view, {
    title: words.turn.title,
    x: { label: words.turn.points, values: points },
    y: { label: words.turn.share, format: words.percent, tick: words.roundPercent },
    series: counts
      ? besideExact(
          view,
          tally.map((count) => (turns ? count / turns : undefined)),
          chances,
        )
      : [{ name, kind: 'bars', tone: 'blue', values: chances }],
    extra: counts && [column(words.turn.count, tally)],
  });
}
