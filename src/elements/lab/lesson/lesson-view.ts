import { html, type ReactiveControllerHost } from 'lit';
import { live } from 'lit/directives/live.js';
import type { FocusController } from '../../../ui/element/focus-controller.js';
import type { Job } from '../../../core/state/job.js';
import { guessLine } from '../../../ui/pictures/guess-line.js';
import type { ActivityJobs } from '../activity-jobs.js';
import type { Sheet, View } from '../activity.js';
import { button } from '../controls.js';
import type { ActivityName } from '../settings.js';
import type { Bench } from '../sheet-view.js';
import type { LessonController } from './lesson-controller.js';
import type { Posed } from './pose.js';
import type { Control } from './question.js';
import type { Entry } from '../../../stored/lab.js';

type Solved = ReturnType<Posed['phrase']>;

type Stage = 'predict' | 'test' | 'check' | 'explain';

/** The parts of an activity that a lesson places among its own. */
export type Experiment = Record<'controls' | 'startAgain' | 'outcome', unknown>;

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
  /** Whether the pupil has gone back to the experiment after seeing the answer. */
  #isExploring = false;
  #wasEmpty = false;

  constructor(host: ReactiveControllerHost, options: LessonOptions) {
    const { posed, jobs } = options;
    this.#options = options;
    this.#host = host;
    this.#facts = jobs.exact(posed.solve);
  }

  /** Whether the pupil has yet to save a prediction, so that no result may be shown. */
  get isPredicting(): boolean {
    return this.#step === 'predict';
  }

  /** Whether the experiment's controls are in view. */
  get isTesting(): boolean {
    return this.#step === 'test';
  }

  get #entry(): Entry {
    return this.#options.lesson.entry(this.#options.name);
  }

  get #step(): Stage {
    const { prediction, answer, check } = this.#entry;
    if (!prediction || (this.#isChanging && !answer)) return 'predict';
    if (!answer || this.#isExploring) return 'test';
    return check ? 'explain' : 'check';
  }

  /** One step at a time. `experiment` is the activity's own controls and findings. */
  bench(view: View, sheet: Sheet, experiment: Experiment): Bench {
    const { words } = view;
    const { posed } = this.#options;
    const { text, control } = posed.ask(words);
    const solved = this.#facts.result && posed.phrase(words, this.#facts.result);
    const step = this.#step;
    const head = html`<ol class="steps">
        ${Object.entries(words.lesson.steps).map(
          ([one, label]) =>
            html`<li aria-current=${one === step ? 'step' : 'false'} .textContent=${label}></li>`,
        )}
      </ol>
      <h2 class="ask" tabindex="-1" .textContent=${text}></h2>`;
    const look = `lesson step-${step}`;
    if (step === 'predict')
      return {
        look,
        head,
        picture: posed.picture(words, this.#draft),
        ...this.#predict(view, text, control),
      };
    const desks = {
      test: () => this.#test(view, sheet, experiment, solved),
      check: () => solved && this.#check(view, solved),
      explain: () => solved && this.#explain(view, solved),
    };
    const line = this.#compare(view, control, sheet, solved);
    return { look, head, picture: sheet.stage.picture, line, desk: desks[step]() };
  }

  /** The phrases that the young level has in words of its own. */
  #prompts({ words }: View) {
    return this.#options.lesson.settings.level === 'young' ? words.young : words.lesson;
  }

  #predict(view: View, question: string, control: Control) {
    const { words } = view;
    const isChoice = 'choices' in control;
    const { place } = isChoice ? this.#prompts(view) : words.lesson;
    const save = () => {
      const { first, prediction } = this.#entry;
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
    const input = {
      label: isChoice ? question : words.lesson.prediction,
      empty: place,
      place: (value: number) => this.#choose(value),
    };
    return {
      line: guessLine({ axis: control, mark: this.#draft, input }),
      desk: [
        html`<p class="prompt" .textContent=${place}></p>`,
        this.#submit(words.lesson.save, save, isChoice ? words.lesson.chooseFirst : place),
      ],
    };
  }

  #compare({ words }: View, axis: Control, { measured }: Sheet, solved?: Solved) {
    const { prediction, answer } = this.#entry;
    const figure = (look: string, label: string, text: string) =>
      html`<div class=${look}>
        <dt .textContent=${label}></dt>
        <dd .textContent=${text}></dd>
      </div>`;
    const line = guessLine({
      axis,
      mark: prediction!.value,
      measured,
      answer: answer ? solved?.answer : undefined,
    });
    const both = [
      words.of(words.lesson.prediction, prediction!.text),
      answer && words.of(words.lesson.answer, answer),
    ];
    // A screen reader names a list that takes the focus, and reads none of it.
    return html`${line}
      <div
        class="both"
        role="group"
        aria-label=${`${both.filter(Boolean).join('. ')}.`}
        tabindex="-1"
      >
        <dl class="beside">
          ${figure('is-mark', words.lesson.prediction, prediction!.text)}
          ${answer ? figure('is-exact', words.lesson.answer, answer) : ''}
          ${measured?.at === undefined ? '' : figure('is-found', words.measured, '')}
        </dl>
      </div>`;
  }

  #test(view: View, sheet: Sheet, { controls, startAgain, outcome }: Experiment, solved?: Solved) {
    const { lesson: words } = view.words;
    const { focus } = this.#options;
    if (this.#entry.answer) {
      const back = button(words.back, () => this.#explore(false), 'back');
      return [
        sheet.choices,
        controls,
        html`<div class="actions">${back} ${startAgain}</div>`,
        outcome,
      ];
    }
    const reveal = () => {
      this.#write({ answer: solved!.answerText, facts: this.#facts.result });
      focus.moveTo('.both');
    };
    const change = () => {
      this.#isChanging = true;
      this.#choose(this.#entry.prediction!.value);
      focus.moveTo('.ask');
    };
    return html`<p
        class="instruction unseen"
        tabindex="-1"
        .textContent=${this.#prompts(view).experiment}
      ></p>
      ${controls}
      <div class="actions even">
        ${button(words.reveal, solved && reveal, view.leads ? 'reveal' : 'reveal primary')}
        ${button(words.change, change, 'quiet change')}
      </div>
      ${outcome} ${startAgain}`;
  }

  #explore(isExploring: boolean): void {
    this.#isExploring = isExploring;
    this.#options.focus.moveTo(isExploring ? '.run' : '.desk [tabindex]');
  }

  #moreButton({ words }: View) {
    return button(words.lesson.more, () => this.#explore(true), 'quiet more');
  }

  #check(view: View, solved: Solved) {
    const { words } = view;
    const options = solved.shown;
    const right = options.indexOf(solved.options[0]);
    const submit = () =>
      this.#accept(this.#draft, '.verdict', (chosen) =>
        this.#write({
          facts: this.#facts.result,
          check: { chosen, right, id: options[chosen].id, lang: words.tag },
        }),
      );
    return html`<p class="ask" tabindex="-1" .textContent=${solved.check}></p>
      <div class="stage small">${this.#options.posed.checkPicture(words, this.#facts.result!)}</div>
      ${this.#choices(
        solved.check,
        options.map(({ text }) => text),
      )}
      ${this.#submit(words.lesson.submit, submit, words.lesson.chooseFirst, this.#moreButton(view))}
      <p class="rules" .textContent=${words.lesson.firstCounts}></p>`;
  }

  #explain(view: View, solved: Solved) {
    const { lesson: words } = view.words;
    const { check, conclusion = '' } = this.#entry;
    const [right] = solved.options;
    const chosen = solved.shown[check!.chosen] ?? right;
    const reasons =
      chosen === right
        ? [right.reason]
        : [chosen.reason, `${words.rightWas(right.text)}.`, right.reason];
    const type = ({ target }: Event) =>
      this.#write({ conclusion: (target as HTMLTextAreaElement).value });
    return html`<p class="rules" .textContent=${solved.check}></p>
      <p class="verdict ${chosen === right ? 'right' : 'wrong'}" tabindex="-1">
        <b
          .textContent=${`${chosen === right ? `✓ ${words.right}` : `✗ ${words.wrong}`}: ${chosen.text}.`}
        ></b>
        <span .textContent=${[...new Set(reasons)].join(' ')}></span>
      </p>
      <div class="sentence">
        <label>
          <span class="ask" .textContent=${this.#prompts(view).sentence}></span>
          <textarea rows="2" dir="auto" .value=${live(conclusion)} @input=${type}></textarea>
        </label>
        ${button(words.next, this.#options.goOn, 'primary')}
      </div>
      ${this.#moreButton(view)}`;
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

  #submit(label: string, act: (click: Event) => void, whenEmpty: string, other?: unknown) {
    return html`<div class="actions even">
      ${button(label, act, 'primary')} ${other}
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
