import { html } from 'lit';
import { isWhole } from '../engine/checks.js';
import { effectOf, type FullRules } from '../engine/rules.js';
import { button as sharedButton } from '../ui/buttons.js';
import type { Words } from './words.js';

/** With nothing to do yet, it shows as unavailable. */
export const button = (label: string, act?: (click: Event) => void, look = '', repeats = false) =>
  sharedButton({ label, look, repeats, enabled: !!act, act: (click) => act?.(click) });

/** A number that was typed out of range must not run as the last one that was in range. */
export const ifValid = (act: () => void) => (click: Event) => {
  const invalid = (click.target as Element)
    .closest('.controls, .lesson')!
    .querySelector<HTMLElement>('input:invalid');
  if (invalid) invalid.focus();
  else act();
};

/** A button for each size of experiment, then any others. */
export const runButtons = (
  sizes: number[],
  label: (times: number) => string,
  run: ((times: number) => void) | undefined,
  ...others: unknown[]
) =>
  html`<div class="row">
    ${sizes.map((times) => button(label(times), run && ifValid(() => run(times)), 'primary', true))}
    ${others}
  </div>`;

/** A whole number, by slider or typed. A typed value out of range stays put, with the reason. */
export function slider(
  words: Words,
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

/** A few rolls as little dice, with the busts marked. */
export const rollStrip = ({ number }: Words, rules: FullRules, label: string, rolls: number[][]) =>
  html`<div class="strip" ?hidden=${!rolls.length}>
    <span .textContent=${label}></span>
    ${rolls.map(
      (dice) =>
        html`<b
          class=${typeof effectOf(rules, dice) === 'number' ? '' : 'bust'}
          .textContent=${dice.map(number).join(' ')}
        ></b> `,
    )}
  </div>`;
