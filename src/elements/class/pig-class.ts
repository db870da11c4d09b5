import { LanguageController } from '../../ui/element/language-controller.js';
import { whenDayMayChange } from '../../ui/element/new-day.js';
import { PigElement } from '../../ui/element/pig-element.js';
import { whileConnected } from '../../ui/element/while-connected.js';
import { bustOf } from '../../core/engine/rules.js';
import { Attributes } from '../../core/settings/attributes.js';
import { damageNotice } from '../../core/settings/notices.js';
import { entryOf } from '../../core/settings/players.js';
import { browserStore } from '../../core/state/web-store.js';
import { ClassController } from './class-controller.js';
import type { ClassState } from './events.js';
import { Register } from './register.js';
import type { Setup } from './settings.js';
import { SETTINGS, parseSettings, type Settings } from './settings.js';
import { ClassView } from './view/class-view.js';
import { namesIn } from './view/scene.js';
import type { Properties } from './properties.js';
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
 * @csspart status - What just happened. A live region beside it has what is [spoken](game.md#screen-readers).
 * @csspart player - A pupil's button.
 * @csspart seated - Also on a `player` who has sat.
 * @csspart absent - Also on a `player` who is absent, and keeps their points.
 * @csspart score - A pupil's score.
 * @csspart roll - The Roll button, or each face's button in manual mode.
 * @csspart all-sit - The Everyone sits button.
 * @csspart undo - The Undo button.
 * @csspart new-game - The New game button.
 * @csspart yes - The button that confirms a question.
 * @csspart no - The button that cancels it.
 * @csspart start - The main button of each step of setting up.
 * @csspart results - The ranking and its charts.
 * @csspart disabled - Also on each button that does nothing for now.
 * @csspart chart - Each chart.
 * @csspart unsaved - Says that work is not being [kept](storage.md#when-nothing-can-be-saved). Absent while it is.
 * @csspart notice - Names the settings that cannot be used. Absent when there are none.
 */
export class PigClass extends PigElement<Settings> {
  /** @internal */
  static override styles = styles;

  /** @internal */
  static override settingsTable = SETTINGS;

  #register?: Register;
  #example?: string[];
  /** @internal */
  protected readonly settings: Attributes<Settings> = new Attributes(
    this,
    (source) =>
      parseSettings(source, (storageKey) => this.#registerUnder(storageKey).chosen, this.#example),
    () => this.#controller.settingsChanged(),
  );
  readonly #language = new LanguageController(this);
  readonly #controller = new ClassController(this, browserStore, {
    settings: () => this.#settings,
    names: () => namesIn(this.#setup, this.#words),
    pastGames: () => this.#register!.past,
    onMove: () => {
      // The register remembers the class, so that a reload opens on the one that was played last.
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
    // An absence lasts for the day.
    whileConnected(this, () => whenDayMayChange(this.ownerDocument, () => this.settings.reread()));
    this.upgradeProperties(PigClass.prototype);
  }

  /** A snapshot: `{ round, roundTotal, standing, scores, winners }`. All who are present stand between rounds, and `winners` is a list of seats or `null`. */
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

  /** @internal The form may have chosen the pupils and the rules. */
  protected override get inForce(): Settings {
    const setup = this.#setup;
    const { rules, seats } = setup;
    const players = seats.map(entryOf);
    return { ...this.#settings, ...setup, players, faces: rules.faces, bust: bustOf(rules) };
  }

  /** @internal */
  protected get mainControl(): string {
    return this.#view.mainControl;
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
        ...(register?.past.isDamaged ? [damageNotice('The stored list of past games')] : []),
      ],
      showExample: (isShown) => {
        this.#example = isShown ? this.#words.example.names.split(' ') : undefined;
        this.settings.reread();
      },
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

// The properties come from the table of settings, and this gives the class their types.
export interface PigClass extends Properties {}
