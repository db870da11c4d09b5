import { LitElement, css, html, type PropertyDeclarations } from 'lit';
import type { Solution } from '../../../src/core/engine/index.js';
import { fullRules } from '../../../src/core/engine/rules.js';
import { mapCanvas, mapKey, placeOn, scoreFrame } from '../../../src/ui/charts/map.js';
import { firstHoldsOf } from '../../../src/ui/charts/perfect-play.js';
import { chartStyles } from '../../../src/ui/charts/styles.js';
import type { Choice, Move } from '../coach/turns.js';
import type { Words } from '../words.js';
import { TARGET } from '../../../src/stored/site.js';

/** A hold that came too soon points down, and a roll too many points up. */
const mark = (move: Move, style = '') =>
  html`<svg class="mark" viewBox="0 0 12 12" .style=${style}>
    <path d=${move === 'hold' ? 'M1 2h10L6 11z' : 'M1 10h10L6 1z'} />
  </svg>`;

/** The map of perfect play, with a mark wherever the player held too soon or rolled too long. */
export class PlayMap extends LitElement {
  static override properties: PropertyDeclarations = {
    words: { attribute: false },
    perfect: { attribute: false },
    mistakes: { attribute: false },
    firstHolds: { state: true },
  };

  static override styles = [
    chartStyles,
    css`
      * {
        margin: 0;
      }
      figure {
        --unit: 1em;
      }
      figcaption {
        font-size: 0.875em;
        font-weight: 400;
      }
      .map {
        cursor: auto;
      }
      .mark {
        width: var(--size, 1em);
      }
      .mark path {
        fill: #fff;
        stroke: #000;
        stroke-width: 1.5;
      }
      .map .mark {
        position: absolute;
        transform: translate(-50%, 50%);
      }
    `,
  ];

  declare words: Words;
  declare perfect: Solution;
  declare mistakes: (Choice & { lost: number })[];
  declare private firstHolds?: Uint16Array;

  protected override async firstUpdated(): Promise<void> {
    const work = { signal: new AbortController().signal, onProgress() {} };
    this.firstHolds = await firstHoldsOf(this.perfect.strategy, fullRules(), work);
  }

  protected override render() {
    const { n, map } = this.words;
    const band = (from = 1, below?: number) =>
      below ? `${n(from)}–${n(below - 1)}` : `${n(from)}+`;
    const mapWords = { number: n, policy: { ...map, band } };
    const count = (move: Move) =>
      html`<span
        >${mark(move)}<span
          .textContent=${map[move](this.mistakes.filter((one) => one.move === move).length)}
        ></span
      ></span>`;
    const marks = this.mistakes.map(({ score, opponentScore, move, lost }) => {
      const place = `left:${placeOn(TARGET, score)}%;bottom:${placeOn(TARGET, opponentScore)}%`;
      return mark(move, `${place};--size:${Math.min(1.6, 0.8 + lost / 12)}em`);
    });
    const picture = html`<div class="map" aria-hidden="true">
      ${mapCanvas(TARGET, this.firstHolds)}${marks}
    </div>`;
    return html`<figure>
      <figcaption .textContent=${map.title}></figcaption>
      <div aria-hidden="true">
        ${mapKey(mapWords, this.firstHolds)} ${scoreFrame(mapWords, TARGET, picture)}
      </div>
      <p class="legend">${count('hold')} ${count('roll')}</p>
    </figure>`;
  }
}
