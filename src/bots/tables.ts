import { html } from 'lit';

/** A table that may scroll. The cell at `heading` names each row. */
export const table = (label: string, columns: string[], rows: string[][], heading = 0) =>
  html`<div class="table" role="group" aria-label=${label} tabindex="0">
    <table>
      <thead>
        <tr>
          ${columns.map((text) => html`<th scope="col" .textContent=${text}></th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          (row) =>
            html`<tr>
              ${row.map((text, at) =>
                at === heading
                  ? html`<th scope="row" .textContent=${text}></th>`
                  : html`<td .textContent=${text}></td>`,
              )}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
