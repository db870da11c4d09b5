import { whenBackInView } from '../../ui/element/back-in-view.js';
import { LanguageController } from '../../ui/element/language-controller.js';
import { PigElement } from '../../ui/element/pig-element.js';
import { dropStalePresses } from '../../ui/element/stale-presses.js';
import { whileConnected } from '../../ui/element/while-connected.js';
import { bustOf } from '../../core/engine/rules.js';
import type { Strategy } from '../../core/engine/strategies.js';
import { Attributes, type Input } from '../../core/settings/attributes.js';
import { entryOf } from '../../core/settings/players.js';
import type { RollMode, Variant } from '../../core/settings/rules.js';
import { copyOf, fire } from '../../core/state/fire.js';
import type { Store } from '../../core/state/store.js';
import { browserStore } from '../../core/state/web-store.js';
import type { GameState, Odds, Picks, Review } from '../../core/game/events.js';
import { GameController } from '../../core/game/game-controller.js';
import { MenuController } from './features/menu/menu-controller.js';
import { settingsWithPicks } from './features/menu/overrides.js';
import { MenuPicks } from './features/menu/picks.js';
import type { Section } from '../../core/game/menu-sections.js';
import { namesOf } from '../../core/game/names.js';
import { identityOf } from '../../core/game/opponent.js';
import type { Session } from '../../core/game/session/session.js';
import {
  ATTRIBUTES,
  textOfSetting,
  type CoachMode,
  type Settings,
  type Starter,
} from '../../core/game/settings.js';
import { playSounds } from './features/sound/sounds.js';
import { GameView } from './view/game-view.js';
import { styles } from './view/styles/index.js';
import { Wording, type OwnWords } from './wording.js';
import { phrasebook, type Words } from './words.js';

/**
 * The dice game Pig. With no attributes: you against a computer that holds at 20, first to 100.
 *
 * @tag pig-dice
 *
 * @attr {string} [lang=(the nearest `lang`)] - HTML's own attribute. `pt-BR` falls back to `pt`, then English. An invalid tag counts as absent.
 *
 * @fires {CustomEvent<{ players: Player[] }>} game-start - At a game's first roll.
 * @fires {CustomEvent<{ player: Player, dice: number[], turnTotal: number }>} dice-roll - After each roll. `turnTotal` is 0 after a bust.
 * @fires {CustomEvent<{ player: Player, outcome: 'hold' | 'bust' | 'wipe' | 'win', points: number }>} turn-end - `points` is the change to the banked score.
 * @fires {CustomEvent<{ winner: Player, players: Player[], turns: number, rules: Rules, wins: number, best: number }>} game-end - Once a game, after the record is saved. `turns` counts every seat's.
 * @fires {CustomEvent<Review>} game-review - Once a game, after `game-end`, when the coach has its `review`.
 * @fires {CustomEvent<GameState>} state-change - After any change to `state`, `session` or the record.
 * @fires {CustomEvent<Picks>} pick-change - After any change to `picks`, which is its detail.
 *
 * @slot roll - The page's own [Roll button](styling.md#buttons). With real dice it is not shown.
 * @slot hold - The page's own Hold button.
 * @slot new-game - The page's own button for playing again, after a win.
 * @slot die - Replaces the dice.
 * @slot review - Replaces the coach's review of a finished game.
 * @slot help - Replaces the help's text.
 * @slot mascot - Replaces the pig.
 *
 * @csspart player - A seat: its name, score and bar.
 * @csspart current - Also on the `player` to move.
 * @csspart bar - A seat's progress towards the target.
 * @csspart score - Reads `42`, or `42 (+9)` while there is a turn total.
 * @csspart turn-total - The turn total, as a large number.
 * @csspart die - Each die or car of the latest roll, or the pig's snout before the first.
 * @csspart small-die - Each die in the turn's row, or on a real die's button.
 * @csspart face-N - Also on each `die` and `small-die` that shows N, as in `face-6`.
 * @csspart pips - What is drawn on each of them.
 * @csspart status - What just happened. A live region beside it has what is [spoken](#screen-readers).
 * @csspart roll - The Roll button, or each face's button in manual mode.
 * @csspart hold - The Hold button.
 * @csspart skip - The Skip button, while a computer is playing by itself.
 * @csspart say-scores - The Scores button, which shows only with the keyboard's focus.
 * @csspart undo - The Undo button, in manual mode.
 * @csspart new-game - The New game button, which is the large one after a win.
 * @csspart reset-wins - The Reset wins button.
 * @csspart yes - The button that confirms New game or Reset wins.
 * @csspart no - The button that cancels them.
 * @csspart wins - The number of wins, with its label.
 * @csspart best - The best number of wins, with its label.
 * @csspart coach - The live odds, or the review.
 * @csspart help - The folded help.
 * @csspart menu - The Options button, which opens the menu.
 * @csspart unsaved - Says that work is not being [kept](sessions.md#when-nothing-can-be-saved). Absent while it is.
 * @csspart notice - Names the settings that cannot be used. Absent when there are none.
 *
 * @cssprop [--pig-accent=(pink)] - Bars, the Roll button and the seat to move.
 * @cssprop [--pig-background=(by `color-scheme`)] - The card.
 * @cssprop [--pig-text=(dark or light, to suit the card)] - Text.
 * @cssprop [--pig-die=(white)] - The dice.
 * @cssprop [--pig-pips=(near black, and red for a bust)] - Their pips and numerals.
 * @cssprop [--pig-radius=1.25em] - The card's corners.
 */
