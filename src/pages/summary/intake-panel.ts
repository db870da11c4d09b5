import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { whileConnected } from '../../ui/element/while-connected.js';
import { button } from '../../ui/controls/buttons.js';
import { filePicker, takeDroppedFiles } from '../../ui/controls/file-picker.js';
import { Panel } from '../panel.js';
import { MAX_REPORTS, type KeptReports } from './kept-reports.js';
import { readWords } from './read-words.js';
import type { SummaryWords } from './words.js';

/** Reports never come near this size, so larger files are refused without being read. */
const MOST_BYTES = 20_000_000;
const MOST_NAMED = 40;

interface Source {
  text: string;
  /** The file's name. Pasted text has none. */
  name?: string;
}

/** A line of the status message. It is a function so that it follows a change of language or of Hide names. */
type Line = (words: SummaryWords, hidesNames: boolean) => string;

/** Adds the reports in pasted text and in files, and says which were added and which were unreadable. */
export class IntakePanel extends Panel {
  static override properties = {
    reports: { attribute: false },
    words: { attribute: false },
    hidesNames: { attribute: false },
    text: { state: true },
    lines: { state: true },
    hasProblem: { state: true },
  };

  declare reports: KeptReports;
  declare words: SummaryWords;
  declare hidesNames: boolean;
  declare private text: string;
  declare private lines: Line[];
  declare private hasProblem?: boolean;

  constructor() {
    super();
    this.text = '';
    this.lines = [];
    whileConnected(this, () => takeDroppedFiles((files) => void this.#addFiles(files)));
  }

  protected override render() {
    const { words, hidesNames } = this;
    const add = () => {
      this.#add([{ text: this.text }]);
      if (!this.hasProblem) this.text = '';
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
          .value=${live(this.text)}
          @input=${({ target }: Event) => (this.text = (target as HTMLTextAreaElement).value)}
        ></textarea>
      </label>
      ${button({ label: words.add, look: 'primary', act: add })}
      ${filePicker(words.chooseFiles, (files) => void this.#addFiles(files))}
      <p
        role="status"
        class=${this.hasProblem ? 'problem' : ''}
        .textContent=${this.lines.map((line) => line(words, hidesNames)).join('\n')}
      ></p>
    </div>`;
  }

  async #addFiles(files: File[]): Promise<void> {
    if (files.reduce((sum, { size }) => sum + size, 0) > MOST_BYTES)
      return this.#tell([], [({ tooLarge }) => tooLarge]);
    // A dropped folder cannot be read, so it is treated as a file with no report in it.
    this.#add(
      await Promise.all(
        files.map(async (file) => ({ name: file.name, text: await file.text().catch(() => '') })),
      ),
    );
  }

  #add(sources: Source[]): void {
    const read = sources.map(({ text, name }) => ({ file: name, ...readWords(text) }));
    const reports = read.flatMap((one) => one.reports);
    const added = this.reports.add(reports);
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
    this.lines = [...news, ...problems.slice(0, MOST_NAMED), ...more];
    this.hasProblem = problems.length > 0;
  }
}
