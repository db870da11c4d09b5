import { css, html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { guardAgainstSwipes } from './swipe-guard.js';
import { isWhole } from '../../core/engine/checks.js';

interface SliderWords {
  slider(label: string): string;
  between(min: number, max: number): string;
}

/** A whole number, by slider or typed. A typed value out of range stays put, with the reason. With no value it is empty. */
export function slider(
  words: SliderWords,
  label: string,
  value: number | undefined,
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
      ?required=${value !== undefined}
      aria-label=${label}
      min=${min}
      max=${max}
      .value=${String(value ?? '')}
    />
    <input
      type="range"
      aria-label=${words.slider(label)}
      min=${min}
      max=${max}
      .value=${String(value ?? min)}
      ${ref(guardAgainstSwipes)}
    />
    <small .textContent=${words.between(min, max)}></small>
  </div>`;
}

export const sliderStyles = css`
  .slider {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 0.7em;
    align-items: center;
    align-content: start;
    min-width: 0;
    flex: 1 1 13em;
  }
  [type='number'] {
    width: 4.6em;
    font-weight: 700;
  }
  [type='range'] {
    flex: 1 1 5em;
    width: 5em;
    cursor: pointer;
    touch-action: pan-y pinch-zoom;
  }
  .slider small {
    display: none;
    width: 100%;
    font-weight: 600;
  }
  input:invalid ~ small {
    display: block;
  }
  input:invalid,
  [aria-invalid='true'] {
    border-style: dashed;
    border-width: 2px;
  }
`;
