import { group } from 'd3-array';
import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { CodeParts, withPartsJoined } from '../../elements/lab/index.js';
import { button } from '../../ui/controls/buttons.js';
import { filePicker, takeDroppedFiles } from '../../ui/controls/file-picker.js';
import { whileConnected } from '../../ui/element/while-connected.js';
import { Panel } from '../panel.js';
import { Camera } from './camera.js';
import { sentBy, MAX_REPORTS, type KeptReports } from './kept-reports.js';
import { readCodes } from './read-codes.js';
import { senderOf, rowsWithoutCode, sourcesIn, type Source } from './sources.js';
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

  readonly #parts = new CodeParts();
  readonly #camera = new Camera(this, (text) => this.#addScanned(text));
  /** The names that the camera has read since it was started, the latest first. */
  #scanned: string[] = [];

  constructor() {
    super();
    this.text = '';
    this.lines = [];
    whileConnected(this, () => takeDroppedFiles((files) => void this.#addFiles(files)));
  }

  protected override render() {
    const { words, hidesNames } = this;
    const camera = this.#camera;
    const scan = () => {
      this.#scanned = [];
      this.#tell([({ showCode }) => showCode], []);
      void camera.start();
    };
    const lines = camera.problem
      ? [words[camera.problem]]
      : this.lines.map((line) => line(words, hidesNames));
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
      ${button({ label: words.add, look: this.text ? 'primary' : '', act: add })}
      ${button({ label: camera.isOn ? words.stopScanning : words.scan, look: this.text ? '' : 'primary', act: camera.isOn ? () => camera.stop() : scan })}
      ${filePicker(words.chooseFiles, (files) => void this.#addFiles(files))}
      ${
        camera.isOn
          ? html`<div class="camera" aria-hidden="true">
              ${camera.video}
              <p .textContent=${hidesNames ? '' : this.#scanned.join('\n')}></p>
            </div>`
          : ''
      }
      <p
        role="status"
        class=${this.hasProblem || camera.problem ? 'problem' : ''}
        .textContent=${lines.join('\n')}
      ></p>
    </div>`;
  }

  async #addFiles(files: File[]): Promise<void> {
    this.#add((await Promise.all(files.map(sourcesIn))).flat());
  }

  #addScanned(scanned: string): void {
    const { text, progress } = this.#parts.take(scanned);
    if (progress) return this.#tell([({ parts }) => parts(...progress)], []);
    const [report] = readCodes(text).reports;
    if (!report) return this.#tell([], [({ notAReport }) => notAReport]);
    if (this.reports.add([report]) === undefined)
      return this.#tell([], [({ tooMany }) => tooMany(MAX_REPORTS)]);
    this.#scanned = [...new Set([`✓ ${report.name}`, ...this.#scanned])];
    const { length } = this.reports.shown.counted;
    this.#tell(
      [
        (words, hides) =>
          `${words.scanned(hides ? '…' : report.name || words.noName)} ${words.reports(length)}`,
      ],
      [],
    );
  }

  #add(given: Source[]): void {
    this.#camera.problem = undefined;
    const taken = given.map((source) => ({ ...source, ...this.#parts.take(source.text) }));
    const { progress } = taken.at(-1) ?? {};
    const sources = taken.filter((one) => !one.progress || one.text.trim());
    const read = sources.map((source) => {
      const { reports, broken } = readCodes(withPartsJoined(source.text));
      // A team's folder may hold several pupils' reports.
      const sender = new Set(reports.map(({ id }) => id)).size === 1 ? senderOf(source) : undefined;
      return { ...source, broken, reports: reports.map((one) => sentBy(one, sender)) };
    });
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
    const missing = sources.flatMap(({ text }) => rowsWithoutCode(text));
    const absent: Line = (words, hides) =>
      words.noRow(missing.length, hides ? '…' : missing.join(', '));
    this.#tell(
      [
        ...(found ? [count] : []),
        ...(missing.length ? [absent] : []),
        ...(progress ? [({ parts }: SummaryWords) => parts(...progress)] : []),
      ],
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

type ReadSource = Source & ReturnType<typeof readCodes>;

/** A line for each code that is in more than one file, since those files may be different pupils'. */
function copiesIn(sources: ReadSource[]): Line[] {
  const found = sources.flatMap(({ name, reports }) => reports.map(({ code }) => ({ name, code })));
  return [...group(found, ({ code }) => code).values()]
    .map((copies) => [...new Set(copies.map(({ name }) => name))])
    .filter((files) => files.length > 1)
    .map((files) => (words, hides) => words.sameCode(hides ? '…' : files.join(', ')));
}

/** A line for a source with no report in it, and for each code that cannot be read. A file's name may be a pupil's. */
function problemsIn({ name: file, fault, reports, broken }: ReadSource): Line[] {
  if (!reports.length && !broken.length)
    return [(words, hides) => `${file && !hides ? `${file}: ` : ''}${words[fault ?? 'noCode']}`];
  return broken.map(({ line, name }) => (words, hides) => {
    const where = hides ? [words.line(line)] : [file ?? words.line(line), name];
    return words.broken(where.filter(Boolean).join(', '));
  });
}
