import { ticks } from 'd3-array';
import { html } from 'lit';
import { linear, rounded, type Span } from '../../charts/scale.js';
import { expectation, type Result } from '../results.js';
import type { Setup } from '../settings.js';
import type { Words } from '../words.js';

/** A finished game, for drawing. */
export interface Outcome {
  setup: Setup;
  words: Words;
  names: string[];
  results: Result[];
}

const BINS = 30;
const CURVE_POINTS = 60;

const spanOf = (values: number[]) => rounded([0, Math.max(5, ...values)]);

const axis = ({ words }: Outcome, span: Span, side: string) =>
  ticks(...span, 5).map(
    (value) =>
      html`<span
        class=${side}
        .style=${`${side}:${linear(span)(value)}%`}
        .textContent=${words.n(value)}
      ></span>`,
  );

const dot = ({ setup, names }: Outcome, seat: number, left: number, bottom: string) =>
  html`<i
    class=${setup.seats[seat].strategy ? 'computer' : ''}
    title=${names[seat]}
    .style=${`left:${left}%;bottom:${bottom}`}
  ></i>`;

/** The ranking's table is the text equivalent of both charts. */
export function dotPlot(outcome: Outcome) {
  const { results } = outcome;
  const scores = spanOf(results.map(({ score }) => score));
  const across = linear(scores);
  const heights = new Map<number, number>();
  const stacked = results.map(({ seat, score }) => {
    const bin = Math.round((across(score) * BINS) / 100);
    const level = heights.get(bin) ?? 0;
    heights.set(bin, level + 1);
    return { seat, bin, level };
  });
  const tallest = Math.max(...heights.values());
  return html`<figure part="chart">
    <figcaption .textContent=${outcome.words.scoresTitle}></figcaption>
    <div class="chart dots" dir="ltr" aria-hidden="true">
      ${axis(outcome, scores, 'left')}
      ${stacked.map(({ seat, bin, level }) =>
        dot(
          outcome,
          seat,
          (100 * bin) / BINS,
          `calc(0.5em + ${level} * min(0.85em, ${90 / tallest}%))`,
        ),
      )}
    </div>
  </figure>`;
}

export function sittingPlot(outcome: Outcome) {
  const { setup, words, results } = outcome;
  const sitters = results.filter(({ usual }) => usual);
  const sittings = spanOf(sitters.map(({ usual }) => 1.25 * usual!));
  const [, widest] = sittings;
  const expectedAt = expectation(setup);
  const totals = Array.from({ length: CURVE_POINTS }, (_, n) =>
    Math.ceil(((n + 1) * widest) / CURVE_POINTS),
  );
  const curve = [...new Set(totals)].map((total) => [total, expectedAt(total)]);
  const scores = spanOf([...sitters.map(({ score }) => score), ...curve.map(([, mean]) => mean)]);
  const [across, up] = [sittings, scores].map(linear);
  return html`<figure part="chart">
    <figcaption .textContent=${words.habitsTitle}></figcaption>
    <div class="chart" dir="ltr" aria-hidden="true">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path
          d="M${curve.map(([total, mean]) => `${across(total)} ${100 - up(mean)}`).join(' ')}"
        />
      </svg>
      ${axis(outcome, sittings, 'left')} ${axis(outcome, scores, 'bottom')}
      ${sitters.map(({ seat, usual, score }) => dot(outcome, seat, across(usual!), `${up(score)}%`))}
    </div>
    <p .textContent=${words.exactLine}></p>
  </figure>`;
}
