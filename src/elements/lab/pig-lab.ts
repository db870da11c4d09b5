import { LanguageController } from '../../ui/element/language-controller.js';
import { PigElement } from '../../ui/element/pig-element.js';
import { Attributes } from '../../core/settings/attributes.js';
import type { Store } from '../../core/state/store.js';
import { labStore } from './lab-store.js';
import { LabView } from './lab-view.js';
import { LessonController } from './lesson/lesson-controller.js';
import type { Report } from './lesson/report.js';
import { SETTINGS, parseSettings, type Settings } from './settings.js';
import type { Properties } from './properties.js';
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
 * @csspart picture - The picture that each activity opens on.
 * @csspart chart - Each chart, with its title, legend and data.
 * @csspart status - What the activity has found. It is the live region.
 * @csspart yes - The button that confirms a question.
 * @csspart no - The button that cancels it.
 * @csspart unsaved - Says that work is not being [kept](storage.md#when-nothing-can-be-saved). Absent while it is.
 * @csspart notice - Names the settings that cannot be used. Absent when there are none.
 *
 * @cssprop [--pig-accent=(pink)] - The chosen tab, buttons and sliders. Charts keep their colour-blind-safe colours.
 * @cssprop [--pig-background=(by `color-scheme`)] - The card.
 * @cssprop [--pig-text=(dark or light, to suit the card)] - Text.
 * @cssprop [--pig-radius=1.25em] - The card's corners.
 */
export class PigLab extends PigElement<Settings> {
  /** @internal */
  static override styles = styles;

  /** @internal */
  static override settingsTable = SETTINGS;

  /** @internal */
  protected readonly settings = new Attributes(this, parseSettings, (): void =>
    this.#lesson.settingsChanged(),
  );
  readonly #language = new LanguageController(this);
  readonly #lesson: LessonController;
  readonly #view: LabView;

  /** @internal */
  constructor(store: Store = labStore) {
    super();
    this.#lesson = new LessonController(this, store, () => this.settings.values);
    this.#view = new LabView(this, () => this.settings.values, this.#lesson);
    this.upgradeProperties(PigLab.prototype);
  }

  /** `{ name, activities, score }`. Each activity is `{ name, question, firstPrediction, prediction, answer, checkQuestion, chosen, correct, check, conclusion }`. Text is as the pupil saw it, or `null` until given or where an older report lacks it. `check` is `right`, `wrong` or `null`, and `score` the percentage that are right. With `answers="shown"` it is empty. */
  get report(): Report {
    return this.#lesson.report;
  }

  /** The report as [one code](summary.md), for `summary.html`. With `answers="shown"` it is `null`. */
  get handIn(): string | null {
    return this.#lesson.handIn;
  }

  /** Resolves once every change so far is drawn. Long work may still be running. */
  override get updateComplete(): Promise<boolean> {
    return super.updateComplete;
  }

  /** @internal */
  protected get mainControl(): string {
    return this.#view.mainControl;
  }

  /** @internal */
  protected override render() {
    return this.#view.render(wordsFor(this.#language.tag));
  }
}

// The properties come from the table of settings, and this gives the class their types.
export interface PigLab extends Properties {}
