import {
  plainMoves,
  type GameMove,
  type GameState,
  type Odds,
  type Picks,
  type Review,
} from '../../core/game/events.js';
import { GameController } from '../../core/game/game-controller.js';
import { namesOf } from '../../core/game/names.js';
import type { WinRecord } from '../../core/game/record.js';
import type { Session } from '../../core/game/session/session.js';
import { SETTINGS, type Settings } from '../../core/game/settings.js';
import { Attributes } from '../../core/settings/attributes.js';
import { isJoinedArray } from '../../core/settings/players.js';
import { copyOf, fire } from '../../core/state/fire.js';
import type { Store } from '../../core/state/store.js';
import { browserStore } from '../../core/state/web-store.js';
import { whenBackInView } from '../../ui/element/back-in-view.js';
import { LanguageController } from '../../ui/element/language-controller.js';
import { PigElement } from '../../ui/element/pig-element.js';
import { dropStalePresses } from '../../ui/element/stale-presses.js';
import { whileConnected } from '../../ui/element/while-connected.js';
import { LazyParts } from './features/lazy-parts.js';
import { LikeGames } from './like-games.js';
import { settingsWithPicks } from './picks/overrides.js';
import { ReaderPicks } from './picks/reader-picks.js';
import { PickStore } from './picks/stored-picks.js';
import type { Properties } from './properties.js';
import { showCustomStates } from './view/custom-states.js';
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
 * @fires {CustomEvent<WinRecord>} record-change - After a win or Reset wins here, before `game-end`. Assigning `record` does not fire it.
 * @fires {CustomEvent<Review>} game-review - Once a game, after `game-end`, when the coach has its `review`.
 * @fires {CustomEvent<GameState>} state-change - After any change to `state`, `session` or the record.
 * @fires {CustomEvent<Picks>} pick-change - After any change to `picks`, which is its detail.
 * @fires {CustomEvent<{ move: 'roll' | 'hold' | 'undo' | 'skip' | 'new-game', dice?: number[] }>} move-request - When a person [asks for a move](control.md#decide-each-move), and never for a method. If it is cancelled, nothing happens.
 * @fires {CustomEvent<{ feature: 'coach' | 'menu' | 'help' | 'sound' | 'real-dice' }>} load-error - When a feature's module could not be [fetched](reference.md#what-an-app-loads).
 *
 * @slot roll - The page's own [Roll button](styling.md#your-own-buttons). With real dice it is not shown.
 * @slot hold - The page's own Hold button.
 * @slot new-game - The page's own button for playing again, after a win.
 * @slot die - Replaces the dice.
 * @slot review - Replaces the coach's review of a finished game.
 * @slot help - Replaces the help's text.
 * @slot mascot - Replaces the pig.
 *
 * @csspart card - The whole card, with its background and border.
 * @csspart player - A seat: its name, score and bar.
 * @csspart seat-N - Also on each `player`, counting from `seat-0`.
 * @csspart current - Also on the `player` to move.
 * @csspart bar - A seat's progress towards the target.
 * @csspart score - Reads `42`, or `42 (+9)` while there is a turn total.
 * @csspart turn-total - The turn total, as a large number.
 * @csspart die - Each die or car of the latest roll, or a snout before the first. With a `mascot` of yours, that is a question mark.
 * @csspart small-die - Each die in the turn's row, or on a real die's button.
 * @csspart face-N - Also on each `die` and `small-die` that shows N, as in `face-6`.
 * @csspart pips - What is drawn on each of them.
 * @csspart status - What just happened. A live region beside it has what is [spoken](game.md#screen-readers).
 * @csspart roll - The Roll button, or each face's button in manual mode.
 * @csspart hold - The Hold button.
 * @csspart skip - The Skip button, while a computer is playing by itself.
 * @csspart say-scores - The Scores button, which shows only with the keyboard's focus.
 * @csspart undo - The Undo button, in manual mode.
 * @csspart new-game - The New game button, which is the large one after a win.
 * @csspart play-again - Also on the large `new-game`.
 * @csspart disabled - Also on each button that does nothing for now.
 * @csspart confetti - Each piece of confetti after a win.
 * @csspart reset-wins - The Reset wins button.
 * @csspart yes - The button that confirms New game or Reset wins.
 * @csspart no - The button that cancels them.
 * @csspart wins - The number of wins, with its label.
 * @csspart best - The best number of wins, with its label.
 * @csspart coach - The live odds, or the review.
 * @csspart help - The folded help.
 * @csspart menu - The Options button, which opens the menu.
 * @csspart menu-panel - The open menu.
 * @csspart unsaved - Says that work is not being [kept](storage.md#when-nothing-can-be-saved). Absent while it is.
 * @csspart notice - Names the settings that cannot be used, or says that a feature could not be fetched. Absent when there are none.
 *
 * @cssprop [--pig-accent=(pink)] - Bars, the Roll button and the seat to move.
 * @cssprop [--pig-background=(by `color-scheme`)] - The card: a colour or a gradient.
 * @cssprop [--pig-text=(dark or light, to suit the card)] - Text.
 * @cssprop [--pig-die=(white)] - The dice.
 * @cssprop [--pig-pips=(near black, and red for a bust)] - Their pips and numerals.
 * @cssprop [--pig-radius=1.25em] - The card's corners.
 */
export class PigDice extends PigElement<Settings> {
  /** @internal */
  static override styles = styles;

  /** @internal */
  static override settingsTable = SETTINGS;

  /** @internal */
  protected readonly settings = new Attributes(
    this,
    (source): Settings => settingsWithPicks(source, this.#storedPicks),
    (): void => {
      this.#controller.settingsChanged();
      this.#picks.dropStale();
    },
  );
  readonly #language = new LanguageController(this);
  readonly #wording = new Wording(
    () => this.#lazy.haveAllArrived,
    () => this.requestUpdate(),
  );
  readonly #storedPicks: PickStore;
  readonly #picks: ReaderPicks;
  readonly #controller: GameController;
  readonly #lazy: LazyParts;
  readonly #view: GameView;
  #internals?: ElementInternals;

  /** @internal */
  constructor(store: Store = browserStore) {
    super();
    this.#storedPicks = new PickStore(store);
    this.#picks = new ReaderPicks(this, this.settings, this.#storedPicks, () =>
      this.#controller.repickRival(),
    );
    const likeGames = new LikeGames(this, {
      hasBegun: () => this.#controller.play.entries > 0,
      reopen: () => this.#controller.reopen(),
    });
    this.#controller = new GameController({
      store,
      settings: () => this.#settings,
      names: () => namesOf(this.#settings.seats, this.#words).map(({ name }) => name),
      fire: (type, detail) => fire(this, type, detail),
      update: () => this.requestUpdate(),
      isStarting: () => !this.hasUpdated,
      numberAmongLike: (setup) => likeGames.numberFor(setup),
    });
    const game = this.#controller;
    // A phrase of the page's own can be checked only against the feature that it belongs to.
    const lazy = (this.#lazy = new LazyParts(this, game, () => this.#wording.hasUnknownKeys));
    const basis = { host: this, game, store, picks: this.#picks, lazy };
    this.#view = new GameView(basis, () => this.#words);
    showCustomStates(this, game);
    whileConnected(this, () => this.#controller.start());
    whileConnected(this, () =>
      whenBackInView(this.ownerDocument, () => this.#controller.takeOver()),
    );
    whileConnected(this, () => this.#picks.followRival());
    dropStalePresses(this, () => this.#controller.catchUp());
    this.addController({ hostConnected: () => this.#picks.dropStale() });
    this.upgradeProperties(PigDice.prototype);
  }

  /** Replaces any of the game's [phrases](languages.md#phrases), in any language. One that throws falls back, with a notice. */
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

  /** This game's moves so far, each as `{ seat, move, dice }`. `move` is `roll` or `hold`. Moves that were undone are left out. */
  get moves(): GameMove[] {
    return plainMoves(this.#controller.play);
  }

  /** `{ roll, hold }`: the chance of winning after each, for the person to move, while the live coach has them. Otherwise `null`. */
  get odds(): Odds | null {
    return this.#controller.coach.odds;
  }

  /** The coach's [review](game.md#the-coach) of a finished game, `{ seat, luck, choices, turns }`. Until then `null`. */
  get review(): Review | null {
    return this.#controller.review;
  }

  /** What the reader has [picked](game.md#the-menu), as text by the attribute that each overrides. `rival` is the opponent's title, where it has one. */
  get picks(): Picks {
    return this.#picks.all;
  }

  /** `{ wins, best }`. [Assigning it](control.md#own-the-record) stores and draws it. A value that is no record throws a `RangeError`. */
  get record(): WinRecord {
    return { ...this.#controller.record };
  }

  set record(value: WinRecord | null | undefined) {
    this.#controller.setRecord(value);
  }

  /** Games that a lone person has won against computers. 0 for other seatings. */
  get wins(): number {
    return this.#controller.record.wins;
  }

  /** The highest that `wins` has reached. */
  get best(): number {
    return this.#controller.record.best;
  }

  /** Resolves once every change so far is drawn, with any feature that had to be [fetched](reference.md#what-an-app-loads) for it. */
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
    this.#picks.pick(picks);
  }

  /** Starts again, with no confirmation. */
  newGame(): void {
    this.#controller.newGame();
  }

  /** Sets `wins` to 0 and keeps `best`, with no confirmation. */
  resetWins(): void {
    this.#controller.resetWins();
  }

  /** @internal A browser gives an element its internals only once, and a page's subclass may want them too. */
  override attachInternals(): ElementInternals {
    return (this.#internals ??= super.attachInternals());
  }

  /** @internal A coach or a perfect computer that these rules put out of reach is not in force. */
  protected override get inForce(): Settings {
    const { settings, coach, computers, rival } = this.#controller;
    return {
      ...settings,
      coach: coach.matchup ? settings.coach : 'off',
      computerStrategy: computers.inForce(rival),
    };
  }

  /** @internal */
  protected override async getUpdateComplete(): Promise<boolean> {
    const isSettled = await super.getUpdateComplete();
    const { fetches } = this.#lazy;
    if (!fetches.length) return isSettled;
    await Promise.all(fetches);
    return this.getUpdateComplete();
  }

  /** @internal */
  protected get mainControl(): string {
    return this.#view.mainControl;
  }

  /** @internal */
  protected override render() {
    return this.#view.render((ofView) =>
      this.#awaitsPlayers ? [] : [...ofView, ...this.#picks.notices, ...this.#wording.notices],
    );
  }

  /** Svelte's server joins an array into text, and assigns the array itself only when the page hydrates. */
  get #awaitsPlayers(): boolean {
    const { source } = this.settings;
    return (
      !source.assigned('players') &&
      isJoinedArray(source.text('players') ?? '') &&
      !this.#controller.play.started
    );
  }

  get #words(): Words {
    const tag = this.#settings.lang ?? this.#language.tag;
    return this.#wording.over(phrasebook.wordsFor(tag), tag);
  }

  get #settings(): Settings {
    return this.settings.values;
  }
}

// The properties come from the table of settings, and this gives the class their types.
export interface PigDice extends Properties {}
