import { ticks } from 'd3-array';
import { html, svg } from 'lit';
import { column, type Column, type Figure } from './figure.js';
import { frame, legend } from './frame.js';
import { linear, logarithmic, rounded, type Scale, type Span } from './scale.js';
import type { ChartWords } from './words.js';

type Values = readonly (number | undefined)[];

/** Each kind has a shape of its own, so colour is never the only signal. */
export interface Series {
  name: string;
  kind: 'bars' | 'marks' | 'line' | 'dashes' | 'dots' | 'band' | 'shade';
  tone: 'blue' | 'orange' | 'ink';
  /** For a `band`, its lower edge. For `shade`, 1 where it is shaded and 0 elsewhere. */
  values: Values;
  upper?: Values;
  /** It is left out until the answer is revealed. */
  isExact?: boolean;
}

interface Plot {
  title: string;
  x: { label: string; values: number[]; domain?: [number, number]; log?: boolean };
  y: {
    label: string;
    /** For the table, and for the axis. */
    format(value: number): string;
    tick?(value: number): string;
    /** By default, from 0 to the highest value. */
    domain?: [number, number];
  };
  series: readonly Series[];
  /** Upright lines. A `label` on the chart points something out. A `name` in the legend is a control's. */
  rules?: { at: number; label?: string; name?: string }[];
  /** Shown while there is nothing to draw. */
  hint?: string;
  /** What the data is of, for a table or a file that leaves the page. */
  about?: string;
  /** Columns that the table has and the picture does not. */
  extra?: Column[];
}

export interface ChartView {
  words: ChartWords;
  /** While this is false, nothing exact is drawn. */
  revealed: boolean;
}

export function plot({ words, revealed }: ChartView, whole: Plot): Figure {
  const spec = { ...whole, series: whole.series.filter(({ isExact }) => revealed || !isExact) };
  const { title, x, y, series, rules = [], hint, extra = [] } = spec;
  const across = xScale(words, spec);
  const measured = series.filter(({ kind }) => kind !== 'shade');
  const values = measured.flatMap(({ values }) => values).filter((value) => value !== undefined);
  const heights = rounded(y.domain ?? extent(values));
  const up: Scale = (value) => Math.max(0, Math.min(100, 100 - linear(heights)(value)));
  const yTicks = ticks(...heights, 5).map((value) => ({
    at: up(value),
    text: (y.tick ?? words.number)(value),
  }));

  const picture = html`<svg
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      role="img"
      aria-label=${[`${title}.`, ...series.map((one) => inASentence(words, spec, one))].join(' ').trim()}
    >
      <path class="grid" d=${yTicks.map(({ at }) => `M0 ${at}h100`).join('')} />
      ${series.map(
        (one) =>
          svg`<path class="${one.kind} ${one.tone}" d=${pathOf(one, x.values, across.scale, up)} />`,
      )}
      ${rules.map(
        ({ at, label }) =>
          svg`<path class=${label ? 'note' : 'cursor'} d="M${across.scale(at)} 0v100" />`,
      )}
    </svg>
    ${rules.map(({ at, label }) =>
      label
        ? html`<b class="note" .style=${`--at:${across.scale(at)}%`} .textContent=${label}></b>`
        : '',
    )}
    ${hint ? html`<p class="hint" dir="auto" .textContent=${hint}></p>` : ''}`;

  return {
    title,
    picture: [
      legend([
        ...series.map(({ name, kind, tone }) => ({ name, look: `${kind} ${tone}` })),
        ...rules.flatMap(({ name }) => (name ? { name, look: 'cursor' } : [])),
      ]),
      frame({ label: x.label, ticks: across.ticks }, { label: y.label, ticks: yTicks }, picture),
    ],
    data: () => ({
      rows: x.values.length,
      columns: [
        column(x.label, x.values),
        ...series.flatMap((one) => columnsOf(words, one, y.format, spec.about)),
        ...extra,
      ],
    }),
  };
}

/** For a screen reader: where a series is lowest and highest. */
function inASentence(
  { chart, number }: ChartWords,
  { x, y }: Plot,
  { name, kind, values }: Series,
): string {
  const known = values.filter((value) => value !== undefined);
  if (!known.length || kind === 'shade' || kind === 'band') return '';
  const [low, high] = [Math.min, Math.max].map((pick) => known.reduce((a, b) => pick(a, b)));
  if (y.format(low) === y.format(high)) return chart.level(name, y.format(low));
  const place = (value: number) => number(x.values[values.indexOf(value)]);
  return chart.range(name, y.format(low), place(low), y.format(high), place(high));
}

function extent(values: number[]): [number, number] {
  const low = values.reduce((least, value) => Math.min(least, value), 0);
  return [low, values.reduce((most, value) => Math.max(most, value), 0) || 1];
}

function xScale({ compact, number }: ChartWords, { x, series }: Plot) {
  const [first, last] = x.domain ?? [x.values[0] ?? 0, x.values.at(-1) ?? 1];
  const margin = first === last || series.some(({ kind }) => kind === 'bars') ? 0.7 : 0;
  const span: Span = [first - margin, last + margin];
  const scale = (x.log ? logarithmic : linear)(span);
  const values = x.log
    ? ticks(Math.log10(first), Math.log10(last), 9)
        .filter(Number.isInteger)
        .map((power) => 10 ** power)
    : ticks(...span, last - first < 9 ? 9 : 5).filter(Number.isInteger);
  return {
    scale,
    ticks: values.map((value) => ({ at: scale(value), text: (x.log ? compact : number)(value) })),
  };
}

function pathOf({ kind, values, upper }: Series, xs: number[], across: Scale, up: Scale): string {
  const points = xs
    .map((x, index) => ({ x, y: values[index], top: upper?.[index] }))
    .filter((point): point is { x: number; y: number; top: number } => point.y !== undefined);
  const unit = across(2) - across(1);
  // A bar has a least width, so that it can be seen among thousands.
  const width = (share: number) => Math.max(0.5, share * unit);
  const box = (x: number, share: number, top: number, bottom: number) =>
    `M${across(x) - width(share) / 2} ${bottom}V${top}h${width(share)}V${bottom}z`;
  const each = (draw: (x: number, y: number) => string) =>
    points.map(({ x, y }) => draw(x, y)).join('');
  const through = (edge: 'y' | 'top') =>
    points.map((point) => `${across(point.x)} ${up(point[edge])}`);
  const path = (corners: string[]) => (corners.length ? `M${corners.join('L')}` : '');

  switch (kind) {
    case 'bars':
      return each((x, y) => (y ? box(x, 0.7, up(y), up(0)) : ''));
    case 'marks':
      return each((x, y) => (y ? `M${across(x) - width(0.9) / 2} ${up(y)}h${width(0.9)}` : ''));
    case 'shade':
      return each((x, y) => (y ? box(x, 1, 0, 100) : ''));
    case 'band':
      return path([...through('y'), ...through('top').reverse()]);
    default:
      return path(through('y'));
  }
}

function columnsOf(
  words: ChartWords,
  series: Series,
  format: Column['format'],
  about?: string,
): Column[] {
  const { kind, values, upper } = series;
  const name = about ? `${series.name} (${about})` : series.name;
  if (!upper) return [column(name, values, kind === 'shade' ? words.yesOrNo : format)];
  return [column(words.low(name), values, format), column(words.high(name), upper, format)];
}
