import { ticks } from 'd3-array';
import { css, html } from 'lit';
import { linear, type Span } from './scale.js';

export interface Dot {
  value: number;
  /** The dot's tooltip, such as a pupil's name. */
  title: string;
  /** A CSS class. */
  look?: string;
}

const BINS = 30;

export const axis = (span: Span, side: 'left' | 'bottom', write: (value: number) => string) =>
  ticks(...span, 5)
    .filter(Number.isInteger)
    .map(
      (value) =>
        html`<span
          class=${side}
          .style=${`${side}:${linear(span)(value)}%`}
          .textContent=${write(value)}
        ></span>`,
    );

export const dot = ({ title, look = '' }: Dot, left: number, bottom: string) =>
  html`<i class=${look} title=${title} .style=${`left:${left}%;bottom:${bottom}`}></i>`;

/** Dots with nearly the same value are piled up, above the mean of those values. */
export function piledDots(span: Span, dots: Dot[]) {
  const across = linear(span);
  const piles: Dot[][] = [];
  for (const one of dots)
    (piles[Math.max(0, Math.min(BINS, Math.round((across(one.value) * BINS) / 100)))] ??= []).push(
      one,
    );
  const tallest = piles.reduce((most, { length }) => Math.max(most, length), 1);
  return piles.flatMap((pile) => {
    const left = Math.min(
      100,
      across(pile.reduce((sum, { value }) => sum + value, 0) / pile.length),
    );
    return pile.map((one, level) =>
      dot(one, left, `calc(0.5em + ${level} * min(0.85em, ${80 / tallest}%))`),
    );
  });
}

export const dotStyles = css`
  .chart {
    position: relative;
    flex: 1;
    margin: 0.8em 1.2em 1.5em 2.4em;
    border: solid var(--soft);
    border-width: 0 0 1px 1px;
  }
  .chart.dots {
    border-left: 0;
  }
  .chart > * {
    position: absolute;
  }
  .chart span {
    font-size: 0.8em;
    white-space: nowrap;
  }
  .chart .left {
    top: 100%;
    transform: translateX(-50%);
  }
  .chart .bottom {
    right: calc(100% + 0.4em);
    transform: translateY(50%);
  }
  .chart i {
    width: 0.8em;
    height: 0.8em;
    border: 1px solid var(--paper);
    border-radius: 50%;
    background: var(--accent);
    transform: translate(-50%, 50%);
    forced-color-adjust: none;
  }
  .chart .computer {
    border-radius: 0;
    background: var(--ink);
  }
`;
