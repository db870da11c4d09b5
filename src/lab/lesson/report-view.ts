import { html, render, type LitElement } from 'lit';
import { live } from 'lit/directives/live.js';
import { CopyBox } from '../../element/copy-box.js';
import type { QuestionController } from '../../element/question-controller.js';
import { downloadCsv, textToPaste, type Cell } from '../../ui/spreadsheet.js';
import { button } from '../controls.js';
import type { Words } from '../words.js';
import type { LessonController } from './lesson-controller.js';

/** One page of the pupil's predictions, answers, checks and sentences. */
export class ReportView {
  readonly #host: LitElement;
  readonly #lesson: LessonController;
  readonly #copyBox: CopyBox;

  constructor(host: LitElement, lesson: LessonController) {
    this.#host = host;
    this.#lesson = lesson;
    this.#copyBox = new CopyBox(host);
  }

  render(words: Words, questions: QuestionController, onNewPupil: () => void) {
    const lesson = this.#lesson;
    const { report } = words.lesson;
    const ask = () =>
      questions.ask({ text: () => report.askNewPupil, onYes: onNewPupil, asker: '.new-pupil' });
    return html`<h2 .textContent=${report.title}></h2>
      <label class="field name">
        <span .textContent=${report.name}></span>
        <input
          autocomplete="off"
          .value=${live(lesson.saved.name ?? '')}
          @input=${({ target }: Event) => lesson.sign((target as HTMLInputElement).value)}
        />
      </label>
      <div part="report">${this.#page(words)}</div>
      <div class="actions">
        ${button(report.print, () => this.#print(words))}
        ${button(words.copy, () => this.#copyBox.copy(textToPaste(this.#cells(words)), lesson.saved))}
        ${button(words.download, () => void downloadCsv('pig-report.csv', this.#cells(words)))}
        ${lesson.isShared ? button(report.newPupil, ask, 'quiet new-pupil') : ''}
      </div>
      ${this.#copyBox.render(words, lesson.saved)}`;
  }

  #rows({ lesson, ...words }: Words) {
    return this.#lesson.report.activities.map(
      ({ name, prediction, answer, check, conclusion }) => ({
        title: words[name].tab,
        values: [prediction, answer, check && lesson[check], conclusion],
      }),
    );
  }

  #page(words: Words) {
    const { activities } = this.#lesson.report;
    const right = activities.filter(({ check }) => check === 'right').length;
    const labels = labelsOf(words);
    return html`<p
        part="status"
        aria-live="polite"
        .textContent=${words.lesson.report.score(right, activities.length)}
      ></p>
      ${this.#rows(words).map(
        ({ title, values }) =>
          html`<section>
            <h3 .textContent=${title}></h3>
            <dl>
              ${values.map(
                (value, at) =>
                  html`<div>
                    <dt .textContent=${labels[at]}></dt>
                    <dd dir="auto" .textContent=${value ?? words.lesson.report.notYet}></dd>
                  </div>`,
              )}
            </dl>
          </section>`,
      )}`;
  }

  #cells(words: Words): Cell[][] {
    const { name, activity } = words.lesson.report;
    const signature = this.#lesson.saved.name;
    return [
      [name, activity, ...labelsOf(words)],
      ...this.#rows(words).map(({ title, values }) => [
        signature,
        title,
        ...values.map((value) => value ?? undefined),
      ]),
    ];
  }

  /** From a frame of its own, so that the page around the lab is not printed with it. */
  #print(words: Words): void {
    const root = this.#host.renderRoot;
    root.querySelector('iframe')?.remove();
    const frame = Object.assign(document.createElement('iframe'), { hidden: true });
    const body = root.appendChild(frame).contentDocument?.body;
    // A sandboxed page cannot reach into its own frames.
    if (!body) return print();
    const title = [words.lab, this.#lesson.saved.name].filter(Boolean).join(': ');
    Object.assign(body, { lang: words.tag, dir: words.rtl ? 'rtl' : 'ltr' });
    body.style.cssText = 'font: 10pt system-ui, sans-serif';
    render(
      html`<h1 .textContent=${title}></h1>
        ${this.#page(words)}`,
      body,
    );
    for (const pair of body.querySelectorAll<HTMLElement>('dl div'))
      pair.style.cssText = 'display: grid; grid-template-columns: 9em 1fr';
    frame.contentWindow!.print();
  }
}

const labelsOf = ({ lesson }: Words) => [
  lesson.prediction,
  lesson.answer,
  lesson.steps.check,
  lesson.report.sentence,
];
