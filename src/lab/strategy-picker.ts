import { html } from 'lit';
import { breakEven, oddsOf } from '../engine/odds.js';
import type { FullRules } from '../engine/rules.js';
import { holdAfterRolls, holdAt, keepPace, type Strategy } from '../engine/strategies.js';
import { slider } from './controls.js';
import type { Words } from './words.js';

type Kind = keyof Words['strategy']['kinds'];

/** A strategy as it is being chosen. Both counts are kept, so that switching kinds loses neither. */
export interface Choice {
  kind: Kind;
  points: number;
  rolls: number;
}

/** With more, one turn of hundred-sided dice has too many positions to work out at once. */
const MAX_ROLLS = 20;

export const holdingAt = (points: number): Choice => ({ kind: 'points', points, rolls: 5 });

export function nameOf(words: Words, choice: Choice): string {
  const { kind } = choice;
  return kind === 'points' || kind === 'rolls'
    ? words.strategy[kind](choice[kind])
    : words.strategy.kinds[kind];
}

/** `undefined` for perfect play, which needs the solver. */
export function strategyOf({ kind, points, rolls }: Choice): Strategy | undefined {
  if (kind === 'optimal') return undefined;
  return kind === 'points' ? holdAt(points) : kind === 'rolls' ? holdAfterRolls(rolls) : keepPace;
}

export function strategyPicker(
  words: Words,
  label: string,
  choice: Choice,
  kinds: readonly Kind[],
  rules: FullRules,
  set: (choice: Choice) => void,
) {
  const { kind } = choice;
  const sensible = Math.max(100, Math.ceil(2 * breakEven(oddsOf(rules))));
  const limits = { points: Math.max(25, Math.min(rules.target, sensible)), rolls: MAX_ROLLS };
  const onChange = ({ target }: Event) =>
    set({ ...choice, kind: (target as HTMLSelectElement).value as Kind });
  return html`<fieldset>
    <legend .textContent=${label}></legend>
    <select aria-label=${label} @change=${onChange}>
      ${kinds.map(
        (option) =>
          html`<option
            value=${option}
            .selected=${option === kind}
            .textContent=${words.strategy.kinds[option]}
          ></option>`,
      )}
    </select>
    ${
      kind === 'points' || kind === 'rolls'
        ? slider(
            words,
            words.strategy.count[kind],
            choice[kind],
            [1, Math.max(limits[kind], choice[kind])],
            (count) => set({ ...choice, [kind]: count }),
          )
        : ''
    }
  </fieldset>`;
}
