import { html, type ReactiveControllerHost } from 'lit';
import { live } from 'lit/directives/live.js';
import type { FocusController } from '../../../ui/element/focus-controller.js';
import type { Job } from '../../../core/state/job.js';
import { slider } from '../../../ui/controls/slider.js';
import type { ActivityJobs } from '../activity-jobs.js';
import type { View } from '../activity.js';
import { button, ifValid } from '../controls.js';
import type { ActivityName } from '../settings.js';
import type { LessonController } from './lesson-controller.js';
import type { Posed } from './pose.js';
import type { Control } from './question.js';
import type { Entry } from './report.js';

type Solved = ReturnType<Posed['phrase']>;

interface LessonOptions {
  name: ActivityName;
  posed: Posed;
  lesson: LessonController;
  jobs: ActivityJobs;
  focus: FocusController;
  goOn(): void;
}

/** One activity's steps: predict, test, check and explain. */
export class LessonView {
  readonly #options: LessonOptions;
  readonly #facts: Job<number[]>;
  readonly #host: ReactiveControllerHost;
  /** The answer that is chosen but not yet saved. */
  #draft?: number;
  #isChanging = false;
  #wasEmpty = false;

  constructor(host: ReactiveControllerHost, options: LessonOptions) {
    const { posed, jobs } = options;
    this.#options = options;
    this.#host = host;
    this.#facts = jobs.exact(posed.solve);
  }

  render(view: View) {
    const { name, lesson, posed } = this.#options;
    const { prediction, answer, check } = lesson.entry(name);
    const { text, control } = posed.ask(view.words);
    const solved = this.#facts.result && posed.phrase(view.words, this.#facts.result);
    const isPredicting = !prediction || this.#isChanging;
    const step = isPredicting ? 'predict' : stepAfterPredicting(lesson.entry(name));
    return html`<section class=${prediction ? 'lesson' : 'lesson first'}>
      <ol class="steps">
        ${Object.entries(view.words.lesson.steps).map(
          ([one, label]) =>
            html`<li aria-current=${one === step ? 'step' : 'false'} .textContent=${label}></li>`,
        )}
      </ol>
      <div>
        <p class="ask" tabindex="-1" .textContent=${text}></p>
        ${isPredicting ? this.#predict(view, text, control) : this.#compare(view, control, solved)}
      </div>
      ${
        answer && solved
          ? html`<div>${check ? this.#explain(view, solved) : this.#check(view, solved)}</div>`
          : ''
      }
    </section>`;
  }

  #predict({ words }: View, question: string, control: Control) {
    const isChoice = 'choices' in control;
    const save = () => {
      const { first, prediction } = this.#options.lesson.entry(this.#options.name);
      this.#accept(this.#draft, '.instruction', (value) => {
        const text = isChoice ? control.choices[value] : control.write(value);
        this.#isChanging = false;
        this.#write({
          lang: words.tag,
          prediction: { value, text, isChoice },
          first: first ?? prediction,
        });
      });
    };
    return [
      isChoice
        ? this.#choices(question, control.choices)
        : slider(words, words.lesson.prediction, this.#draft, [0, control.max], (value) =>
            this.#choose(value),
          ),
      this.#submit(words.lesson.save, ifValid(save), words.lesson.chooseFirst),
    ];
  }

  #compare({ words }: View, control: Control, solved?: Solved) {
    const { prediction, answer } = this.#options.lesson.entry(this.#options.name);
    const figure = (label: string, text: string) =>
      html`<div>
        <dt .textContent=${label}></dt>
        <dd .textContent=${text}></dd>
      </div>`;
    const reveal = () => {
      this.#write({ answer: solved!.answerText, facts: this.#facts.result });
      this.#options.focus.moveTo('.both');
    };
    const change = () => {
      this.#isChanging = true;
      this.#choose(prediction!.value);
      this.#options.focus.moveTo('.ask');
    };
    const beside = html`<dl class="beside">
      ${figure(words.lesson.prediction, prediction!.text)}
      ${answer ? figure(words.lesson.answer, answer) : ''}
    </dl>`;
    // A screen reader names a list that takes the focus, and reads none of it.
    const both = `${words.of(words.lesson.prediction, prediction!.text)}. ${words.of(words.lesson.answer, answer ?? '')}.`;
    if (answer) {
      return html`<div class="both" role="group" aria-label=${both} tabindex="-1">${beside}</div>
        ${solved && 'max' in control ? numberLine(control.max, prediction!.value, solved.answer) : ''}`;
    }
    return html`<div class="actions testing">
      ${beside}
      <p class="instruction" tabindex="-1" .textContent=${words.lesson.experiment}></p>
      ${button(words.lesson.reveal, solved && reveal, 'reveal')}
      ${button(words.lesson.change, change, 'quiet')}
    </div>`;
  }

  #check({ words }: View, solved: Solved) {
    const options = solved.shown;
    const right = options.indexOf(solved.options[0]);
    const submit = () =>
      this.#accept(this.#draft, '.verdict', (chosen) =>
        this.#write({
          facts: this.#facts.result,
          check: { chosen, right, id: options[chosen].id, lang: words.tag },
        }),
      );
    return html`<p class="ask" .textContent=${`${solved.check} ${words.lesson.firstCounts}`}></p>
      ${this.#choices(
        solved.check,
        options.map(({ text }) => text),
      )}
      ${this.#submit(words.lesson.submit, submit, words.lesson.chooseFirst)}`;
  }

