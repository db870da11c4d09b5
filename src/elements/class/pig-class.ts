import { LanguageController } from '../../ui/element/language-controller.js';
import { PigElement } from '../../ui/element/pig-element.js';
import { whileConnected } from '../../ui/element/while-connected.js';
import { bustOf } from '../../core/engine/rules.js';
import { Attributes, type Input } from '../../core/settings/attributes.js';
import { damageNotice } from '../../core/settings/notices.js';
import { entryOf, textOfPlayers } from '../../core/settings/players.js';
import type { RollMode, Variant } from '../../core/settings/rules.js';
import { browserStore } from '../../core/state/web-store.js';
import { ClassController } from './class-controller.js';
import type { ClassState } from './events.js';
import { Register } from './register.js';
import type { Setup } from './settings.js';
import { ATTRIBUTES, parseSettings, type Settings } from './settings.js';
import { ClassView } from './view/class-view.js';
import { namesIn } from './view/scene.js';
import { styles } from './view/styles.js';
import { phrasebook, type Words } from './words.js';

/**
 * Pig for a whole class on one die. Everyone stands, and each pupil decides when to sit.
 *
 * @tag pig-class
 *
 * @attr {string} [lang=(the nearest `lang`)] - As in the game.
 *
 * @fires {CustomEvent<{ round: number, points: number[] }>} round-end - `points` is the change to each score.
 * @fires {CustomEvent<{ winners: number[], players: Player[] }>} game-end - After the last round. `winners` are seats.
 * @fires {CustomEvent<ClassState>} state-change - After any change to `state`.
 *
 * @csspart round - The round's number.
 * @csspart round-total - The round total.
 * @csspart die - Each die of the latest roll.
 * @csspart small-die - The die on each of a real die's buttons.
 * @csspart face-N - As in the game.
 * @csspart pips - As in the game.
 * @csspart status - What just happened. A live region beside it has what is [spoken](#screen-readers).
 * @csspart player - A pupil's button.
 * @csspart seated - Also on a `player` who has sat.
 * @csspart score - A pupil's score.
 * @csspart roll - The Roll button, or each face's button in manual mode.
 * @csspart all-sit - The Everyone sits button.
 * @csspart undo - The Undo button.
 * @csspart new-game - The New game button.
 * @csspart yes - The button that confirms a question.
 * @csspart no - The button that cancels it.
 * @csspart start - The form's Start button.
 * @csspart results - The ranking and its charts.
 * @csspart chart - Each chart.
 * @csspart unsaved - Says that work is not being [kept](sessions.md#when-nothing-can-be-saved). Absent while it is.
 * @csspart notice - Names the settings that cannot be used. Absent when there are none.
 */
