import { csvFormatRows, tsvFormatRows } from 'd3-dsv';
import { html } from 'lit';
import { copyFrom, download } from '../../element/export.js';
import { button } from '../controls.js';
import { number, words } from '../words.js';

export interface Column {
  name: string;
  /** Gaps are `undefined`. */
  at(row: number): number | undefined;
  format?(value: number): string;
}

interface Data {
  rows: number;
  /** The first one names the rows. */
  columns: Column[];
}

/** A picture, and the data that it shows. */
export interface Figure {
  title: string;
  picture: unknown;
  data(): Data;
}

export const column = (
  name: string,
  values: readonly (number | undefined)[],
  format?: Column['format'],
): Column => ({ name, at: (row) => values[row], format });

const MOST_ROWS_A_PAGE = 25;
/** The largest map has a million cells, and laying out much more than this holds up the page. */
const MOST_CELLS_A_PAGE = 3000;
const MOST_CHARACTERS_SHOWN = 40_000;

/** Draws a figure with its table, download and copy buttons. */
export class FigureView {
  #showing?: 'table' | 'text';
  #page = 0;
  #copied = false;
  readonly #redraw: () => void;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  render(figure: Figure) {
    const { title, picture } = figure;
    const tool = (label: string, act: (click: Event) => void) =>
      html`<button
        aria-label=${words.of(label, title)}
        .textContent=${label}
        @click=${act}
      ></button>`;
    return html`<figure part="chart">
      <figcaption .textContent=${title}></figcaption>
      ${picture}
      <div class="tools">
        <button
          aria-label=${words.of(words.table, title)}
          aria-expanded=${this.#showing === 'table'}
          .textContent=${words.table}
          @click=${() => this.#show(this.#showing === 'table' ? undefined : 'table')}
        ></button>
        ${tool(words.download, () => download(fileName(title), 'text/csv', csvFormatRows(cells(figure))))}
        ${tool(words.copy, (click) => this.#copy(figure, click))}
      </div>
      <label ?hidden=${this.#showing !== 'text'}>
        <span .textContent=${this.#copied ? words.copied : words.copyByHand}></span>
        <textarea readonly rows="3" wrap="off"></textarea>
      </label>
      ${this.#showing === 'table' ? this.#table(title, figure.data()) : ''}
    </figure>`;
  }

  #show(showing?: 'table' | 'text'): void {
    this.#showing = showing;
    this.#redraw();
  }

  /** With tabs, because a spreadsheet pastes commas into one column. */
  #copy(figure: Figure, { target }: Event): void {
    const field = (target as Element).closest('figure')!.querySelector('textarea')!;
    const text = tsvFormatRows(cells(figure));
    field.value = text.slice(0, MOST_CHARACTERS_SHOWN);
    field.oncopy = (event) => {
      event.preventDefault();
      event.clipboardData!.setData('text/plain', text);
    };
    // Copying must happen within the click, which is before the next render.
    field.parentElement!.hidden = false;
    this.#copied = copyFrom(field);
    this.#show('text');
  }

  #table(title: string, { rows, columns }: Data) {
    const pageSize = Math.min(MOST_ROWS_A_PAGE, Math.ceil(MOST_CELLS_A_PAGE / columns.length));
    const lastPage = Math.max(0, Math.ceil(rows / pageSize) - 1);
    const page = Math.min(this.#page, lastPage);
    const first = page * pageSize;
    const length = Math.min(pageSize, rows - first);
    const [heading, ...others] = columns;
    const text = ({ at, format = number }: Column, row: number) => {
      const value = at(row);
      return value === undefined ? words.unknown : format(value);
    };
    const turnBy = (pages: number) => () => {
      this.#page = (page + pages + lastPage + 1) % (lastPage + 1);
      this.#redraw();
    };
    return html`<div
        class="table"
        role="group"
        aria-label=${words.of(words.table, title)}
        tabindex="0"
      >
        <table>
          <thead>
            <tr>
              ${columns.map(({ name }) => html`<th scope="col" .textContent=${name}></th>`)}
            </tr>
          </thead>
          <tbody>
            ${Array.from(
              { length },
              (_, row) =>
                html`<tr>
                  <th scope="row" .textContent=${text(heading, first + row)}></th>
                  ${others.map((other) => html`<td .textContent=${text(other, first + row)}></td>`)}
                </tr>`,
            )}
          </tbody>
        </table>
      </div>
      ${
        lastPage
          ? html`<div class="tools">
              ${button(words.previous, turnBy(-1))} ${button(words.next, turnBy(1))}
              <span .textContent=${words.rows(first + 1, first + length, rows)}></span>
            </div>`
          : ''
      }`;
  }
}

const fileName = (title: string) =>
  `pig-${title.toLowerCase().replace(/'/g, '').replace(/\W+/g, '-')}.csv`;

/** Plain numbers with no float noise, so that a spreadsheet can work with them. */
function cells(figure: Figure): string[][] {
  const { rows, columns } = figure.data();
  const plain = (value?: number) =>
    value === undefined ? '' : String(Math.round(value * 1e10) / 1e10);
  return [
    columns.map(({ name }) => name),
    ...Array.from({ length: rows }, (_, row) => columns.map(({ at }) => plain(at(row)))),
  ];
}
