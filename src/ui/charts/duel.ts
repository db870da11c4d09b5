import { css, html } from 'lit';
import type { Chances } from '../../core/engine/duel.js';
import { column, type Figure } from './figure.js';
import { legend } from './frame.js';
import type { ChartWords } from './words.js';

/** How the games divide between A and B, when each starts. */
export function duelChart(
  words: ChartWords,
  a: string,
  b: string,
  { first, second }: Chances,
): Figure {
  const names = [words.of('A', a), words.of('B', b)];
  const rows = [words.duel.starts, words.duel.follows];
  const shares = [first, second];
  const bar = (share: number, row: number) =>
    html`<div class="split">
      <p>
        <b .textContent=${words.percent(share)}></b>
        <span dir="auto" .textContent=${rows[row]}></span>
        <b .textContent=${words.percent(1 - share)}></b>
      </p>
      <div>
        <i class="blue" .style=${`width:${100 * share}%`}></i><i class="orange striped"></i>
      </div>
    </div>`;
  return {
    title: words.duel.question,
    picture: [
      legend([
        { name: names[0], look: 'blue' },
        { name: names[1], look: 'orange striped' },
      ]),
      html`<div class="splits" dir="ltr">${shares.map(bar)}</div>`,
    ],
    data: () => ({
      rows: rows.length,
      columns: [
        { name: words.duel.games, at: (row) => rows[row] },
        column(names[0], shares, words.percent),
        column(
          names[1],
          shares.map((share) => 1 - share),
          words.percent,
        ),
      ],
    }),
  };
}

export const duelStyles = css`
  .splits {
    display: grid;
    flex: 1;
    align-content: space-evenly;
  }
  .split p {
    display: flex;
    justify-content: space-between;
  }
  .split > div {
    position: relative;
    display: flex;
    gap: 2px;
    height: 1.7em;
    margin-top: 0.2em;
  }
  /* Half of the games. */
  .split > div::after {
    content: '';
    position: absolute;
    inset: -0.2em 50%;
    border-left: 2px dashed;
    margin-left: -1px;
  }
  .split i {
    border-radius: 0.2em;
    background: currentColor;
    forced-color-adjust: none;
  }
  .split .striped {
    flex: 1;
  }
  .card i.striped {
    background: repeating-linear-gradient(-45deg, currentColor 0 5px, #0000 0 7px);
  }
`;
