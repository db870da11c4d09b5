import { html, type ReactiveControllerHost } from 'lit';
import { compareNames } from '../../../core/people/names.js';
import { mildPig } from '../../../ui/controls/mild-pig.js';
import type { FocusController } from '../../../ui/element/focus-controller.js';
import type { QuestionController } from '../../../ui/element/question-controller.js';
import { button } from '../controls.js';
import type { Words } from '../words.js';
import type { LessonController } from './lesson-controller.js';
import type { Pupil } from './pupils.js';

/** Asks who the pupil is, before any work is shown. */
export class StartView {
  readonly #host: ReactiveControllerHost;
  readonly #lesson: LessonController;
  readonly #questions: QuestionController;
  readonly #focus: FocusController;
  /** What was typed, if Start could not go on with it: nothing, or a name that already has work. */
  #typed?: string;

  constructor(
    host: ReactiveControllerHost,
    lesson: LessonController,
    questions: QuestionController,
    focus: FocusController,
  ) {
    this.#host = host;
    this.#lesson = lesson;
    this.#questions = questions;
    this.#focus = focus;
  }

  render({ lesson: { report, start } }: Words) {
    const lesson = this.#lesson;
    const pupils = lesson.pupils.withWork(lesson.settings, start.noName);
    const namesakesOf = (typed: string) =>
      pupils.filter(({ name }) => compareNames(name, typed) === 'same');
    const onSubmit = (event: SubmitEvent) => {
      event.preventDefault();
      const name = (event.target as HTMLFormElement).querySelector('input')!.value.trim();
      if (name && !namesakesOf(name).length) return this.#begin(name);
      this.#typed = name;
      this.#focus.moveTo(name ? '.known button' : '.start input');
    };
    const typed = this.#typed;
    const offered = typed ? namesakesOf(typed) : pupils;
    const removeAll = () =>
      this.#questions.ask({
        text: () => start.askRemove,
        onYes: () => lesson.removeEveryone(),
        asker: '.remove-all',
      });
    return html`<div class="start">
      <span class="mascot">${mildPig('pleased')}</span>
      <h2 tabindex="-1" .textContent=${start.title}></h2>
      <form class="signing" @submit=${onSubmit}>
        <label class="field name">
          <span .textContent=${report.name}></span>
          <input autocomplete="off" dir="auto" maxlength="80" @input=${this.#forgetTyped} />
        </label>
        <button class="primary" .textContent=${start.start}></button>
      </form>
      ${typed === '' ? html`<p class="problem" role="alert" .textContent=${report.nameFirst}></p>` : ''}
      ${
        offered.length
          ? html`<div class="known" role="group" aria-labelledby="known">
                <p id="known" .textContent=${typed ? start.isItYours(typed) : start.orCarryOn}></p>
                <div class="actions" translate="no">
                  ${offered.map((pupil) => button(pupil.label, () => this.#begin(pupil)))}
                  ${typed ? button(start.another(typed), () => this.#begin(typed)) : ''}
                </div>
              </div>
              ${button(start.remove, removeAll, 'quiet remove-all')}`
          : ''
      }
    </div>`;
  }

  readonly #forgetTyped = () => {
    this.#typed = undefined;
    this.#host.requestUpdate();
  };

  #begin(pupil: Pupil | string): void {
    this.#typed = undefined;
    this.#lesson.begin(pupil);
    this.#focus.moveTo('#panel h2');
  }
}
