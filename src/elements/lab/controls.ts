import { html } from 'lit';
import { effectOf, type FullRules } from '../../core/engine/rules.js';
import { button as sharedButton } from '../../ui/controls/buttons.js';
import type { Words } from './words.js';

/** A button of an activity. With no action it shows as unavailable. */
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
    ${sizes.map((times, at) => button(label(times), run && ifValid(() => run(times)), at ? 'run' : 'run primary', true))}
    ${others}
  </div>`;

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