  #explain(view: View, solved: Solved) {
    const { lesson: words } = view.words;
    const { check, conclusion = '' } = this.#options.lesson.entry(this.#options.name);
    const [right] = solved.options;
    const chosen = solved.shown[check!.chosen] ?? right;
    const reasons =
      chosen === right
        ? [right.reason]
        : [chosen.reason, `${words.rightWas(right.text)}.`, right.reason];
    const type = ({ target }: Event) =>
      this.#write({ conclusion: (target as HTMLTextAreaElement).value });
    return html`<p .textContent=${solved.check}></p>
      <p class="verdict" tabindex="-1">
        <b
          .textContent=${`${chosen === right ? `✓ ${words.right}` : `✗ ${words.wrong}`}: ${chosen.text}.`}
        ></b>
        <span .textContent=${[...new Set(reasons)].join(' ')}></span>
      </p>
      <div class="sentence">
        <label>
          <span class="ask" .textContent=${words.sentence}></span>
          <textarea rows="2" dir="auto" .value=${live(conclusion)} @input=${type}></textarea>
        </label>
        ${button(words.next, this.#options.goOn, 'primary')}
      </div>`;
  }

  #choices(question: string, texts: string[]) {
    return html`<div class="choices" role="radiogroup" aria-label=${question}>
      ${texts.map(
        (text, at) =>
          html`<label class="check"
            ><input
              type="radio"
              name="choice"
              .checked=${live(at === this.#draft)}
              @change=${() => this.#choose(at)} /><span .textContent=${text}></span
          ></label>`,
      )}
    </div>`;
  }

  #submit(label: string, act: (click: Event) => void, whenEmpty: string) {
    return html`<div class="actions">
      ${button(label, act, 'primary')}
      ${this.#wasEmpty ? html`<b role="alert" .textContent=${whenEmpty}></b>` : ''}
    </div>`;
  }

  #choose(value: number): void {
    this.#draft = value;
    this.#wasEmpty = false;
    this.#host.requestUpdate();
  }

  #accept(value: number | undefined, next: string, keep: (value: number) => void): void {
    this.#wasEmpty = value === undefined;
    this.#host.requestUpdate();
    if (value === undefined) return;
    this.#draft = undefined;
    keep(value);
    this.#options.focus.moveTo(next);
  }

  #write(changes: Entry): void {
    this.#options.lesson.write(this.#options.name, changes);
  }
}

function stepAfterPredicting({ answer, check }: Entry) {
  if (!answer) return 'test';
  return check ? 'explain' : 'check';
}

/** A ring for the prediction, and a dot for the answer. */
const numberLine = (max: number, prediction: number, answer: number) =>
  html`<div class="number-line" dir="ltr" aria-hidden="true">
    ${[prediction, answer].map(
      (value) => html`<i .style=${`left:${Math.min(100, (100 * value) / max)}%`}></i>`,
    )}
  </div>`;
