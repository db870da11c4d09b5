import { html } from 'lit';
import { selectField } from '../../../ui/controls/fields.js';
import { CHALLENGES, METHODS } from './methods.js';
import type { SavedRun } from '../../../stored/bots.js';

/** What the user has chosen for the next training run. */
export type Choices = SavedRun['choices'];

export const FIRST_CHOICES: Choices = {
  method: 'q',
  challenge: Object.keys(CHALLENGES)[0],
  seed: 'pig',
  settings: {},
};

/** Gives every setting of the chosen method, with the default for any that the user has not changed. */
export const settingsOf = ({ method, settings }: Choices): Record<string, number> =>
  Object.fromEntries(
    Object.entries(METHODS[method].settings).map(([name, { choices }]) => [
      name,
      settings[name] ?? choices[0][0],
    ]),
  );

/** Names a run for the chart's legend, as in "Five weights (0.02, on, seed pig)". */
export function describeChoices(chosen: Choices): string {
  const method = METHODS[chosen.method];
  const settings = settingsOf(chosen);
  const seed = chosen.seed.trim();
  const texts = Object.entries(method.settings).map(([name, { choices }]) =>
    choices.find(([value]) => value === settings[name])![1].toLowerCase(),
  );
  return `${method.title} (${[...texts, seed && `seed ${seed}`].filter(Boolean).join(', ')})`;
}

export function choicesForm(chosen: Choices, choose: (changes: Partial<Choices>) => void) {
  const settings = settingsOf(chosen);
  return html`<div class="fields wide">
    ${selectField(
      'method',
      'Learner',
      Object.entries(METHODS).map(([key, { title }]) => [key, title]),
      chosen.method,
      (method) => choose({ method }),
    )}
    ${selectField(
      'challenge',
      'Game',
      Object.keys(CHALLENGES).map((name) => [name, name]),
      chosen.challenge,
      (challenge) => choose({ challenge }),
    )}
    ${Object.entries(METHODS[chosen.method].settings).map(([name, { label, choices }]) =>
      selectField(
        name,
        label,
        choices.map(([value, text]) => [String(value), text]),
        String(settings[name]),
        (value) => choose({ settings: { ...chosen.settings, [name]: Number(value) } }),
      ),
    )}
    <label class="field">
      <span>Seed</span>
      <input
        autocomplete="off"
        .value=${chosen.seed}
        @input=${({ target }: Event) => choose({ seed: (target as HTMLInputElement).value })}
      />
    </label>
  </div>`;
}
