import { max, min } from 'd3-array';
import { html } from 'lit';
import type { Words } from '../words.js';

/** How far across the chart a position is, as a percentage. */
export const across = (chances: number[], index: number) => (100 * index) / (chances.length - 1);

/** The chance of winning at every move of a game. `over` is drawn on top of the line. */
export function chanceChart(words: Words, chances: number[], over: unknown = '') {
  const line = chances
    .map((chance, index) => `${across(chances, index)} ${100 - 100 * chance}`)
    .join(' ');
  const inPlay = chances.slice(0, -1);
  const [first, low, high] = [inPlay[0], min(inPlay)!, max(inPlay)!].map((one) =>
    words.percent(one),
  );
  return html`<div class="chances" dir="ltr">
    ${[1, 0.5, 0].map((chance) => html`<span aria-hidden="true" .textContent=${words.wholePercent(chance)}></span>`)}
    <div>
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label=${words.chanceWent(first, low, high)}
      >
        <path class="area" d="M0 50 ${line}V50" />
        <path class="even" d="M0 50h100" />
        <path d="M${line}" />
      </svg>
      ${over}
    </div>
  </div>`;
}