export class PigClass extends PigElement<Settings> {
  /** @internal */
  static override styles = styles;

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...ATTRIBUTES];
  }

  #register?: Register;
  /** @internal */
  protected readonly settings: Attributes<Settings> = new Attributes(
    this,
    (source) => parseSettings(source, (storageKey) => this.#registerUnder(storageKey).chosen),
    () => this.#controller.settingsChanged(),
  );
  readonly #language = new LanguageController(this);
  readonly #controller = new ClassController(this, browserStore, {
    settings: () => this.#settings,
    names: () => namesIn(this.#setup, this.#words),
    onMove: () => {
      // So that a reload opens on the class that was played last.
      const { classId } = this.#settings;
      if (classId) this.#register!.choose(classId);
    },
  });
  readonly #view = new ClassView(this, this.#controller, () => this.#register);

  constructor() {
    super();
    whileConnected(this, () =>
      browserStore.subscribe((format) => {
        // With no format, another tab has written, perhaps to the register.
        if (!format && this.#settings.asksForClass) this.settings.reread();
      }),
    );
    this.upgradeProperties(PigClass.prototype);
  }

  /**
   * As in the game. A computer may hold at a total or after some rolls. With no attribute, the property has those who are present.
   * @attr players
   * @default (it asks for the class)
   */
  get players(): string[] {
    return this.#setup.seats.map(entryOf);
  }
  set players(value: Input<readonly string[] | number>) {
    this.settings.set('players', value, textOfPlayers(value));
  }

  /**
   * 1 to 20.
   * @attr rounds
   * @default 5
   */
  get rounds(): number {
    return this.#setup.rounds;
  }
  set rounds(value: Input<number>) {
    this.settings.set('rounds', value);
  }

  /**
   * 0 to 5. Until this many rolls of a round have scored, a bust is ignored and adds nothing.
   * @attr safe-rolls
   * @default 0
   */
  get safeRolls(): number {
    return this.#setup.safeRolls;
  }
  set safeRolls(value: Input<number>) {
    this.settings.set('safe-rolls', value);
  }

  /**
   * As in the game, but not `carpool`.
   * @attr variant
   * @default one-die
   */
  get variant(): Variant {
    return this.#setup.variant;
  }
  set variant(value: Input<Variant>) {
    this.settings.set('variant', value);
  }

  /**
   * As in the game.
   * @attr faces
   * @default 1,2,3,4,5,6
   */
  get faces(): number[] {
    return [...this.#setup.rules.faces];
  }
  set faces(value: Input<readonly number[]>) {
    this.settings.set('faces', value);
  }

  /**
   * As in the game.
   * @attr bust
   * @default 1
   */
  get bust(): number {
    return bustOf(this.#setup.rules);
  }
  set bust(value: Input<number>) {
    this.settings.set('bust', value);
  }

  /**
   * As in the game.
   * @attr roll-mode
   * @default auto
   */
  get rollMode(): RollMode {
    return this.#setup.rollMode;
  }
  set rollMode(value: Input<RollMode>) {
    this.settings.set('roll-mode', value);
  }

  /**
   * As in the game. A roll that is undone does not come again.
   * @attr seed
   * @default (none)
   */
  get seed(): string | null {
    return this.#settings.seed;
  }
  set seed(value: Input<number>) {
    this.settings.set('seed', value);
  }

  /**
   * As in the game.
   * @attr sound
   * @default off
   */
  get sound(): boolean {
    return this.#settings.sound;
  }
  set sound(value: Input<boolean>) {
    this.settings.set('sound', value);
  }

  /**
   * As in the game, but a finished game comes back with its results. It keeps the register too.
   * @attr resume
   * @default on
   */
  get resume(): boolean {
    return this.#settings.resume;
  }
  set resume(value: Input<boolean>) {
    this.settings.set('resume', value);
  }

  /**
   * As in the game.
   * @attr storage-key
   * @default pig-class
   */
  get storageKey(): string {
    return this.#settings.storageKey;
  }
  set storageKey(value: Input<string>) {
    this.settings.set('storage-key', value);
  }

  /** A snapshot: `{ round, roundTotal, standing, scores, winners }`. All stand between rounds, and `winners` is a list of seats or `null`. */
  get state(): ClassState {
    return this.#controller.state;
  }

  /** Rolls, and so begins the next round if one has ended. In manual mode it takes the faces shown. */
  roll(...dice: number[]): void {
    this.#controller.roll(dice);
  }

  /** Banks the round total for a pupil who is standing. */
  sit(seat: number): void {
    this.#controller.sit([seat]);
  }

  /** Reverses a sitting, until the next roll or the round's end. */
  stand(seat: number): void {
    this.#controller.stand(seat);
  }

  /** Takes back one roll or sitting, also after the last round. Events can then fire again. */
  undo(): void {
    this.#controller.undo();
  }

  /** Starts again, with no confirmation. */
  newGame(): void {
    this.#controller.newGame();
  }

  /** @internal */
  protected override render() {
    const controller = this.#controller;
    const { asksForClass, keptUnder } = this.#settings;
    const register = asksForClass ? this.#registerUnder(keptUnder) : undefined;
    return this.#view.render({
      controller,
      register,
      words: this.#words,
      names: namesIn(this.#setup, this.#words),
      notices: [
        ...controller.notices,
        ...(register?.isDamaged ? [damageNotice('The stored class')] : []),
      ],
      isUnsaved: controller.isUnsaved || !!register?.isUnsaved,
    });
  }

  #registerUnder(storageKey: string): Register {
    if (this.#register?.storageKey !== storageKey)
      this.#register = new Register(browserStore, storageKey, () => this.settings.reread());
    return this.#register;
  }

  get #setup(): Setup {
    return this.#controller.setup;
  }

  get #settings(): Settings {
    return this.settings.values;
  }

  get #words(): Words {
    return phrasebook.wordsFor(this.#language.tag);
  }
}
