import { LanguageController } from '../../ui/element/language-controller.js';
import { PigElement } from '../../ui/element/pig-element.js';
import { Attributes } from '../../core/settings/attributes.js';
import { browserStore } from '../../core/state/web-store.js';
import { PuzzleController } from './puzzle-controller.js';
import { PuzzleView } from './puzzle-view.js';
import { SETTINGS, parseSettings, type Settings } from './settings.js';
import type { Properties } from './properties.js';
import { styles } from './styles.js';
import type { PuzzlePosition } from './verdict.js';
import { phrasebook } from './words.js';

/**
 * One position of Pig, or the day's five: roll or hold?
 *
 * @tag pig-puzzle
 *
 * @attr {string} [lang=(the nearest `lang`)] - As in the game.
 *
 * @fires {CustomEvent<{ choice, correct, roll, hold }>} puzzle-answer - With each answer. `roll` and `hold` are the chances of winning. Within 0.001, either choice is correct.
 * @fires {CustomEvent<{ date, right, streak }>} puzzle-end - With the fifth answer of a day. `right` is a count.
 *
 * @csspart roll - The Roll button.
 * @csspart hold - The Hold button.
 * @csspart turn-total - The turn total.
 * @csspart status - The rules, and after the answer, the verdict with its reason.
 * @csspart next - The button for the next of the five.
 * @csspart result - The day's result, as a line of text.
 * @csspart copy - The button that copies it.
 * @csspart unsaved - Says that progress is not being [kept](storage.md#when-nothing-can-be-saved). Absent while it is.
 * @csspart notice - Names the settings that cannot be used. Absent when there are none.
 *
 * @cssprop [--pig-accent=(pink)] - The turn total and the buttons.
 * @cssprop [--pig-background=(by `color-scheme`)] - The card.
 * @cssprop [--pig-text=(dark or light, to suit the card)] - Text.
 * @cssprop [--pig-radius=1.25em] - The card's corners.
 */
export class PigPuzzle extends PigElement<Settings> {
  /** @internal */
  static override styles = styles;

  /** @internal */
  static override settingsTable = SETTINGS;

  /** @internal */
  protected readonly settings = new Attributes(this, parseSettings, (): void =>
    this.requestUpdate(),
  );
  readonly #language = new LanguageController(this);
  readonly #puzzle = new PuzzleController(this, browserStore, () => this.settings.values);
  readonly #view = new PuzzleView(this, this.#puzzle);

  /** @internal */
  constructor() {
    super();
    this.upgradeProperties(PigPuzzle.prototype);
  }

  /** `{ score, opponentScore, turnTotal }` now on show. With `daily` it is `null` for a moment, while the game is solved. */
  get position(): PuzzlePosition | null {
    const { position } = this.#puzzle;
    return position ? { ...position } : null;
  }

  /** Days in a row on which the day's five were finished, up to today or yesterday. */
  get streak(): number {
    return this.#puzzle.streak;
  }

  /** @internal With no `date`, the five are those of the reader's day. */
  protected override get inForce(): Settings {
    return { ...this.settings.values, date: this.#puzzle.date };
  }

  /** @internal */
  protected get mainControl(): string {
    return this.#view.mainControl;
  }

  /** @internal */
  protected override render() {
    return this.#view.render(phrasebook.wordsFor(this.#language.tag), this.settings.values);
  }
}

// The properties come from the table of settings, and this gives the class their types.
export interface PigPuzzle extends Properties {}
