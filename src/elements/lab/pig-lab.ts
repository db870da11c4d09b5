import { LanguageController } from '../../ui/element/language-controller.js';
import { RulesElement } from '../../ui/element/rules-element.js';
import { Attributes, type Input } from '../../core/settings/attributes.js';
import type { Store } from '../../core/state/store.js';
import { browserStore } from '../../core/state/web-store.js';
import { LabView } from './lab-view.js';
import { LessonController } from './lesson/lesson-controller.js';
import type { Report } from './lesson/report.js';
import {
  ATTRIBUTES,
  parseSettings,
  type ActivityName,
  type Answers,
  type Level,
  type Settings,
} from './settings.js';
import { styles } from './styles.js';
import { wordsFor } from './words.js';

/**
 * Five classroom experiments on Pig, each beside its exact answer.
 *
 * @tag pig-lab
 *
 * @attr {string} [lang=(the nearest `lang`)] - As in the game.
 *
 * @fires {CustomEvent<Report>} report-change - After any change to `report`.
 *
 * @csspart report - The pupil's report.
 * @csspart tab - Each activity's tab.
 * @csspart chart - Each chart, with its title, legend and data.
 * @csspart status - What the activity has found. It is the live region.
 * @csspart yes - The button that confirms a question.
 * @csspart no - The button that cancels it.
 * @csspart unsaved - Says that work is not being [kept](sessions.md#when-nothing-can-be-saved). Absent while it is.
 * @csspart notice - Names the settings that cannot be used. Absent when there are none.
 *
 * @cssprop [--pig-accent=(pink)] - The chosen tab, buttons and sliders. Charts keep their colour-blind-safe colours.
 * @cssprop [--pig-background=(by `color-scheme`)] - The card.
 * @cssprop [--pig-text=(dark or light, to suit the card)] - Text.
 * @cssprop [--pig-radius=1.25em] - The card's corners.
 */
export class PigLab extends RulesElement<Settings> {
  /** @internal */
  static override styles = styles;

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...ATTRIBUTES];
  }

  /** @internal */
  protected readonly settings = new Attributes(this, parseSettings, (): void =>
    this.#lesson.settingsChanged(),
  );
  readonly #language = new LanguageController(this);
  readonly #lesson: LessonController;
  readonly #view: LabView;

  /** @internal */
  constructor(store: Store = browserStore) {
    super();
    this.#lesson = new LessonController(this, store, () => this.settings.values);
    this.#view = new LabView(this, () => this.settings.values, this.#lesson);
    this.upgradeProperties(PigLab.prototype);
  }

  /**
   * One or more of `dice`, `risk`, `turn`, `duel` and `policy`. Several show as tabs, in the order given.
   * @attr activity
   * @default (all five)
   */
  get activity(): ActivityName[] {
    return [...this.settings.values.activities];
  }
  set activity(value: Input<readonly string[]>) {
    this.settings.set('activity', value);
  }

  /**
   * Any text but empty. The same buttons, pressed in the same order, then give the same results.
   * @attr seed
   * @default (none)
   */
  get seed(): string | null {
    return this.settings.values.seed;
  }
  set seed(value: Input<number>) {
    this.settings.set('seed', value);
  }

  /**
   * Any text but empty. Pupils with the same text get the same questions, while their dice follow `seed`. A report that was begun keeps its own.
   * @attr question-seed
   * @default (`seed`)
   */
  get questionSeed(): string | null {
    return this.settings.values.questionSeed;
  }
  set questionSeed(value: Input<number>) {
    this.settings.set('question-seed', value);
  }

  /**
   * `standard`, or `young` for ages 7 to 10: `dice`, `risk` and `turn` in counts, pictures and words, with `one-die` or `piglet`. Each level has its own report.
   * @attr level
   * @default standard
   */
  get level(): Level {
    return this.settings.values.level;
  }
  set level(value: Input<Level>) {
    this.settings.set('level', value);
  }

  /**
   * `shown`, or `predict`: each activity takes a prediction first, and no exact answer is in the page until the pupil asks for it.
   * @attr answers
   * @default shown
   */
  get answers(): Answers {
    return this.settings.values.answers;
  }
  set answers(value: Input<Answers>) {
    this.settings.set('answers', value);
  }

  /**
   * A switch. The pupil's report and own rolls are [stored](sessions.md#two-tabs), and come back when the page is opened again.
   * @attr resume
   * @default off
   */
  get resume(): boolean {
    return this.settings.values.resume;
  }
  set resume(value: Input<boolean>) {
    this.settings.set('resume', value);
  }

  /**
   * As in the game.
   * @attr storage-key
   * @default pig-lab
   */
  get storageKey(): string {
    return this.settings.values.storageKey;
  }
  set storageKey(value: Input<string>) {
    this.settings.set('storage-key', value);
  }

  /** `{ name, activities, score }`. Each activity is `{ name, question, firstPrediction, prediction, answer, checkQuestion, chosen, correct, check, conclusion }`. Text is as the pupil saw it, or `null` until given or where an older report lacks it. `check` is `right`, `wrong` or `null`, and `score` the percentage that are right. With `answers="shown"` it is empty. */
  get report(): Report {
    return this.#lesson.report;
  }

  /** The report as [one word](teaching.md#handing-in), for `summary.html`. With `answers="shown"` it is `null`. */
  get handIn(): string | null {
    return this.#lesson.handIn;
  }

  /** Resolves once every change so far is drawn. Long work may still be running. */
  override get updateComplete(): Promise<boolean> {
    return super.updateComplete;
  }

  /** @internal */
  protected override render() {
    return this.#view.render(wordsFor(this.#language.tag));
  }
}
