import { html } from 'lit';
import { highestCounts } from '../../ui/charts/strategy-text.js';
import type { FullRules } from '../../core/engine/rules.js';
import {
  declarationOf,
  phraseOf,
  STRATEGY_KINDS,
  type StrategyKind,
} from '../../core/settings/strategy.js';
import { slider } from '../../ui/controls/slider.js';
import type { Words } from './words.js';

/** A named strategy as it is being chosen. Both counts are kept, so that switching kinds loses neither. */
export interface PickedStrategy {
  kind: StrategyKind;
  points: number;
  rolls: number;
}

export const holdingAt = (points: number): PickedStrategy => ({
  kind: 'hold-at',
  points,
  rolls: 5,
});

export const isHoldingAt = ({ kind, points }: PickedStrategy, total?: number) =>
  kind === 'hold-at' && points === total;

/** A choice as three numbers, which is how it is kept through a reload. */
export const numbersOf = ({ kind, points, rolls }: PickedStrategy) => [
  STRATEGY_KINDS.indexOf(kind),
  points,
  rolls,
];

export const pickedFrom = ([kind, points, rolls]: number[]): PickedStrategy => ({
  kind: STRATEGY_KINDS[kind],
  points,
  rolls,
});

export function strategyPicker(
  words: Words,
  label: string,
  choice: PickedStrategy,
  kinds: readonly StrategyKind[],
  rules: FullRules,
  set: (choice: PickedStrategy) => void,
) {
  const { kind } = choice;
  const { count } = declarationOf(kind);
  const onChange = ({ target }: Event) =>
    set({ ...choice, kind: kinds[(target as HTMLSelectElement).selectedIndex] });
  return html`<fieldset>
    <legend .textContent=${label}></legend>
    <select aria-label=${label} @change=${onChange}>
      ${kinds.map(
        (option) =>
          html`<option
            value=${declarationOf(option).count ?? option}
            .selected=${option === kind}
            .textContent=${words.strategy.kinds[phraseOf({ kind: option })]}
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
