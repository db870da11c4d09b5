import { max } from 'd3-array';
import { css, html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { range } from '../../core/state/repeat.js';
import type { ChartWords } from '../charts/words.js';

export interface Pile {
  name: string;
  /** It stands under the pile in place of the name. */
  sign?: unknown;
  /** What the pile is made of. With none, it is made of flat chips. */
  thing?: unknown;
  /** A CSS class for the chips' colour. */
  tone?: string;
  count: number;
  /** It is written over the pile in place of the count. */
  text?: string;
  /** The count that theory expects, which is drawn as a flat mark. */
  expected?: number;
  /** Whether the latest thing fell on this pile. */
  isLatest?: boolean;
}

/** More piles than this do not fit side by side on a phone. */
export const MOST_PILES = 13;

/** A taller pile is drawn with this many things, as nobody would count more. */
const MOST_LAYERS = 14;

/**
 * Things in piles, side by side. They stand on each other while there is room, and then close up, so
 * a few rolls can be counted and many become a bar chart. A new `drop` makes the latest thing fall.
 */
export function piles(words: ChartWords, all: Pile[], drop?: unknown) {
  const tallest = max(all, ({ count, expected = 0 }) => Math.max(count, expected)) || 1;
  const heightOf = (count: number) => `calc(${count} * min(var(--step), ${100 / tallest}%))`;
  const textOf = ({ text, count }: Pile) => text ?? words.number(count);

  function stack({ count, thing, isLatest }: Pile) {
    const layers = Math.min(MOST_LAYERS, Math.ceil(count));
    const layer = (at: number, look = '') =>
      html`<i class=${look} .style=${`--level:${layers > 1 ? at / (layers - 1) : 0}`}>${thing}</i>`;
    if (!isLatest || !layers) return range(0, layers - 1).map((at) => layer(at));
    return [range(0, layers - 2).map((at) => layer(at)), keyed(drop, layer(layers - 1, 'falls'))];
  }

  return html`<div
    class=${all.length > 7 ? 'piles many' : 'piles'}
    dir="ltr"
    role="img"
    aria-label=${all.map((pile) => `${words.of(pile.name, textOf(pile))}.`).join(' ')}
  >
    ${all.map(
      (pile) =>
        html`<div class="pile ${pile.thing ? 'of-things' : 'of-chips'}">
          <div class="room">
            <div class="stack ${pile.tone ?? ''}" .style=${`height:${heightOf(pile.count)}`}>
              ${stack(pile)}
            </div>
            ${pile.expected === undefined ? '' : html`<s .style=${`bottom:${heightOf(pile.expected)}`}></s>`}
            <b
              .style=${`bottom:max(${pile.thing && pile.count ? 'var(--step)' : '0%'}, ${heightOf(Math.max(pile.count, pile.expected ?? 0))})`}
              .textContent=${textOf(pile)}
            ></b>
          </div>
          <div class="sign">
            ${pile.sign ?? html`<span dir="auto" .textContent=${pile.name}></span>`}
          </div>
        </div>`,
    )}
  </div>`;
}

export const pileStyles = css`
  .piles {
    --thing: calc(1.7 * var(--size));
    display: flex;
    flex: 1;
    justify-content: center;
    min-height: 0;
  }
  .piles.many {
    --thing: calc(1.15 * var(--size));
    font-size: 0.75em;
  }
  .pile {
    --step: var(--thing);
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    min-width: 0;
    max-width: 12em;
    text-align: center;
  }
  .of-chips {
    --step: calc(0.6 * var(--size));
  }
  .pile .room {
    position: relative;
    flex: 1;
    margin-top: 1.3em;
    border-bottom: 2px solid var(--soft);
  }
  .room > * {
    position: absolute;
    inset: auto 0 0;
  }
  .room > b {
    font-size: 0.875em;
    white-space: nowrap;
  }
  .room > s {
    inset-inline: 8%;
    border-top: 2px solid var(--ink);
    margin-bottom: -1px;
  }
  .stack i {
    position: absolute;
    bottom: calc(max(0%, 100% - var(--step)) * var(--level));
    left: calc(50% - var(--thing) / 2);
    font-size: var(--thing);
  }
  .stack .die {
    box-shadow: 0 0 0 1px #8a8085;
  }
  .of-chips i {
    left: 18%;
    width: 64%;
    height: min(100%, var(--step));
    border-radius: 0.2em;
    background: currentColor;
    box-shadow: inset 0 -2px #0004;
    forced-color-adjust: none;
  }
  /* Behind its few chips, a tall pile is solid. */
  .of-chips .stack {
    background: linear-gradient(currentColor 0 0) 50% / 60% 100% no-repeat;
    forced-color-adjust: none;
  }
  .sign {
    display: flex;
    justify-content: center;
    padding-top: 0.25em;
    font-weight: 700;
    line-height: 1.15;
  }
  .sign .die {
    font-size: calc(0.8 * var(--thing));
  }
  /* A sign is faint, so that nobody counts it with its pile. */
  .pile .sign .die {
    box-shadow: none;
    background: none;
    color: var(--soft);
    outline: 1px dashed;
    outline-offset: -1px;
  }
  .side-by-side .piles {
    flex: 1.7 1 0;
    font-size: 0.8em;
  }
  .side-by-side .pile .sign {
    height: 2.6em;
  }
  @keyframes fall {
    from {
      opacity: 0;
      transform: translateY(calc(-5 * var(--size)));
    }
    20% {
      opacity: 1;
    }
  }
  @media (prefers-reduced-motion: no-preference) {
    .falls {
      animation: fall 0.35s ease-in var(--wait, 0.2s) backwards;
    }
  }
`;
