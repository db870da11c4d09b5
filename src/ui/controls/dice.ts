import { css, html, svg } from 'lit';
import { bustOf, type FullRules } from '../../core/engine/rules.js';
import { PRESETS, type Variant } from '../../core/settings/variants.js';

/** How a face is drawn. */
export type DieKind = 'pips' | 'numeral' | 'car' | 'coin';

/** The pips of each face, as cells of a three by three grid. */
export const PIPS = ['', '4', '26', '246', '0268', '02468', '023568'];

/** A face of the dice in play, with its numeral as `write` gives it. */
export function dieFor(
  { variant, rules }: { variant: Variant; rules: FullRules },
  face: number | undefined,
  write: (face: number) => string,
): Die {
  const kind =
    PRESETS[variant].picture ?? (Math.max(...rules.faces) < PIPS.length ? 'pips' : 'numeral');
  return { kind, face, text: write(face ?? 0), busts: face === bustOf(rules) };
}

export interface Die {
  kind: DieKind;
  /** The face to show. With none, the die shows the pig's snout. */
  face?: number;
  /** The face as it is written in the language. */
  text: string;
  busts: boolean;
  /** Set if it shows its `text`, and no picture. */
  isPlain?: boolean;
}

const snout = svg`<rect class="snout" x="20" y="28" width="60" height="44" rx="22" />
  <path stroke-width="10" d="M40 45v10M60 45v10" />`;

const car = svg`<path stroke-width="4" d="M10 72V56q0-7 9-9l9-20q2-4 7-4h28q5 0 7 4l11 20q9 2 9 9v16z" />
  <path stroke-width="15" d="M28 75h0M72 75h0" />`;

const tail = svg`<path stroke-width="8" d="M24 66q30 8 36-16a12 12 0 0 0-23-6q-2 16 18 16 16-1 22-20" />`;

function marksOf({ kind, face, text, isPlain }: Die) {
  const numeral = svg`<text x="50" y=${kind === 'car' ? 63 : 67} .textContent=${text} />`;
  if (isPlain) return numeral;
  if (face === undefined) return snout;
  if (kind === 'coin' && face >= 0) return face ? snout : tail;
  if (kind === 'pips' && face > 0) {
    const pips = [...PIPS[face]].map(Number);
    const path = pips.map((cell) => `M${26 + 24 * (cell % 3)} ${26 + 24 * Math.floor(cell / 3)}h0`);
    return svg`<path stroke-width=${face === 1 ? 26 : 18} d=${path.join('')} />`;
  }
  return kind === 'car' ? [car, numeral] : numeral;
}

/** It fills a square whose side is the font size. Every one has the parts that restyle a face. */
export function die(shown: Die, part = 'small-die') {
  const parts = shown.face === undefined ? part : `${part} face-${shown.face}`;
  return html`<span class="die ${shown.kind} ${shown.busts ? 'busts' : ''}" part=${parts}>
    <svg part="pips" viewBox="0 0 100 100" aria-hidden="true">${marksOf(shown)}</svg>
  </span>`;
}

/** A die uses only a background and a text colour, which extensions that darken a page know how to swap. */
export const dieStyles = css`
  .die {
    display: block;
    flex: none;
    width: 1em;
    height: 1em;
    border-radius: 22%;
    background-color: var(--pig-die, #fff);
    box-shadow:
      inset 0 -0.06em #00000014,
      0 0 0 max(1px, 0.012em) #8886,
      0 0.06em 0.12em #0003;
    color: var(--pig-pips, #2b1d24);
  }
  .die.coin {
    border-radius: 50%;
    background-color: var(--pig-die, #ffd970);
  }
  .die.busts {
    color: var(--pig-pips, #c4162a);
  }
  .die svg {
    display: block;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .die text {
    fill: currentColor;
    stroke: none;
    font-size: 48px;
    font-weight: 700;
    text-anchor: middle;
  }
  .die.car text {
    font-size: 38px;
  }
  .snout {
    fill: #ff9dbd99;
    stroke: none;
  }
  @keyframes appear {
    from {
      opacity: 0.2;
    }
  }
  @keyframes tumble {
    from {
      transform: translateY(-0.2em) rotate(-200deg) scale(0.6);
    }
  }
  .thrown .die {
    animation: appear 0.4s ease-out;
  }
  @media (prefers-reduced-motion: no-preference) {
    .thrown .die {
      animation-name: tumble;
    }
  }
  @media (forced-colors) {
    .die {
      outline: 2px solid;
      outline-offset: -2px;
    }
  }
`;