export class PigDice extends PigElement<Settings> {
  /** @internal */
  static override styles = styles;

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...ATTRIBUTES];
  }

  /** @internal */
  protected readonly settings = new Attributes(
    this,
    (source): Settings => settingsWithPicks(source, this.#picks),
    (): void => {
      this.#controller.settingsChanged();
      this.#menu.settingsChanged();
    },
  );
  readonly #language = new LanguageController(this);
  readonly #wording = new Wording(() => this.requestUpdate());
  readonly #picks: MenuPicks;
  readonly #controller: GameController;
  readonly #menu: MenuController;
  readonly #view: GameView;

  /** @internal */
  constructor(store: Store = browserStore) {
    super();
    this.#picks = new MenuPicks(store);
    this.#controller = new GameController({
      store,
      settings: () => this.#settings,
      names: () => namesOf(this.#settings.seats, this.#words).map(({ name }) => name),
      fire: (type, detail) => fire(this, type, detail),
      update: () => this.requestUpdate(),
      isStarting: () => !this.hasUpdated,
    });
    this.#menu = new MenuController(this, this.#controller, this.settings, this.#picks, store);
    this.#view = new GameView(this, this.#controller, this.#menu, () => this.#words);
    whileConnected(this, () => this.#controller.start());
    whileConnected(this, () =>
      whenBackInView(this.ownerDocument, () => this.#controller.takeOver()),
    );
    dropStalePresses(this, () => this.#controller.catchUp());
    playSounds(this, this.#controller);
    this.upgradeProperties(PigDice.prototype);
  }

  /**
   * The score that wins: a whole number, 1 to 10,000.
   * @attr target
   * @default 100
   */
  get target(): number {
    return this.#settings.rules.target;
  }
  set target(value: Input<number>) {
    this.settings.set('target', value);
  }

  /**
   * The turn total at which the default computer holds: a whole number, 1 to 10,000.
   * @attr computer-threshold
   * @default 20
   */
  get computerThreshold(): number {
    return this.#settings.threshold;
  }
  set computerThreshold(value: Input<number>) {
    this.settings.set('computer-threshold', value);
  }

  /**
   * `hold-at-N`, `hold-after-N-rolls`, `keep-pace` or `optimal`. It overrides the threshold. The property also takes a function.
   * @attr computer-strategy
   * @default (hold at the threshold)
   */
  get computerStrategy(): string | Strategy {
    return identityOf(this.#controller.computers.inForce(this.#settings.opponent));
  }
  set computerStrategy(value: Input<Strategy>) {
    this.settings.set('computer-strategy', value, textOfSetting('computer-strategy', value));
  }

  /**
   * Milliseconds before each computer move, 0 to 10,000.
   * @attr computer-delay
   * @default 1200
   */
  get computerDelay(): number {
    return this.#settings.delay;
  }
  set computerDelay(value: Input<number>) {
    this.settings.set('computer-delay', value);
  }

  /**
   * The `localStorage` key of the record. Empty stores nothing.
   * @attr storage-key
   * @default pig-dice
   */
  get storageKey(): string {
    return this.#settings.storageKey;
  }
  set storageKey(value: Input) {
    this.settings.set('storage-key', value);
  }

  /**
   * 1 to 100 seats in playing order, such as `Ada, Robo:optimal, computer`, or a number of people.
   * @attr players
   * @default You, computer
   */
  get players(): string[] {
    return this.#settings.seats.map(entryOf);
  }
  set players(value: Input<readonly string[] | number>) {
    this.settings.set('players', value, textOfSetting('players', value));
  }

  /**
   * `one-die`, `two-dice`, `big-pig`, `piglet` or `carpool`.
   * @attr variant
   * @default one-die
   */
  get variant(): Variant {
    return this.#settings.variant;
  }
  set variant(value: Input<Variant>) {
    this.settings.set('variant', value);
  }

  /**
   * 2 to 100 whole numbers from 1 to 100, with the bust face and one other. 0 is a face only when it is the bust. Repeats weight a face.
   * @attr faces
   * @default 1,2,3,4,5,6
   */
  get faces(): number[] {
    return [...this.#settings.rules.faces];
  }
  set faces(value: Input<readonly number[]>) {
    this.settings.set('faces', value);
  }

  /**
   * The face that loses the turn: 0 to 100. `faces` must hold it.
   * @attr bust
   * @default 1
   */
  get bust(): number {
    return bustOf(this.#settings.rules);
  }
  set bust(value: Input<number>) {
    this.settings.set('bust', value);
  }

  /**
   * `auto`: the element rolls. `manual`: people enter what real dice showed.
   * @attr roll-mode
   * @default auto
   */
  get rollMode(): RollMode {
    return this.#settings.rollMode;
  }
  set rollMode(value: Input<RollMode>) {
    this.settings.set('roll-mode', value);
  }

  /**
   * `off`, `review` (after the game), `quiz` (a verdict after each choice too) or `live` (the odds before it). Bare or `true` is `live`, and `false` is `off`.
   * @attr coach
   * @default off
   */
  get coach(): CoachMode {
    return this.#controller.coach.matchup ? this.#settings.coach : 'off';
  }
  set coach(value: Input<CoachMode | boolean>) {
    this.settings.set('coach', value);
  }

  /**
   * Any text but empty. The nth game since it was set always gets the same run of rolls.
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
   * A banked score for each seat, each below the target.
   * @attr start-scores
   * @default (all 0)
   */
  get startScores(): number[] {
    return [...this.#settings.startScores];
  }
  set startScores(value: Input<readonly number[]>) {
    this.settings.set('start-scores', value);
  }

  /**
   * The starter's turn total, short of winning. Above 0 it counts as one roll, so Hold is allowed.
   * @attr start-turn-total
   * @default 0
   */
  get startTurnTotal(): number {
    return this.#settings.startTurnTotal;
  }
  set startTurnTotal(value: Input<number>) {
    this.settings.set('start-turn-total', value);
  }

  /**
   * `first`: seat 0 starts every game. `rotate`: after each finished game, the next seat does.
   * @attr starter
   * @default first
   */
  get starter(): Starter {
    return this.#settings.starter;
  }
  set starter(value: Input<Starter>) {
    this.settings.set('starter', value);
  }

  /**
   * The seats, from 0, that this element moves, computers included. `none` only watches. See [two pages](sessions.md#two-pages).
   * @attr local-seats
   * @default all
   */
  get localSeats(): number[] {
    return [...(this.#settings.localSeats ?? this.#settings.seats.keys())];
  }
  set localSeats(value: Input<readonly number[] | number>) {
    this.settings.set('local-seats', value, textOfSetting('local-seats', value));
  }

  /**
   * A switch. The game is stored after each move, and [comes back](sessions.md#resume) when the page is opened again.
   * @attr resume
   * @default off
   */
  get resume(): boolean {
    return this.#settings.resume;
  }
  set resume(value: Input<boolean>) {
    this.settings.set('resume', value);
  }

  /**
   * A switch: short sounds for a roll, bust, hold and win. Nothing sounds before the player acts.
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
   * `on`, or some of `players`, `rules`, `coach`, `speed`, `sound` and `language`. See [the menu](#the-menu).
   * @attr menu
   * @default off
   */
  get menu(): Section[] {
    return [...this.#settings.menu];
  }
  set menu(value: Input<readonly Section[] | boolean>) {
    this.settings.set('menu', value, textOfSetting('menu', value));
  }

  /** Replaces any of the game's [phrases](#phrases), in any language. One that throws falls back, with a notice. */
  get words(): OwnWords | undefined {
    return this.#wording.own;
  }
  set words(value: OwnWords | null | undefined) {
    this.#wording.own = value ?? undefined;
    this.requestUpdate();
  }

  /** Gives numbers in [0, 1), ahead of `seed`. Called once for each die; the face is `faces[Math.floor(r * faces.length)]`. */
  get random(): (() => number) | undefined {
    return this.#controller.dice.random ?? undefined;
  }
  set random(value: (() => number) | null | undefined) {
    this.#controller.dice.random = value;
    this.requestUpdate();
  }

  /** The whole game as plain JSON. Read it to save or send the game, and assign it to restore or receive one. */
  get session(): Session {
    return copyOf(this.#controller.play.session);
  }
  set session(value: Session | null | undefined) {
    this.#controller.assign(value);
  }

  /** A snapshot: `{ scores, current, turnTotal, dice, winner, canRoll, canHold }`. */
  get state(): GameState {
    return this.#controller.state;
  }

  /** `{ roll, hold }`: the chance of winning after each, for the person to move, while the live coach has them. Otherwise `null`. */
  get odds(): Odds | null {
    return this.#controller.coach.odds;
  }

  /** The coach's [review](#the-coach) of a finished game, `{ seat, luck, choices, turns }`. Until then `null`. */
  get review(): Review | null {
    return this.#controller.review;
  }

  /** What the reader has [picked](#the-menu), as text by the attribute that each overrides. `rival` is the opponent's title, where it has one. */
  get picks(): Picks {
    return this.#menu.picks;
  }

  /** Games that a lone person has won against computers. 0 for other seatings. */
  get wins(): number {
    return this.#controller.record.wins;
  }

  /** The highest that `wins` has reached. */
  get best(): number {
    return this.#controller.record.best;
  }

  /** Resolves once every change so far is drawn. */
  override get updateComplete(): Promise<boolean> {
    return super.updateComplete;
  }

  /** Rolls. In manual mode it takes the faces shown, and throws a `RangeError` on any that the dice do not have. */
  roll(...dice: number[]): void {
    this.#controller.roll(dice);
  }

  /** Banks the turn total and passes the turn. */
  hold(): void {
    this.#controller.hold();
  }

  /** In manual mode, until the game is won: takes back the last entry. */
  undo(): void {
    this.#controller.undo();
  }

  /** Plays the computers' turns at once, up to the next person's. */
  skip(): void {
    this.#controller.skip();
  }

  /** Picks as the reader would in the menu, with no confirmation. It takes what `picks` gives, and `null` drops a pick. */
  pick(picks: Record<string, string | null>): void {
    this.#menu.pick(picks);
  }

  /** Starts again, with no confirmation. */
  newGame(): void {
    this.#controller.newGame();
  }

  /** Sets `wins` to 0 and keeps `best`, with no confirmation. */
  resetWins(): void {
    this.#controller.resetWins();
  }

  /** @internal */
  protected override render() {
    return this.#view.render(() => this.#wording.notices);
  }

  get #words(): Words {
    const tag = this.#settings.lang ?? this.#language.tag;
    return this.#wording.over(phrasebook.wordsFor(tag), tag);
  }

  get #settings(): Settings {
    return this.settings.values;
  }
}
