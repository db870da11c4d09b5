import { ticks } from 'd3-array';
import { css, html } from 'lit';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import { guardAgainstSwipes } from '../controls/swipe-guard.js';

/** A prediction is one of some choices, or a whole number from 0 to `max`. */
export type Axis =
  | {
      choices: string[];
      /** Whether the first choice is at the far end of the line. */
      isReversed?: boolean;
      /** The chance that each stands for, if they are words of chance. */
      chances?: number[];
    }
  | { max: number; write(value: number): string };

/** What an experiment has put on the line. Places are numbers of the axis, or from 0 to 1 along choices. */
export interface Measured {
  at?: number;
  band?: [low: number, high: number];
  /** Each height is from -1 to 1. */
  bars?: { at: number; height: number; tone: 'blue' | 'orange' }[];
}

interface Line {
  axis: Axis;
  mark?: number;
  measured?: Measured;
  answer?: number;
  /** With this, the reader can place the mark. */
  input?: { label: string; empty: string; place(value: number): void };
  /** Drawn over the line, such as the marks of a whole class. */
  above?: unknown;
}

/** Where a prediction lies along its line, as a percentage. */
export function placeOf(axis: Axis, value: number): number {
  if ('max' in axis) return Math.min(100, (100 * value) / axis.max);
  const place = (100 * (value + 0.5)) / axis.choices.length;
  return axis.isReversed ? 100 - place : place;
}

/** One line for a pupil's prediction, for what the experiment finds and for the exact answer. */
export function guessLine(line: Line) {
  const { axis, mark, measured, answer, input, above } = line;
  const isNumbers = 'max' in axis;
  const left = (value: number) => `left:${placeOf(axis, value)}%`;
  const text = (value: number) => (isNumbers ? axis.write(value) : '');
  return html`<div
    class="guess-line ${isNumbers ? 'of-numbers' : 'of-choices'} ${input ? 'is-open' : ''}"
    dir="ltr"
  >
    ${above}
    <div class="rail" aria-hidden="true">
      ${isNumbers ? numbers(axis.max, axis.write) : ''} ${measured ? found(axis, measured) : ''}
      ${mark === undefined ? '' : html`<b class="mark" .style=${left(mark)} .textContent=${text(mark)}></b>`}
      ${mark === undefined && input && isNumbers ? html`<b class="mark unplaced">&harr;</b>` : ''}
      ${answer === undefined ? '' : html`<b class="answer" .style=${left(answer)}></b>`}
    </div>
    ${isNumbers ? input && handle(axis, mark, input) : zones(axis, line)}
  </div>`;
}

const numbers = (max: number, write: (value: number) => string) =>
  ticks(0, max, max > 10 ? 5 : 10)
    .filter(Number.isInteger)
    .map(
      (at) => html`<span .style=${`left:${(100 * at) / max}%`} .textContent=${write(at)}></span>`,
    );

function found(axis: Axis, { at, band, bars = [] }: Measured) {
  const across = (value: number) =>
    Math.max(0, Math.min(100, (100 * value) / ('max' in axis ? axis.max : 1)));
  return [
    bars.map(
      ({ at, height, tone }) =>
        html`<i
          class="bar ${tone} ${height < 0 ? 'down' : ''}"
          .style=${`left:${across(at)}%;height:${0.2 + 0.8 * Math.abs(height)}em`}
        ></i>`,
    ),
    band
      ? html`<i
          class="spread"
          .style=${`left:${across(band[0])}%;right:${100 - across(band[1])}%`}
        ></i>`
      : '',
    at === undefined ? '' : html`<i class="found" .style=${`left:${across(at)}%`}></i>`,
  ];
}

/** A real slider lies unseen over the line, which gives it the touch, keys and speech of one. */
function handle(
  { max, write }: Extract<Axis, { max: number }>,
  mark: number | undefined,
  input: NonNullable<Line['input']>,
) {
  const place = ({ target }: Event) => input.place((target as HTMLInputElement).valueAsNumber);
  // A press where the slider already is changes nothing, so its end must place the mark too.
  return html`<input
    type="range"
    aria-label=${input.label}
    aria-valuetext=${mark === undefined ? input.empty : write(mark)}
    max=${max}
    .value=${String(mark ?? Math.round(max / 2))}
    @input=${place}
    @pointerup=${place}
    ${ref(guardAgainstSwipes)}
  />`;
}

function zones(
  { choices, isReversed, chances }: Extract<Axis, { choices: unknown }>,
  { mark, answer, input }: Line,
) {
  const zone = (text: string, at: number) => {
    const look = `zone ${at === mark ? 'is-marked' : ''} ${at === answer ? 'is-answer' : ''}`;
    const content = html`${chances ? html`<i class="spinner" .style=${`--chance:${100 * chances[at]}%`}></i>` : ''}<span
        dir="auto"
        .textContent=${text}
      ></span>`;
    if (!input) return html`<div class=${look}>${content}</div>`;
    return html`<label class=${look}
      ><input
        type="radio"
        name="prediction"
        .checked=${live(at === mark)}
        @change=${() => input.place(at)}
      />${content}</label
    >`;
  };
  const all = choices.map(zone);
  if (isReversed) all.reverse();
  return input
    ? html`<div class="zones" role="radiogroup" aria-label=${input.label}>${all}</div>`
    : html`<div class="zones" aria-hidden="true">${all}</div>`;
}

