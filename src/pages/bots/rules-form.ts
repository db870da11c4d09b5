import { html } from 'lit';
import { formSource } from '../../core/settings/form-source.js';
import { readRules } from '../../core/settings/rules.js';
import { type DiceVariant, PRESETS } from '../../core/settings/variants.js';
import { selectField } from '../../ui/controls/fields.js';
import { MAX_BOT_TARGET } from './sandbox/run-bot.js';

const VARIANTS = {
  'one-die': 'One die',
  'two-dice': 'Two dice',
  'big-pig': 'Big Pig',
  piglet: 'Piglet: a coin',
} satisfies Record<DiceVariant, string>;
const LABELS: Record<string, string> = { target: 'Target', bust: 'Losing face', faces: 'Faces' };

/** Parses the rule fields, and describes any errors in `problem`. An empty field takes its default. */
export function readRuleFields(fields: Record<string, string>) {
  const preset = PRESETS[readRules(formSource(fields).source).variant];
  const given = Object.entries(fields).filter(
    ([name, text]) => text.trim() && !preset.fixed.includes(name),
  );
  const { source, refused } = formSource(Object.fromEntries(given));
  const { variant, rules } = readRules(source);
  if (refused.has('target') || rules.target > MAX_BOT_TARGET) {
    refused.set('target', `a whole number from 1 to ${MAX_BOT_TARGET}`);
  }
  const problem = [...refused]
    .map(([name, allowed]) => `${LABELS[name] ?? 'Game'} needs ${allowed}.`)
    .join(' ');
  return { variant, preset, rules, problem };
}

export type RuleFields = ReturnType<typeof readRuleFields>;

export function rulesForm(
  fields: Record<string, string>,
  read: RuleFields,
  set: (name: string, text: string) => void,
) {
  const { variant, preset, rules, problem } = read;
  const usual: Record<string, unknown> = { bust: 1, ...preset.rules };
  const field = (name: string) =>
    html`<label class="field">
      <span>${LABELS[name]}</span>
      <input
        placeholder=${String(usual[name])}
        .value=${fields[name] ?? ''}
        @input=${({ target }: Event) => set(name, (target as HTMLInputElement).value)}
      />
    </label>`;
  return html`<details>
      <summary
        .textContent=${`Rules: ${VARIANTS[variant as keyof typeof VARIANTS]}, to ${rules.target}`}
      ></summary>
      <div class="fields">
        ${selectField('variant', 'Game', Object.entries(VARIANTS), variant, (value) => set('variant', value))}
        ${Object.keys(LABELS)
          .filter((name) => !preset.fixed.includes(name))
          .map(field)}
      </div>
    </details>
    ${problem ? html`<p class="problem" .textContent=${problem}></p>` : ''}`;
}
