import { LanguageController } from '../../ui/element/language-controller.js';
import { RulesElement } from '../../ui/element/rules-element.js';
import { Attributes, type Input } from '../../core/settings/attributes.js';
import { nameOf } from '../../core/settings/strategy.js';
import { browserStore } from '../../core/state/web-store.js';
import { PuzzleController } from './puzzle-controller.js';
import { PuzzleView } from './puzzle-view.js';
import { ATTRIBUTES, parseSettings, type Settings } from './settings.js';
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
 * @csspart unsaved - Says that progress is not being [kept](sessions.md#when-nothing-can-be-saved). Absent while it is.
 * @csspart notice - Names the settings that cannot be used. Absent when there are none.
 *
 * @cssprop [--pig-accent=(pink)] - The turn total and the buttons.
 * @cssprop [--pig-background=(by `color-scheme`)] - The card.
 * @cssprop [--pig-text=(dark or light, to suit the card)] - Text.
 * @cssprop [--pig-radius=1.25em] - The card's corners.
 */
export class PigPuzzle extends RulesElement<Settings> {
  /** @internal */
  static override styles = styles;

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...ATTRIBUTES];
  }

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

  /**
   * Your score, then the rival's.
   * @attr scores
   * @default 0, 0
   */
  get scores(): number[] {
    return [...this.settings.values.scores];
  }
  set scores(value: Input<readonly number[]>) {
    this.settings.set('scores', value);
  }

  /**
   * The points at stake: at least 1, and short of winning.
   * @attr turn-total
   * @default 20
   */
  get turnTotal(): number {
    return this.settings.values.turnTotal;
  }
  set turnTotal(value: Input<number>) {
    this.settings.set('turn-total', value);
  }

  /**
   * How the rival plays: `hold-at-N`, `hold-after-N-rolls`, `keep-pace` or `optimal`.
   * @attr rival
   * @default optimal
   */
  get rival(): string {
    return nameOf(this.settings.values.rival);
  }
  set rival(value: Input<string>) {
    this.settings.set('rival', value);
  }

  /**
   * A switch. It asks [the day's five](writing.md#the-daily-five), and ignores the position, the rival and the rules.
   * @attr daily
   * @default off
   */
  get daily(): boolean {
    return this.settings.values.daily;
  }
  set daily(value: Input<boolean>) {
    this.settings.set('daily', value);
  }

  /**
   * The day of the five, such as `2027-03-14`. Only today's count for the streak.
   * @attr date
   * @default (the reader's today)
   */
  get date(): string {
    return this.#puzzle.date;
  }
  set date(value: Input<string>) {
    this.settings.set('date', value);
  }

  /**
   * Where the daily answers and the streak are stored. Empty, nothing is.
   * @attr storage-key
   * @default pig-puzzle
   */
  get storageKey(): string {
    return this.settings.values.storageKey;
  }
  set storageKey(value: Input<string>) {
    this.settings.set('storage-key', value);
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

  /** @internal */
  protected override render() {
    return this.#view.render(phrasebook.wordsFor(this.#language.tag), this.settings.values);
  }
}