export const guessLineStyles = css`
  .guess-line {
    --inset: 1.375em;
    position: relative;
    flex: none;
    padding: 2.1em var(--inset) 1.6em;
  }
  .guess-line.of-choices {
    padding: 1.3em 0 0;
  }
  .rail {
    position: relative;
    height: 4px;
    border-radius: 2px;
    background: var(--soft);
  }
  .guess-line .rail,
  .guess-line .spinner {
    forced-color-adjust: none;
  }
  .rail > * {
    position: absolute;
    transform: translateX(-50%);
  }
  .rail > span {
    top: 0.75em;
    color: var(--soft);
    font-size: 0.8em;
    white-space: nowrap;
  }
  .mark {
    bottom: 0.8em;
    z-index: 1;
    min-width: 2em;
    padding: 0 0.35em;
    border-radius: 0.5em;
    background: var(--accent);
    color: var(--on-accent);
    line-height: 1.5;
    text-align: center;
    white-space: nowrap;
  }
  .mark::after {
    content: '';
    position: absolute;
    top: calc(100% - 1px);
    left: calc(50% - 0.45em);
    border: 0.45em solid #0000;
    border-top: 0.6em solid var(--accent);
  }
  .of-choices .mark {
    min-width: 0;
    padding: 0;
    font-size: 1.3em;
  }
  .unplaced {
    left: 50%;
    background: var(--paper);
    outline: 2px dashed var(--accent);
    color: var(--ink);
  }
  .rail .answer {
    top: calc(2px - 0.45em);
    z-index: 2;
    width: 0.9em;
    height: 0.9em;
    background: var(--ink);
    box-shadow: 0 0 0 2px var(--paper);
    transform: translateX(-50%) rotate(45deg);
  }
  .rail .found {
    top: calc(2px - 0.65em);
    width: 1.3em;
    height: 1.3em;
    border-radius: 50%;
    background: var(--blue);
    box-shadow: 0 0 0 2px var(--paper);
  }
  .rail .spread {
    top: calc(2px - 0.5em);
    height: 1em;
    border-radius: 0.5em;
    background: var(--blue);
    opacity: 0.35;
    transform: none;
  }
  .rail .bar {
    bottom: 100%;
    z-index: 2;
    width: 4px;
    background: currentColor;
  }
  .rail .down {
    top: 100%;
  }
  .guess-line > input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    appearance: none;
    border-radius: 0.6em;
    background: none;
    cursor: pointer;
    touch-action: pan-y pinch-zoom;
    z-index: 2;
  }
  /* The thumb is as wide as the two insets, so its middle runs exactly along the rail. */
  .guess-line > input::-webkit-slider-thumb {
    width: calc(2 * var(--inset));
    height: 3em;
    appearance: none;
    opacity: 0;
  }
  .guess-line > input::-moz-range-thumb {
    width: calc(2 * var(--inset));
    opacity: 0;
  }
  .zones {
    display: flex;
    gap: 0.25em;
    margin-top: 0.6em;
  }
  .zone {
    position: relative;
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    padding: 0.15em;
    border: 2px solid #0000;
    border-radius: 0.6em;
    font-size: 0.8em;
    line-height: 1.1;
    overflow-wrap: normal;
    text-align: center;
  }
  div.zone {
    min-width: 0;
    overflow-wrap: anywhere;
  }
  label.zone {
    min-height: 48px;
    border-color: var(--line);
    font-weight: 700;
  }
  .zone input {
    position: absolute;
    /* It reaches up over the line, so that a tap there places the mark too. */
    inset: -2.5em -2px -2px;
    width: calc(100% + 4px);
    max-width: none;
    height: calc(100% + 2.5em + 2px);
    margin: 0;
    appearance: none;
    border-radius: inherit;
    cursor: pointer;
  }
  label.is-marked {
    border-color: var(--accent);
    background: var(--tint);
  }
  .is-answer {
    font-weight: 800;
  }
  .spinner {
    flex: none;
    width: 2.2em;
    height: 2.2em;
    border: 2px solid var(--blue);
    border-radius: 50%;
    background: conic-gradient(var(--blue) var(--chance), #0000 0);
  }
  /* A long word is broken on a phone, so that all five begin at one height. */
  .spinner + span {
    margin: 0.2em -0.2em auto;
    font-size: 0.875em;
    font-weight: 500;
    letter-spacing: -0.02em;
    hyphens: auto;
    overflow-wrap: anywhere;
  }
  @keyframes land {
    from {
      opacity: 0;
      top: -4em;
    }
  }
  @media (prefers-reduced-motion: no-preference) {
    .rail .answer {
      animation: land 0.45s ease-in;
    }
    .rail :is(.found, .spread) {
      transition: 0.3s;
      transition-property: left, right;
    }
  }
`;
