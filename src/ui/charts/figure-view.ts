import { html, type ReactiveControllerHost } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { CopyBox } from '../element/copy-box.js';
import { range } from '../../core/state/repeat.js';
import { button } from '../controls/buttons.js';
import { fileName } from '../controls/export.js';
import { downloadCsv, textToPaste, type Cell } from '../controls/spreadsheet.js';
import { tableOf, type Data, type Figure } from './figure.js';
import type { ChartWords } from './words.js';

const MOST_ROWS_A_PAGE = 25;
/** The largest map has a million cells, and laying out much more than this holds up the page. */
const MOST_CELLS_A_PAGE = 3000;
/** Copying must be done within the click, so it cannot go in slices. */
const MOST_CELLS_COPIED = 100_000;

/** Draws a figure with its table, download and copy buttons. */
export class FigureView {
  readonly #host: ReactiveControllerHost;
  #showsTable = false;
  #wasTooLarge = false;
  #page = 0;
  readonly #copyBox: CopyBox;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    this.#copyBox = new CopyBox(host);
  }

  /** `revision` changes whenever the figure may have. */
  render(words: ChartWords, figure: Figure, revision: unknown) {
    const { title, picture, data } = figure;
    if (!data)
      return html`<figure part="chart">
        <figcaption .textContent=${title}></figcaption>
        ${picture}
      </figure>`;
    const tool = (label: string, act: () => void, expanded?: boolean) =>
      html`<button
        aria-label=${words.of(label, title)}
        aria-expanded=${ifDefined(expanded)}
        .textContent=${label}
        @click=${act}
      ></button>`;
    const toggleTable = () => {
      this.#showsTable = !this.#showsTable;
      this.#host.requestUpdate();
    };
    return html`<figure part="chart">
      <figcaption .textContent=${title}></figcaption>
      ${picture}
      <div class="tools">
        ${tool(words.table, toggleTable, this.#showsTable)}
        <span class="exports">
          ${tool(words.download, () => void downloadCsv(fileName(`pig ${title}`, 'csv'), rowsOf(data()), words.tag))}
          ${tool(words.copy, () => this.#copy(data(), words.tag, revision))}
        </span>
      </div>
      ${
        this.#wasTooLarge
          ? html`<p
              class="problem"
              role="status"
              .textContent=${words.tooLarge(MOST_CELLS_COPIED)}
            ></p>`
          : ''
      }
      ${this.#copyBox.render(words, revision)}
      ${this.#showsTable ? this.#table(words, title, data()) : ''}
    </figure>`;
  }

  #copy(data: Data, tag: string, revision: unknown): void {
    this.#wasTooLarge = data.rows * data.columns.length > MOST_CELLS_COPIED;
    this.#host.requestUpdate();
    if (!this.#wasTooLarge) this.#copyBox.copy(textToPaste([...rowsOf(data)], tag), revision);
  }

  #table(words: ChartWords, title: string, data: Data) {
    const { rows, columns } = data;
    const pageSize = Math.min(MOST_ROWS_A_PAGE, Math.ceil(MOST_CELLS_A_PAGE / columns.length));
    const lastPage = Math.max(0, Math.ceil(rows / pageSize) - 1);
    const page = Math.min(this.#page, lastPage);
    const first = page * pageSize;
    const length = Math.min(pageSize, rows - first);
    const turnBy = (pages: number) => () => {
      this.#page = (page + pages + lastPage + 1) % (lastPage + 1);
      this.#host.requestUpdate();
    };
    const table = tableOf(
      words,
      data,
      range(first, first + length - 1),
      words.of(words.table, title),
    );
    return html`${table}
    ${
      lastPage
        ? html`<div class="tools">
            ${button({ label: words.previous, act: turnBy(-1), repeats: true })}
            ${button({ label: words.next, act: turnBy(1), repeats: true })}
            <span .textContent=${words.rows(first + 1, first + length, rows)}></span>
          </div>`
        : ''
    }`;
  }
}

function* rowsOf({ rows, columns }: Data): Iterable<Cell[]> {
  yield columns.map(({ name }) => name);
  for (let row = 0; row < rows; row++) yield columns.map(({ at }) => at(row));
}
