import { html, svg } from 'lit';
import type { Scene } from './scene.js';

/** The pips of each face, as cells of a three by three grid. */
const PIPS = ['', '4', '26', '246', '0268', '02468', '023568'];

const pig = svg`<path class="pig" d="M17 38 13 11l26 8a38 38 0 0 1 22 0l26-8-4 27a38 36 0 1 1-66 0" />
  <rect x="32" y="53" width="36" height="25" rx="12" /><path class="dots" d="M35 44h0M65 44h0M44 64v3M56 64v3" />`;

const car = svg`<path class="body" d="M3 78V58q0-9 11-11l11-23q2-4 7-4h32q5 0 8 4l13 23q12 2 12 11v20z" />
  <path class="wheels" d="M25 79h0M75 79h0" />`;

/** A face as a die or a car, or the pig when there is no face to show. */
export function picture({ controller: { settings }, words }: Scene, face?: number) {
  const isCar = settings.variant === 'carpool';
  const numerals = isCar || Math.max(...settings.rules.faces) >= PIPS.length;
  const pips = () =>
    [...PIPS[face!]].map(
      (cell) => `M${28 + 22 * (+cell % 3)} ${28 + 22 * Math.floor(+cell / 3)}h0`,
    );
  return html`<svg viewBox="0 0 100 100" aria-hidden="true" class=${face === 1 ? 'one' : ''}>
    ${
      face
        ? [
            isCar ? car : svg`<rect class="body" x="4" y="4" width="92" height="92" rx="20" />`,
            numerals
              ? svg`<text x="50" y="65" .textContent=${words.n(face)} />`
              : svg`<path class="pips" d=${pips().join('')} />`,
          ]
        : pig
    }
  </svg>`;
}
