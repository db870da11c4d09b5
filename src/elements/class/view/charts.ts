import { html } from 'lit';
import { axis, dot, piledDots } from '../../../ui/charts/dots.js';
import { linear, rounded } from '../../../ui/charts/scale.js';
import type { Setup } from '../settings.js';
import { expectation } from '../term/expectation.js';
import type { Result } from '../term/results.js';
import type { Words } from '../words.js';

/** A finished game, for drawing. */
export interface FinishedGame {
  setup: Setup;
  words: Words;
  names: string[];
  results: Result[];
}

const CURVE_POINTS = 60;

const spanOf = (values: number[]) => rounded([0, Math.max(5, ...values)]);

const dotOf = ({ setup, names }: FinishedGame, seat: number, value: number) => ({
  value,
  title: names[seat],
  look: setup.seats[seat].strategy ? 'computer' : '',
});

/** The ranking's table is the text equivalent of both charts. */
export function dotPlot(outcome: FinishedGame) {
  const { results } = outcome;
  const scores = spanOf(results.map(({ score }) => score));
  return html`<figure part="chart">
    <figcaption .textContent=${outcome.words.scoresTitle}></figcaption>
    <div class="chart dots" dir="ltr" aria-hidden="true">
      ${axis(scores, 'left', outcome.words.n)}
      ${piledDots(
        scores,
        results.map(({ seat, score }) => dotOf(outcome, seat, score)),
      )}
    </div>
  </figure>`;
}

export function sittingPlot(outcome: FinishedGame) {
  const { setup, words, results } = outcome;
  const sitters = results.filter(({ usual }) => usual);
  const sittings = spanOf(sitters.map(({ usual }) => 1.25 * usual!.total));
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
      ${axis(sittings, 'left', outcome.words.n)} ${axis(scores, 'bottom', outcome.words.n)}
      ${sitters.map(({ seat, usual, score }) => dot({ ...dotOf(outcome, seat, score), ...(usual!.isAtLeast && { look: 'at-least' }) }, across(usual!.total), `${up(score)}%`))}
    </div>
    <p
      .textContent=${`${words.exactLine} ${sitters.some(({ usual }) => usual!.isAtLeast) ? words.atLeastMark : ''}`}
    ></p>
  </figure>`;
}
