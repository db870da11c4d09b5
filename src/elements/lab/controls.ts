import { html } from 'lit';
import { button as sharedButton } from '../../ui/controls/buttons.js';
import type { Words } from './words.js';

/** A button of an activity. With no action it shows as unavailable. */
export const button = (label: string, act?: (click: Event) => void, look = '', repeats = false) =>
  sharedButton({ label, look, repeats, enabled: !!act, act: (click) => act?.(click) });

/** A number that was typed out of range must not run as the last one that was in range. */
export const ifValid = (act: () => void) => (click: Event) => {
  const invalid = (click.target as Element)
    .closest('.desk')!
    .querySelector<HTMLElement>('input:invalid');
  if (invalid) invalid.focus();
  else act();
};

/** A button for each size of experiment. After the first, the number alone is shown, so that they fit in a row. */
export function runButtons(
  { words, leads }: { words: Words; leads: boolean },
  sizes: number[],
  label: (times: number) => string,
  run: ((times: number) => void) | undefined,
) {
  const one = (times: number, at: number) =>
    html`<button
      class=${!at && leads ? 'run primary' : 'run'}
      aria-label=${label(times)}
      aria-disabled=${!run}
      data-repeats
      .textContent=${at && sizes.length > 2 ? words.number(times) : label(times)}
      @click=${run && ifValid(() => run(times))}
    ></button>`;
  return html`<div class="row runs">${sizes.map(one)}</div>`;
}
