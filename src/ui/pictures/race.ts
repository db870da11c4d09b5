import { css, html } from 'lit';
import { mildPig } from '../controls/mild-pig.js';

export interface Racer {
  letter: string;
  name?: string;
  /** Its share of the wins, which is how far it has come. */
  share?: number;
  /** What is written behind it, such as its wins. */
  text?: string;
}

/** Two pigs in their colours. Each runs as far as its share of the wins, past a line at one half. */
export function race(racers: [Racer, Racer]) {
  const lane = ({ letter, name, share, text }: Racer, at: number) => {
    const lead = Math.sign(Number(((share ?? 0.5) - 0.5).toFixed(9)));
    const tone = at ? 'orange' : 'blue';
    return html`<div class="lane">
      <p dir="auto" .textContent=${name ?? ''}></p>
      <div .style=${`--share:${share ?? 0}`}>
        <i class=${tone}></i>
        <span class="racer">
          ${mildPig((['uneasy', 'calm', 'pleased'] as const)[lead + 1])}
          <span class="bib ${tone}"><b .textContent=${letter}></b></span>
        </span>
        <b class="wins" .textContent=${text ?? ''}></b>
      </div>
    </div>`;
  };
  return html`<div class="race" dir="ltr" aria-hidden="true">${racers.map(lane)}</div>`;
}

export const raceStyles = css`
  .race {
    --racer: calc(3 * var(--size));
    display: grid;
    flex: 1;
    align-content: space-evenly;
    min-height: 0;
  }
  .lane p {
    font-size: 0.875em;
    font-weight: 700;
    text-align: left;
  }
  .lane > div {
    --at: calc(var(--share) * (100% - var(--racer)));
    position: relative;
    height: var(--racer);
    border-radius: calc(var(--racer) / 2);
    background:
      linear-gradient(#8888 60%, #0000 0) 50% / 2px 0.6em repeat-y,
      #8882;
  }
  .lane > div > * {
    position: absolute;
  }
  .lane i {
    inset: 22% auto 22% 0.4em;
    width: calc(var(--at) + var(--racer) / 3);
    border-radius: 1em;
    background: currentColor;
    forced-color-adjust: none;
  }
  .racer {
    left: var(--at);
    width: var(--racer);
    height: var(--racer);
  }
  .bib {
    position: absolute;
    right: -0.3em;
    bottom: -0.1em;
    width: 1.5em;
    border: 3px solid;
    border-radius: 50%;
    background: #fff;
    font-size: 0.875em;
    line-height: calc(1.5em - 6px);
    text-align: center;
  }
  .bib b {
    color: #2b1d24;
  }
  .wins {
    right: 0.8em;
    bottom: 100%;
  }
  @media (prefers-reduced-motion: no-preference) {
    .lane i,
    .racer {
      transition: 0.6s ease-out;
      transition-property: left, width;
    }
  }
`;
