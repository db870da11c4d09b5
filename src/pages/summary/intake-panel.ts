import { group } from 'd3-array';
import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { whileConnected } from '../../ui/element/while-connected.js';
import { button } from '../../ui/controls/buttons.js';
import { filePicker, takeDroppedFiles } from '../../ui/controls/file-picker.js';
import { withPartsJoined } from '../../elements/lab/index.js';
import { Panel } from '../panel.js';
import { MAX_REPORTS, type KeptReports } from './kept-reports.js';
import {} from './marking.js';
import { readWords } from './read-words.js';
import { rowsWithoutWord, sourcesIn, type Source } from './sources.js';
import type { SummaryWords } from './words.js';

const MOST_NAMED = 40;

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
    this.#add((await Promise.all(files.map(sourcesIn))).flat());
  }

  #add(sources: Source[]): void {
    const read = sources.map((source) => ({
      ...source,
      ...readWords(withPartsJoined(source.text)),
    }));
    const reports = read.flatMap((one) => one.reports);
    const added = this.reports.add(reports);
    if (added === undefined) return this.#tell([], [({ tooMany }) => tooMany(MAX_REPORTS)]);
    const unread = read.flatMap((one) => one.broken).length;
    const found = reports.length + unread;
    const count: Line = (words) =>
      [
        words.found(found),
        words.added(added),
        reports.length > added && words.repeated(reports.length - added),
        unread && words.unread(unread),
      ]
        .filter(Boolean)
        .join(' ');
    const missing = sources.flatMap(({ text }) => rowsWithoutWord(text));
    const absent: Line = (words, hides) =>
      words.noRow(missing.length, hides ? '…' : missing.join(', '));
    this.#tell(
      [...(found ? [count] : []), ...(missing.length ? [absent] : [])],
      [...read.flatMap(problemsIn), ...copiesIn(read)],
    );
  }

  #tell(results: Line[], problems: Line[]): void {
    const more: Line[] =
      problems.length > MOST_NAMED ? [({ n }) => `+ ${n(problems.length - MOST_NAMED)}`] : [];
    this.lines = [...results, ...problems.slice(0, MOST_NAMED), ...more];
    this.hasProblem = problems.length > 0;
  }
}

type ReadSource = Source & ReturnType<typeof readWords>;

/** A line for each word that is in more than one file, since those files may be different pupils'. */
function copiesIn(sources: ReadSource[]): Line[] {
  const found = sources.flatMap(({ name, reports }) => reports.map(({ word }) => ({ name, word })));
  return [...group(found, ({ word }) => word).values()]
    .map((copies) => [...new Set(copies.map(({ name }) => name))])
    .filter((files) => files.length > 1)
    .map((files) => (words, hides) => words.sameWord(hides ? '…' : files.join(', ')));
}

/** A line for a source with no report in it, and for each word that cannot be read. A file's name may be a pupil's. */
function problemsIn({ name: file, fault, reports, broken }: ReadSource): Line[] {
  if (!reports.length && !broken.length)
    return [(words, hides) => `${file && !hides ? `${file}: ` : ''}${words[fault ?? 'noWord']}`];
  return broken.map(({ line, name }) => (words, hides) => {
    const where = hides ? [words.line(line)] : [file ?? words.line(line), name];
    return words.broken(where.filter(Boolean).join(', '));
  });
}
