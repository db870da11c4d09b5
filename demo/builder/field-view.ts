import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Remark } from './checks.js';
import { FIELDS, applies, type Reader, type Values } from './fields.js';

export interface Form {
  typed: Values;
  value: Reader;
  remarks: Remark[];
  set(name: string, text: string): void;
}

/** Renders a field with its label, hint, errors and warnings, or nothing if the field does not apply. */
export function fieldView(name: string, form: Form) {
  if (!applies(name, form.value)) return '';
  const { label, kind, hint } = FIELDS[name];
  const remarks = form.remarks.filter(({ field }) => field === name);
  const notes = html`${remarks.map(
    ({ text, isWarning }) =>
      html`<small
        id="${name}-remark"
        class=${isWarning ? 'warning' : 'error'}
        .textContent=${text}
      ></small>`,
  )}${hint ? html`<small id="${name}-hint">${hint}</small>` : ''}`;

  if (kind === 'ticks' || kind === 'chips') {
    return html`<fieldset class="chips field whole" id=${name}>
      <legend>${label}</legend>
      ${chips(name, form)} ${notes}
    </fieldset>`;
  }
  if (kind === 'switch') {
    const toggle = ({ target }: Event) =>
      form.set(name, (target as HTMLInputElement).checked ? 'on' : 'off');
    return html`<div class="chips field whole">
      <label
        ><input
          type="checkbox"
          id=${name}
          aria-describedby=${hint ? `${name}-hint` : nothing}
          .checked=${live(form.value(name) === 'on')}
          @change=${toggle}
        />
        ${label}</label
      >${notes}
    </div>`;
  }
  const isWhole = kind === 'list' || ['show', 'level'].includes(name) || name.endsWith('address');
  return html`<div class=${isWhole ? 'field whole' : 'field'}>
    <label for=${name}>${label}</label>${control(name, form, remarks)}${notes}
  </div>`;
}

function chips(name: string, { value, set }: Form) {
  const { kind, options = {} } = FIELDS[name];
  const chosen = value(name).split(/, ?/);
  const after = (option: string) =>
    kind === 'chips'
      ? option
      : Object.keys(options)
          .filter((one) => chosen.includes(one) !== (one === option))
          .join(', ');
  return Object.entries(options).map(
    ([option, text]) =>
      html`<label
        ><input
          type=${kind === 'chips' ? 'radio' : 'checkbox'}
          name=${name}
          .checked=${live(chosen.includes(option))}
          @change=${() => set(name, after(option))}
        />
        ${text}</label
      >`,
  );
}

function control(name: string, { typed, value, set }: Form, remarks: Remark[]) {
  const { kind, options, placeholder, hint } = FIELDS[name];
  const onInput = ({ target }: Event) => set(name, (target as HTMLInputElement).value);
  const invalid = remarks.some(({ isWarning }) => !isWarning) || nothing;
  const described =
    [remarks.length && `${name}-remark`, hint && `${name}-hint`].filter(Boolean).join(' ') ||
    nothing;
  if (options) {
    return html`<select
      id=${name}
      aria-invalid=${invalid}
      aria-describedby=${described}
      @change=${onInput}
    >
      ${Object.entries(options).map(
        ([option, text]) =>
          html`<option value=${option} .selected=${live(option === value(name))}>${text}</option>`,
      )}
    </select>`;
  }
  const text = typed[name] ?? value(name);
  if (kind === 'list') {
    return html`<textarea
      id=${name}
      rows="2"
      placeholder=${placeholder ?? nothing}
      aria-invalid=${invalid}
      aria-describedby=${described}
      .value=${live(text)}
      @input=${onInput}
    ></textarea>`;
  }
  return html`<input
    id=${name}
    type=${kind === 'colour' ? 'color' : 'text'}
    inputmode=${kind === 'number' ? 'numeric' : nothing}
    placeholder=${placeholder ?? nothing}
    aria-invalid=${invalid}
    aria-describedby=${described}
    .value=${live(text)}
    @input=${onInput}
  />`;
}
