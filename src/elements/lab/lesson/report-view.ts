import { css, html, type LitElement } from 'lit';
import { live } from 'lit/directives/live.js';
import { copyFrom, download, fileName } from '../../../ui/controls/export.js';
import { printAlone } from '../../../ui/controls/print.js';
import { downloadCsv, textToPaste } from '../../../ui/controls/spreadsheet.js';
import { CopyBox } from '../../../ui/element/copy-box.js';
import type { FocusController } from '../../../ui/element/focus-controller.js';
import type { QuestionController } from '../../../ui/element/question-controller.js';
import { button } from '../controls.js';
import type { Words } from '../words.js';
import { CodeView } from './code-view.js';
import type { LessonController } from './lesson-controller.js';
import { reportCells, reportPage } from './report-page.js';

/** The Report tab: the pupil's name, the report, and the ways to hand it in. */
export class ReportView {
  readonly #host: LitElement;
  readonly #lesson: LessonController;
  readonly #questions: QuestionController;
  readonly #focus: FocusController;
  readonly #copyBox: CopyBox;
  readonly #code: CodeView;
  #wasPressed = false;
  #copy?: { code: string; worked: boolean };

  constructor(
    host: LitElement,
    lesson: LessonController,
    questions: QuestionController,
    focus: FocusController,
  ) {
    this.#host = host;
    this.#lesson = lesson;
    this.#questions = questions;
    this.#focus = focus;
    this.#copyBox = new CopyBox(host);
    this.#code = new CodeView(host);
  }

  render(words: Words, onNewPupil: () => void) {
    const lesson = this.#lesson;
    const { report } = words.lesson;
    const cells = () => reportCells(words, lesson.saved, lesson.settings);
    // The file holds the hand-in code too, so that the summary can read it.
    const saveCsv = () =>
      void downloadCsv(
        this.#fileName('csv'),
        [...cells(), [report.yourCode, lesson.handIn!]],
        words.tag,
      );
    return html`<h2 tabindex="-1" .textContent=${report.title}></h2>
      <div class="signing">
        <label class="field name">
          <span .textContent=${report.name}></span>
          <input
            autocomplete="off"
            dir="auto"
            .value=${live(lesson.name)}
            @input=${({ target }: Event) => lesson.sign((target as HTMLInputElement).value)}
          />
        </label>
        ${button(report.handIn, lesson.saved.isHandedIn ? undefined : () => this.#handIn(words), 'primary hand-in')}
        ${lesson.isShared ? this.#newPupilButton(words, onNewPupil) : ''}
      </div>
      ${this.#receipt(words)}
      <div part="report">${reportPage(words, lesson.report)}</div>
      <div class="actions">
        ${button(report.print, () => this.#print(words))}
        ${button(words.copy, () => this.#copyBox.copy(textToPaste(cells(), words.tag), lesson.saved))}
        ${lesson.settings.level === 'young' && lesson.isShared ? '' : button(words.download, saveCsv)}
      </div>
      ${this.#copyBox.render(words, lesson.saved)}`;
  }

  /**
   * Shows the pupil's name on the other tabs, so that the next pupil at a shared computer sees
   * whose work this is.
   */
  signature(words: Words, onNewPupil: () => void) {
    const { isOn, isShared, saved } = this.#lesson;
    if (!isOn || !isShared || !saved.name?.trim()) return '';
    return html`<div class="actions signature">
      <b dir="auto" .textContent=${saved.name}></b>
      ${this.#newPupilButton(words, onNewPupil)}
    </div>`;
  }

  /** Asks whose the work in this tab is, before any of it is shown. */
  claim(words: Words, onNewPupil: () => void) {
    const { report } = words.lesson;
    return html`<div class="claim">
      <h2 .textContent=${report.whose}></h2>
      <b dir="auto" .textContent=${this.#lesson.name}></b>
      <div class="actions">
        ${button(report.carryOn, () => this.#lesson.claim(), 'primary')}
        ${this.#newPupilButton(words, onNewPupil)}
      </div>
    </div>`;
  }

  #newPupilButton({ lesson: { report } }: Words, onNewPupil: () => void) {
    const onYes = () => {
      this.#wasPressed = false;
      this.#host.requestUpdate();
      onNewPupil();
    };
    const ask = () =>
      this.#questions.ask({ text: () => report.askNewPupil, onYes, asker: '.new-pupil' });
    return button(report.newPupil, this.#lesson.asksName ? onYes : ask, 'quiet new-pupil');
  }

  #handIn(words: Words): void {
    const lesson = this.#lesson;
    const { report } = words.lesson;
    if (lesson.isShared) {
      this.#wasPressed = true;
      return this.#focus.moveTo(lesson.report.name ? '.receipt p' : '.name input');
    }
    const left = this.#unanswered;
    const onYes = () => {
      lesson.markHandedIn();
      this.#focus.moveTo('.receipt p');
    };
    const text = () =>
      [left && report.unanswered(left), report.askHandIn].filter(Boolean).join(' ');
    this.#questions.ask({ text, onYes, asker: '.hand-in' });
  }

  get #unanswered(): number {
    return this.#lesson.report.activities.filter(({ check }) => !check).length;
  }

  #receipt(words: Words) {
    const lesson = this.#lesson;
    const { report } = words.lesson;
    const copy = this.#copy;
    if (!this.#wasPressed && !lesson.saved.isHandedIn) return '';
    if (lesson.isShared && !lesson.report.name)
      return html`<p class="problem" role="alert" .textContent=${report.nameFirst}></p>`;
    const code = lesson.handIn!;
    const copyCode = () => {
      this.#copy = {
        code,
        worked: copyFrom(this.#host.renderRoot.querySelector('.receipt textarea')!),
      };
      this.#host.requestUpdate();
    };
    const left = lesson.isShared && this.#unanswered;
    const advice = [
      left && report.unanswered(left),
      lesson.isShared ? report.giveCode : report.handedIn,
    ];
    return html`<div class="receipt">
      <p tabindex="-1" .textContent=${advice.filter(Boolean).join(' ')}></p>
      ${this.#code.render(words, code)}
      <textarea readonly rows="3" dir="ltr" aria-label=${report.asText} .value=${code}></textarea>
      <div class="actions">
        ${button(report.copyCode, copyCode)}
        ${button(report.saveCode, () => download(this.#fileName('txt'), 'text/plain', `${code}\n`))}
        <b
          role="status"
          .textContent=${copy?.code === code ? report[copy.worked ? 'copied' : 'copyByHand'] : ''}
        ></b>
      </div>
    </div>`;
  }

  #fileName(extension: string): string {
    return fileName(`pig report ${this.#lesson.report.name ?? ''}`, extension);
  }

  #print(words: Words): void {
    const title = [words.lab, this.#lesson.saved.name].filter(Boolean).join(': ');
    const content = html`<h1 .textContent=${title}></h1>
      ${reportPage(words, this.#lesson.report)}`;
    printAlone(this.#host.renderRoot, { content, styles: [printStyles], words });
  }
}

const printStyles = css`
  body {
    font:
      10pt system-ui,
      sans-serif;
  }
  dl div {
    display: grid;
    grid-template-columns: 12em 1fr;
  }
`;
