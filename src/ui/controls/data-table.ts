import { css, html, nothing } from 'lit';

interface DataTable {
  /** With a label it scrolls in a box of that name. */
  label?: string;
  columns: string[];
  rows: string[][];
  /** The column that names each row. */
  heading?: number;
  /** Whether those names are people's, which a browser must not translate. */
  hasNames?: boolean;
  isMarked?(row: number): boolean;
}

export function dataTable({ label, columns, rows, heading = 0, hasNames, isMarked }: DataTable) {
  const cell = (text: string, column: number) =>
    column === heading
      ? html`<th scope="row">
          <bdi translate=${hasNames ? 'no' : nothing} .textContent=${text}></bdi>
        </th>`
      : html`<td .textContent=${text}></td>`;
  const title = (text: string, column: number) =>
    html`<th scope="col" class=${column === heading ? 'names' : ''} .textContent=${text}></th>`;
  const table = html`<table class="data" aria-label=${label ?? nothing}>
    <thead>
      <tr>
        ${columns.map(title)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        (row, at) =>
          html`<tr class=${isMarked?.(at) ? 'marked' : ''}>
            ${row.map(cell)}
          </tr>`,
      )}
    </tbody>
  </table>`;
  return label
    ? html`<div class="table" role="group" aria-label=${label} tabindex="0">${table}</div>`
    : table;
}

export const dataTableStyles = css`
  .table {
    max-height: 24em;
    overflow: auto;
    outline-offset: -3px;
  }
  .data {
    width: 100%;
    border-collapse: collapse;
    text-align: end;
  }
  .data :is(th, td) {
    padding: 0.2em 0.45em;
    border-bottom: 1px solid var(--line);
  }
  .data :is(.names, [scope='row']) {
    text-align: start;
  }
  .table :is(thead, [scope='row']) {
    position: sticky;
    background: var(--paper);
  }
  .table thead {
    top: 0;
    z-index: 1;
  }
  .table [scope='row'] {
    inset-inline-start: 0;
  }
  .data .marked > * {
    background: var(--tint);
    font-weight: 800;
  }
`;
