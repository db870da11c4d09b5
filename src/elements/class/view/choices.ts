import { html } from 'lit';
import { PRESETS } from '../../../core/settings/variants.js';
import { checkField, selectField, type Option } from '../../../ui/controls/fields.js';
import { COMPUTERS, MAX_ROUNDS, MAX_SAFE_ROLLS, setupOf, type Settings } from '../settings.js';
import type { Words } from '../words.js';
import type { Choices } from '../../../stored/classes.js';

/** The rules that a teacher chooses, but for any that the page has set. */
export function choiceFields(
  settings: Settings,
  words: Words,
  choices: Choices,
  set: (choices: Choices) => void,
) {
  const { variant, rounds, safeRolls, rollMode } = setupOf(settings, { pupils: [], choices });
  const select = (name: string, label: string, options: Option[], value: string | number) =>
    name in settings.fixed
      ? ''
      : selectField(name, label, options, String(value), (text) =>
          set({ ...choices, [name]: text }),
        );
  const numbers = (from: number, to: number) =>
    Array.from({ length: to - from + 1 }, (_, at): Option => [
      String(from + at),
      words.n(from + at),
    ]);
  const computers = Object.entries(COMPUTERS).map(([name, share]): Option => [
    name,
    words.sitsAt(share * PRESETS[variant].threshold),
  ]);
  return html`<div class="fields choices">
    ${select('variant', words.game, Object.entries(words.variants), variant)}
    ${select('rounds', words.rounds, numbers(1, MAX_ROUNDS), rounds)}
    ${select('safe-rolls', words.safeRolls, numbers(0, MAX_SAFE_ROLLS), safeRolls)}
    ${select('computer', words.computerToBeat, [['', words.noComputer], ...computers], choices.computer ?? '')}
    ${'roll-mode' in settings.fixed ? '' : checkField('roll-mode', words.realDice, rollMode === 'manual', (isReal) => set({ ...choices, 'roll-mode': isReal ? 'manual' : 'auto' }))}
  </div>`;
}
