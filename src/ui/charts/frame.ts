import { html } from 'lit';

interface Tick {
  /** Percent from the left, or from the top. */
  at: number;
  text: string;
}

interface Ruler {
  label: string;
  ticks: Tick[];
}

/**
 * Axes around a picture. Their text is HTML, placed in percentages, so it keeps its size at any
 * width with nothing to measure. `.style` goes through CSSOM, which a strict CSP allows.
 */
export function frame(x: Ruler, y: Ruler, picture: unknown) {
  const ticks = (side: string, { ticks }: Ruler) =>
    ticks.map(
      ({ at, text }) => html`<span .style=${`${side}:${at}%`} .textContent=${text}></span>`,
    );
  return html`<div class="frame" dir="ltr">
    <p class="y-label" dir="auto" .textContent=${y.label}></p>
    <div class="y-ticks" aria-hidden="true">${ticks('top', y)}</div>
    <div class="picture">${picture}</div>
    <div class="x-ticks" aria-hidden="true">${ticks('left', x)}</div>
    <p class="x-label" dir="auto" .textContent=${x.label}></p>
  </div>`;
}

export const legend = (keys: { name: string; look: string }[]) =>
  html`<p class="legend">
    ${keys.map(
      ({ name, look }) =>
        html`<span><i class=${look}></i><span .textContent=${name}></span></span>`,
    )}
  </p>`;
