import { css, html } from 'lit';
import type { Figure } from '../../../ui/charts/figure.js';
import { range } from '../../../core/state/repeat.js';
import type { Words } from '../words.js';

interface Pile {
  name: string;
  /** Shown in place of the name. */
  picture?: unknown;
  things: unknown[];
}

const GROUP = 5;

/** Things in rows, in fives so that they can be counted. */
export function piles({ number, of }: Words, title: string, all: Pile[]): Figure {
  const row = ({ name, picture, things }: Pile) =>
    html`<div class="pile" role="img" aria-label=${of(name, number(things.length))}>
      ${picture ?? html`<span .textContent=${name}></span>`}
      <b .textContent=${number(things.length)}></b>
      <div>
        ${range(0, Math.ceil(things.length / GROUP) - 1).map((at) => html`<span>${things.slice(at * GROUP, (at + 1) * GROUP)}</span>`)}
      </div>
    </div>`;
  return { title, picture: all.map(row) };
}

export const pileStyles = css`
  .young {
    font-size: 1.1em;
  }
  .young .controls {
    flex-basis: 100%;
  }
  .pile {
    display: flex;
    gap: 0.6em;
    align-items: center;
    min-height: 2.7em;
    padding: 0.2em 0;
    border-top: 1px solid var(--line);
  }
  .pile > span:not(.die) {
    flex: 0 0 5em;
    font-weight: 700;
    line-height: 1.1;
  }
  .pile > .die {
    font-size: 2.2em;
  }
  .pile > b {
    flex: 0 0 1.6em;
    color: var(--accent);
    font-size: 1.5em;
    text-align: center;
  }
  .pile > div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 0.45em;
    font-size: 1.5em;
  }
  .pile > div > span {
    display: flex;
    gap: 0.1em;
  }
  .pile i {
    width: 1.7em;
    border-radius: 50%;
    background: var(--tint);
    outline: 1px solid var(--accent);
    font-size: 0.62em;
    font-style: normal;
    font-weight: 700;
    line-height: 1.7;
    text-align: center;
  }
`;
