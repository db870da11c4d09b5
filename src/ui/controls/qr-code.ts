import { css, html } from 'lit';
import { encode } from 'uqr';

/** The most characters of a link that a phone can still read from across a room. */
export const LONGEST_QR_LINK = 1500;

/** It is black on white in every theme, as cameras expect. */
export function qrCode(text: string, label: string) {
  const { size, data } = encode(text, { ecc: 'L', border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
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
