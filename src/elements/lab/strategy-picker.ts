import { html } from 'lit';
import { highestCounts } from '../../ui/charts/strategy-text.js';
import type { FullRules } from '../../core/engine/rules.js';
import type { NamedStrategy } from '../../core/settings/strategy.js';
import { slider } from '../../ui/controls/slider.js';
import type { Words } from './words.js';

type Kind = NamedStrategy['kind'];

/** A named strategy as it is being chosen. Both counts are kept, so that switching kinds loses neither. */
export interface PickedStrategy {
  kind: Kind;
  points: number;
  rolls: number;
}

/** The count that a kind of strategy takes, which is also the key of its phrases. */
const COUNTS: Partial<Record<Kind, 'points' | 'rolls'>> = {
  'hold-at': 'points',
  'hold-after': 'rolls',
};

const phraseOf = (kind: Kind) => (COUNTS[kind] ?? kind) as keyof Words['strategy']['kinds'];

export const holdingAt = (points: number): PickedStrategy => ({
  kind: 'hold-at',
  points,
  rolls: 5,
});

export function strategyPicker(
  words: Words,
  label: string,
  choice: PickedStrategy,
  kinds: readonly Kind[],
  rules: FullRules,
  set: (choice: PickedStrategy) => void,
) {
  const { kind } = choice;
  const count = COUNTS[kind];
  const onChange = ({ target }: Event) =>
    set({ ...choice, kind: kinds[(target as HTMLSelectElement).selectedIndex] });
  return html`<fieldset>
    <legend .textContent=${label}></legend>
    <select aria-label=${label} @change=${onChange}>
      ${kinds.map(
        (option) =>
          html`<option
            value=${phraseOf(option)}
            .selected=${option === kind}
            .textContent=${words.strategy.kinds[phraseOf(option)]}
          ></option>`,
      )}
    </select>
    ${
      count
        ? slider(
            words,
            words.strategy.count[count],
            choice[count],
            [1, Math.max(highestCounts(rules)[count], choice[count])],
            (value) => set({ ...choice, [count]: value }),
          )
        : ''
    }
  </fieldset>`;
}
