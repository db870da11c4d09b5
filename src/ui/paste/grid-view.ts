import { css, html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Grid } from './grid.js';

export interface GridWords {
  table: string;
  row(number: number): string;
  column(number: number): string;
  /** For a table that is too large to show whole. */
  more: string;
}

const MOST_ROWS = 120;
const MOST_COLUMNS = 40;

const toggled = (marks: boolean[], at: number) => marks.map((mark, n) => (n === at ? !mark : mark));

/** The table as it was read, with a box to tick for each row and column. */
export function gridView(grid: Grid, words: GridWords, set: (grid: Grid) => void) {
  const { cells, rows, columns } = grid;
  const box = (label: string, checked: boolean, change: () => Partial<Grid>) =>
    html`<label
      ><input
        type="checkbox"
        aria-label=${label}
        .checked=${live(checked)}
        @change=${() => set({ ...grid, ...change() })}
    /></label>`;
  const shownColumns = columns.slice(0, MOST_COLUMNS);
  return html`<div class="pasted" role="group" aria-label=${words.table} tabindex="0">
    <table translate="no">
      <thead>
        <tr>
          <td></td>
          ${shownColumns.map(
            (counts, at) =>
              html`<td>
                ${box(words.column(at + 1), counts, () => ({ columns: toggled(columns, at) }))}
              </td>`,
          )}
        </tr>
      </thead>
      <tbody>
        ${cells.slice(0, MOST_ROWS).map(
          (row, at) =>
            html`<tr>
              <td>${box(words.row(at + 1), rows[at], () => ({ rows: toggled(rows, at) }))}</td>
              ${shownColumns.map(
                (counts, column) =>
                  html`<td
                    dir="auto"
                    class=${counts && rows[at] ? 'counts' : ''}
                    .textContent=${row[column].slice(0, 80)}
                  ></td>`,
              )}
            </tr>`,
        )}
      </tbody>
    </table>
    ${
      cells.length > MOST_ROWS || columns.length > MOST_COLUMNS
        ? html`<p .textContent=${words.more}></p>`
        : ''
    }
  </div>`;
}

export const gridStyles = css`
  .pasted {
    position: relative;
    /* A box that scrolls has no least height in a grid, and would be squeezed to its border. */
    min-height: 6em;
    max-height: var(--grid-height, 16em);
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: 0.6em;
  }
  .pasted table {
    width: auto;
    border-collapse: collapse;
    font-size: 1em;
  }
  .pasted thead {
    position: sticky;
    top: 0;
    background: var(--paper);
  }
  .pasted tbody input {
    scroll-margin-top: 4em;
  }
  .pasted td {
    padding: 0 0.5em;
    border: 0;
    color: var(--soft);
    text-align: start;
    text-decoration: line-through;
    white-space: nowrap;
  }
  .pasted .counts {
    background: var(--tint);
    color: inherit;
    font-weight: 700;
    text-decoration: none;
  }
  .pasted label {
    display: flex;
    align-items: center;
    min-width: 1.75em;
    min-height: 2.75em;
    cursor: pointer;
  }
  .pasted input {
    width: 1.25em;
    height: 1.25em;
    min-height: 0;
    margin: 0;
  }
`;
