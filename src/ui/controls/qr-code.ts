import { correction, generate } from 'lean-qr/nano';
import { css, html } from 'lit';

/** The most characters of a link that a phone can still read from across a room. */
export const LONGEST_QR_LINK = 1500;

/** A reader needs this many blank squares around the code. */
const MARGIN = 4;

/** It is black on white in every theme, as cameras expect. */
export function qrCode(text: string, label: string) {
  const code = generate(text, { minCorrectionLevel: correction.L });
  const size = code.size + 2 * MARGIN;
  const squares = Array.from({ length: size * size }, (_, at) => {
    const [x, y] = [at % size, Math.floor(at / size)];
    return code.get(x - MARGIN, y - MARGIN) ? `M${x} ${y}h1v1h-1z` : '';
  });
  return html`<svg
    class="qr-code"
    role="img"
    aria-label=${label}
    viewBox="0 0 ${size} ${size}"
    shape-rendering="crispEdges"
  >
    <path fill="#fff" d="M0 0h${size}v${size}H0z" />
    <path fill="#000" d=${squares.join('')} />
  </svg>`;
}

export const qrCodeStyles = css`
  .qr-code {
    display: block;
    width: min(100%, 70vh);
    margin-inline: auto;
    border-radius: 0.6em;
    forced-color-adjust: none;
  }
`;
