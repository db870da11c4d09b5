import { html, type ReactiveControllerHost } from 'lit';
import { live } from 'lit/directives/live.js';
import { viewState } from '../../ui/element/view-state.js';
import { whileConnected } from '../../ui/element/while-connected.js';
import { button } from '../../ui/controls/buttons.js';
import { filePicker, takeDroppedFiles } from '../../ui/controls/file-picker.js';
import { MAX_REPORTS, type KeptReports } from './kept-reports.js';
import { readWords } from './read-words.js';
import type { SummaryWords } from './words.js';

/** Far more than the most reports need, so that a wrong file is refused before it is read. */
const MOST_BYTES = 20_000_000;
const MOST_NAMED = 40;

interface Source {
  text: string;
  /** A file's. */
  name?: string;
}

type Line = (words: SummaryWords, hidesNames: boolean) => string;

/** Takes pasted text and files, and says what came of them. */
export class Intake {
  readonly #reports: KeptReports;
  readonly #state: { text: string; lines: Line[]; hasProblem?: boolean };

  constructor(host: ReactiveControllerHost, reports: KeptReports) {
    this.#reports = reports;
    this.#state = viewState(host, { text: '', lines: [] });
    whileConnected(host, () => takeDroppedFiles((files) => void this.#addFiles(files)));
  }

  render(words: SummaryWords, hidesNames: boolean) {
    const state = this.#state;
    const add = () => {
      this.#add([{ text: state.text }]);
      if (!state.hasProblem) state.text = '';
    };
    return html`<div class="intake">
      <label>
        <b .textContent=${words.box}></b>
        <textarea
          rows="2"
          dir="ltr"
          spellcheck="false"
          class=${hidesNames ? 'veiled' : ''}
          placeholder=${words.pasteHere}
          .value=${live(state.text)}
          @input=${({ target }: Event) => (state.text = (target as HTMLTextAreaElement).value)}
        ></textarea>
      </label>
      ${button({ label: words.add, look: 'primary', act: add })}
      ${filePicker(words.chooseFiles, (files) => void this.#addFiles(files))}
      <p
        role="status"
        class=${state.hasProblem ? 'problem' : ''}
        .textContent=${state.lines.map((line) => line(words, hidesNames)).join('\n')}
      ></p>
    </div>`;
  }

  async #addFiles(files: File[]): Promise<void> {
    if (files.reduce((sum, { size }) => sum + size, 0) > MOST_BYTES)
      return this.#tell([], [({ tooLarge }) => tooLarge]);
    // A folder cannot be read, and is named like a file with no report.
    this.#add(
      await Promise.all(
        files.map(async (file) => ({ name: file.name, text: await file.text().catch(() => '') })),
      ),
    );
  }

  #add(sources: Source[]): void {
    const read = sources.map(({ text, name }) => ({ file: name, ...readWords(text) }));
    const reports = read.flatMap((one) => one.reports);
    const added = this.#reports.add(reports);
    if (added === undefined) return this.#tell([], [({ tooMany }) => tooMany(MAX_REPORTS)]);
    const problems = read.flatMap(({ file, reports, broken }): Line[] => {
      if (!reports.length && !broken.length)
        return [(words, hides) => (file && !hides ? `${file}: ${words.noWord}` : words.noWord)];
      return broken.map(
        ({ line, name }) =>
          (words, hides) =>
            words.broken(
              [file ?? words.line(line), name]
                .filter((one, at) => one && !(hides && (at || file)))
                .join(', '),
            ),
      );
    });
    const repeated = reports.length - added;
    this.#tell(
      reports.length
        ? [
            (words) =>
              [words.added(added), repeated && words.repeated(repeated)].filter(Boolean).join(' '),
          ]
        : [],
      problems,
    );
  }

  #tell(news: Line[], problems: Line[]): void {
    const more: Line[] =
      problems.length > MOST_NAMED ? [({ n }) => `+ ${n(problems.length - MOST_NAMED)}`] : [];
    this.#state.lines = [...news, ...problems.slice(0, MOST_NAMED), ...more];
    this.#state.hasProblem = problems.length > 0;
  }
}
