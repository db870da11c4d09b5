import { html } from 'lit';
import { formSource } from '../../core/settings/form-source.js';
import { readRules } from '../../core/settings/rules.js';
import { type DiceVariant, PRESETS } from '../../core/settings/variants.js';
import { selectField } from '../../ui/controls/fields.js';
import { MAX_BOT_TARGET } from './sandbox/run-bot.js';
import { words } from './page-words.js';

const FIELDS = ['target', 'bust', 'faces'] as const;
type Field = (typeof FIELDS)[number];

/** Parses the rule fields, and describes any errors in `problem`. An empty field takes its default. */
export function readRuleFields(fields: Record<string, string>) {
  const preset = PRESETS[readRules(formSource(fields).source).variant];
  const given = Object.entries(fields).filter(
    ([name, text]) => text.trim() && !preset.fixed.includes(name),
  );
  const { source, refused } = formSource(Object.fromEntries(given));
  const { variant, rules } = readRules(source);
  const { ruleFields: say } = words;
  const problem = [
    refused.has('variant') && say.badVariant,
    (refused.has('target') || rules.target > MAX_BOT_TARGET) && say.badTarget(MAX_BOT_TARGET),
    refused.has('bust') && say.badBust,
    refused.has('faces') && say.badFaces,
  ]
    .filter(Boolean)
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
  const { ruleFields: say } = words;
  const field = (name: Field) =>
    html`<label class="field">
      <span .textContent=${say[name]}></span>
      <input
        placeholder=${String(usual[name])}
        .value=${fields[name] ?? ''}
        @input=${({ target }: Event) => set(name, (target as HTMLInputElement).value)}
      />
    </label>`;
  return html`<details>
      <summary
        .textContent=${say.summary(say.variants[variant as DiceVariant], rules.target)}
      ></summary>
      <div class="fields">
        ${selectField('variant', say.game, Object.entries(say.variants), variant, (value) => set('variant', value))}
        ${FIELDS.filter((name) => !preset.fixed.includes(name)).map(field)}
      </div>
    </details>
    ${problem ? html`<p class="problem" .textContent=${problem}></p>` : ''}`;
}
