import { css, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';

export type Option = [value: string, label: string, lang?: string];

/** A labelled `<select>`. It uses `live`, so that it goes back if the owner refuses a change. */
export const selectField = (
  name: string,
  label: string,
  options: Option[],
  value: string,
  set: (value: string) => void,
) =>
  html`<label class="field">
    <span .textContent=${label}></span>
    <select
      name=${name}
      aria-label=${label}
      @change=${({ target }: Event) => set((target as HTMLSelectElement).value)}
    >
      ${options.map(
        ([option, text, lang]) =>
          html`<option
            value=${option}
            lang=${lang ?? nothing}
            .selected=${live(option === value)}
            .textContent=${text}
          ></option>`,
      )}
    </select>
  </label>`;

export const checkField = (
  name: string,
  label: string,
  checked: boolean,
  set: (checked: boolean) => void,
) =>
  html`<label class="check">
    <input
      type="checkbox"
      name=${name}
      .checked=${live(checked)}
      @change=${({ target }: Event) => set((target as HTMLInputElement).checked)}
    />
    <span .textContent=${label}></span>
  </label>`;

export const fieldStyles = css`
  fieldset {
    min-width: 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: 0.2em;
    padding: 0;
    font-weight: 700;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7.7em, 1fr));
    gap: 0.6em;
    align-items: end;
  }
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .field > span {
    color: var(--soft);
    font-size: 0.875em;
    font-weight: 700;
  }
  .check {
    display: flex;
    gap: 0.5em;
    align-items: center;
    min-height: 2.75em;
    cursor: pointer;
  }
  .check input {
    flex: none;
    width: 1.25em;
    height: 1.25em;
    min-height: 0;
  }
  .problem {
    grid-column: 1 / -1;
    padding: 0.4em 0.7em;
    border: 2px dashed;
    border-radius: 0.6em;
    font-weight: 700;
  }
`;
