import { html } from 'lit';
import { selectField, type Option } from '../../../ui/controls/fields.js';
import { CHALLENGES, METHODS } from './methods.js';
import type { SavedRun } from '../../../stored/bots.js';
import { words } from '../page-words.js';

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
    Object.entries(METHODS[method].settings).map(([name, choices]) => [
      name,
      settings[name] ?? choices[0],
    ]),
  );

export const wordsOfMethod = (method: string) => words.learn.methods[method as 'q'];

/** A setting's label, and the text of each of its choices. A number with no word stands for itself. */
function wordsOfSetting(method: string, name: string) {
  const [label, ...texts] = words.learn.settings[name as 'step'];
  const choices = METHODS[method].settings[name].map((value, at): Option => [
    String(value),
    texts[at] ?? (name === 'decay' ? `1 / n${value < 1 ? `^${value}` : ''}` : String(value)),
  ]);
  return { label, choices };
}

/** Names a run for the chart's legend, as in "Five weights (0.02, on, seed pig)". */
export function describeChoices(chosen: Choices): string {
  const settings = settingsOf(chosen);
  const seed = chosen.seed.trim();
  const texts = Object.entries(settings).map(([name, value]) =>
    new Map(wordsOfSetting(chosen.method, name).choices as [string, string][])
      .get(String(value))!
      .toLowerCase(),
  );
  return `${wordsOfMethod(chosen.method).title} (${[...texts, seed && `${words.learn.seed.toLowerCase()} ${seed}`].filter(Boolean).join(', ')})`;
}

export function choicesForm(chosen: Choices, choose: (changes: Partial<Choices>) => void) {
  const settings = settingsOf(chosen);
  return html`<div class="fields wide">
    ${selectField(
      'method',
      words.learn.learner,
      Object.keys(METHODS).map((key) => [key, wordsOfMethod(key).title]),
      chosen.method,
      (method) => choose({ method }),
    )}
    ${selectField(
      'challenge',
      words.ruleFields.game,
      Object.entries(CHALLENGES).map(([name, { target, threshold }]) => [
        name,
        words.learn.challenge(target, threshold),
      ]),
      chosen.challenge,
      (challenge) => choose({ challenge }),
    )}
    ${Object.keys(settings).map((name) => {
      const { label, choices } = wordsOfSetting(chosen.method, name);
      return selectField(name, label, choices, String(settings[name]), (value) =>
        choose({ settings: { ...chosen.settings, [name]: Number(value) } }),
      );
    })}
    <label class="field">
      <span .textContent=${words.learn.seed}></span>
      <input
        autocomplete="off"
        .value=${chosen.seed}
        @input=${({ target }: Event) => choose({ seed: (target as HTMLInputElement).value })}
      />
    </label>
  </div>`;
}
