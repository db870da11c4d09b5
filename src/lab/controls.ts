import { html } from 'lit';
import { isWhole } from '../engine/checks.js';
import { words } from './words.js';

/** With nothing to do yet, it shows as unavailable. */
export const button = (label: string, act?: (click: Event) => void, kind = '') =>
  html`<button class=${kind} aria-disabled=${!act} .textContent=${label} @click=${act}></button>`;

/** A button for each size of experiment, then any others. */
export const runButtons = (
  sizes: number[],
  label: (times: number) => string,
  run: ((times: number) => void) | undefined,
  ...others: unknown[]
) =>
  html`<div class="row">
    ${sizes.map((times) => button(label(times), run && (() => run(times)), 'primary'))} ${others}
  </div>`;

/** A whole number, by slider or typed. A typed value out of range stays put, with the reason. */
export function slider(
  label: string,
  value: number,
  [min, max]: [number, number],
  set: (value: number) => void,
) {
  const onInput = ({ target }: Event) => {
    const field = target as HTMLInputElement;
    if (isWhole(field.valueAsNumber, min, max)) set(field.valueAsNumber);
  };
  // `max` comes before `value`, or the browser clamps the value to the old range.
  return html`<div class="slider" @input=${onInput}>
    <span aria-hidden="true" .textContent=${label}></span>
    <input
      type="number"
      required
      aria-label=${label}
      min=${min}
      max=${max}
      .value=${String(value)}
    />
    <input
      type="range"
      aria-label=${words.slider(label)}
      min=${min}
      max=${max}
      .value=${String(value)}
    />
    <small .textContent=${words.between(min, max)}></small>
  </div>`;
}

/** A few rolls as little dice, with the 1s marked. */
export const rollStrip = (label: string, rolls: number[][]) =>
  html`<div class="strip" ?hidden=${!rolls.length}>
    <span .textContent=${label}></span>
    ${rolls.map(
      (dice) =>
        html`<b class=${dice.includes(1) ? 'one' : ''} .textContent=${dice.join(' ')}></b> `,
    )}
  </div>`;
