import { checkDice, start, type Game } from '../engine/game.js';
import { DICE_PER_ROLL } from '../engine/rules.js';
import { DiceSource } from './dice-source.js';
import type { GameState, News, Player } from './events.js';
import { Computers } from './computers.js';
import { makeMove, type Move } from './moves.js';
import { loneSeat, type Seat } from '../settings/players.js';
import { WinRecord, type Figures } from './record.js';
import { gameKey, type Settings } from './settings.js';

/** What the game is waiting for. */
type Phase =
  | 'person' // to roll or hold
  | 'dice' // a person to roll for a computer: real dice, or the start of a table of computers
  | 'solver' // which an optimal computer needs
  | 'computer-roll' // the timer
  | 'computer-hold' // the timer
  | 'over';

/** All that the controller needs of its element. */
interface Host {
  settings(): Settings;
  names(seats: Seat[]): string[];
  emit(news: News): void;
  redraw(): void;
}

/** Runs a game: every move, from a button, a method or the timer, goes through here. */
export class GameController {
  game!: Game;
  moves: Move[] = [];
  phase: Phase = 'person';
  /** Faces entered so far for a roll of real dice. */
  entered: number[] = [];
  /** Counts moves, undos and new games, so that the view can tell a 4 from the 4 before it. */
  revision = 0;
  readonly dice = new DiceSource();
  readonly computers = new Computers(() => this.#refresh(this.phase === 'solver'));

  readonly #record = new WinRecord(() => this.#refresh());
  readonly #host: Host;
  readonly #queue: (() => void)[] = [];
  #started = false;
  #connected = false;
  #timer?: ReturnType<typeof setTimeout>;
  #lastReport?: string;

  constructor(host: Host) {
    this.#host = host;
  }

  get settings(): Settings {
    return this.computers.settings;
  }

  get state(): GameState {
    const { game, phase } = this;
    const { current, turnTotal, winner } = game;
    return {
      scores: [...game.scores],
      current,
      turnTotal,
      dice: [...(this.moves.findLast((move) => move.dice)?.dice ?? [])],
      winner,
      canRoll: phase === 'person' || phase === 'dice',
      canHold: phase === 'person' && game.rolls > 0,
    };
  }

  get keepsRecord(): boolean {
    return loneSeat(this.settings.seats) >= 0;
  }

  get figures(): Figures {
    return this.keepsRecord ? this.#record.read() : { wins: 0, best: 0 };
  }

  get manual(): boolean {
    return this.settings.rollMode === 'manual';
  }

  get canUndo(): boolean {
    return this.manual && this.phase !== 'over' && this.moves.length + this.entered.length > 0;
  }

  /** Runs the timer, the solver and the record's listener until the signal aborts. */
  connect(signal: AbortSignal): void {
    this.#connected = true;
    this.#record.connect(signal);
    signal.addEventListener('abort', () => {
      this.#connected = false;
      this.#stopTimer();
      // Not at once, so that moving the element does not restart its solve.
      queueMicrotask(() => this.#connected || this.computers.release());
    });
    // Not at once: the parser or a framework may still be adding attributes.
    queueMicrotask(() => this.#refresh(true));
  }

  /** Puts changed settings in force. It is lazy, so that several changes count as one. */
  settle(): this {
    const previous: Settings | undefined = this.settings;
    const settings = this.#host.settings();
    if (settings === previous) return this;
    this.computers.settings = settings;
    this.#record.use(settings.storageKey);
    this.dice.useSeed(settings.seed);
    if (settings.delay !== previous?.delay) this.#stopTimer();
    if (previous && gameKey(settings) === gameKey(previous)) this.#plan();
    else this.#restart();
    this.#lastReport ??= this.#report();
    this.#refresh();
    return this;
  }

  roll(dice: number[]): void {
    if (this.settle().manual) checkDice(this.settings.rules, dice);
    const key = gameKey(this.settings);
    this.#run(() => {
      // A listener may have changed the rules while this call waited its turn.
      if (!this.state.canRoll || key !== gameKey(this.settings)) return;
      this.#move(true, this.manual ? dice : undefined);
    });
  }

  /** Takes one real die, and rolls once all of them are in. */
  enter(face: number): void {
    if (!this.settle().state.canRoll) return;
    const dice = [...this.entered, face];
    if (dice.length === DICE_PER_ROLL[this.game.rules.variant]) return this.roll(dice);
    this.entered = dice;
    this.#host.redraw();
  }

  hold(): void {
    this.#run(() => this.state.canHold && this.#move(false));
  }

  newGame(): void {
    this.#run(() => this.#restart());
  }

  resetWins(): void {
    this.#run(() => this.figures.wins && this.#record.update(() => 0));
  }

  undo(): void {
    this.#run(() => {
      if (!this.canUndo || this.entered.pop()) return;
      // A computer's hold was nobody's entry, so it goes back with the roll that led to it.
      let move: Move;
      do move = this.moves.pop()!;
      while (!move.dice && this.settings.seats[move.seat].strategy);
      this.#goTo(move.before);
    });
  }

  /** Actions run one at a time, so one that a listener asks for waits for the events under way. */
  #run(action: () => unknown): void {
    const queue = this.#queue;
    if (queue.push(action) > 1) return;
    for (; queue.length; queue.shift()) {
      this.settle();
      queue[0]();
      if (this.#report() !== this.#lastReport) this.#fire([]);
    }
    this.#host.redraw();
  }

  #refresh(replan = false): void {
    this.#run(() => replan && this.#plan());
  }

  #restart(): void {
    this.moves = [];
    this.#started = false;
    this.#goTo(start(this.settings.rules, this.settings.seats.length));
  }

  #move(rolls: boolean, shown?: number[]): void {
    const news: News[] = [];
    if (!this.#started) {
      this.#started = true;
      this.dice.beginGame();
      news.push(['game-start', { players: this.#players() }]);
    }
    const { rules } = this.game;
    const move = makeMove(this.game, rolls ? (shown ?? this.dice.throw(rules)) : undefined);
    const { seat, after, dice, outcome, points } = move;
    this.moves.push(move);
    this.#goTo(after);

    const players = this.#players();
    const player = players[seat];
    const won = outcome === 'win';
    if (dice) news.push(['dice-roll', { player, dice, turnTotal: won ? points : after.turnTotal }]);
    if (outcome) news.push(['turn-end', { player, outcome, points }]);
    if (won) {
      if (seat === loneSeat(this.settings.seats)) this.#record.update((wins) => wins + 1);
      const turns = this.moves.filter((move) => move.outcome).length;
      news.push(['game-end', { winner: player, players, turns, rules, ...this.figures }]);
    }
    this.#fire(news);
  }

  #goTo(game: Game): void {
    this.game = game;
    this.entered = [];
    this.revision++;
    this.#stopTimer();
    this.#plan();
  }

  #plan(): void {
    if (this.#connected) this.computers.prepare(this.#started, this.game.winner !== null);
    this.phase = this.#nextPhase();
    if (!this.#connected || !this.phase.startsWith('computer')) return this.#stopTimer();
    // A running timer is kept, or a page that sets properties all the time would stall the game.
    this.#timer ??= setTimeout(() => {
      this.#run(() => this.#timer && this.#move(this.phase === 'computer-roll'));
    }, this.settings.delay);
  }

  #nextPhase(): Phase {
    const { game, computers } = this;
    if (game.winner !== null) return 'over';
    if (!computers.plays(game.current)) return 'person';
    if (game.rolls) {
      const move = computers.decide(game);
      if (!move) return 'solver';
      if (move === 'hold') return 'computer-hold';
    }
    const waitsToBegin = !this.#started && this.settings.seats.every((seat) => seat.strategy);
    return this.manual || waitsToBegin ? 'dice' : 'computer-roll';
  }

  #stopTimer(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #players(): Player[] {
    return this.#host.names(this.settings.seats).map((name, seat) => ({
      seat,
      name,
      kind: this.settings.seats[seat].strategy ? 'computer' : 'human',
      score: this.game.scores[seat],
    }));
  }

  #report(): string {
    return JSON.stringify([this.state, this.figures]);
  }

  /** Fires the events, and `state-change` last. Each listener gets a copy that it may keep. */
  #fire(news: News[]): void {
    this.#lastReport = this.#report();
    news.push(['state-change', this.state]);
    for (const item of news) this.#host.emit(structuredClone(item));
  }
}
