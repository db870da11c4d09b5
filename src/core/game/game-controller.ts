import { checkDice } from '../engine/game.js';
import { loneSeat } from '../settings/players.js';
import { namedStrategy } from '../settings/strategy.js';
import { LifeCycle } from '../state/life-cycle.js';
import type { Store } from '../state/store.js';
import type { Analysis } from './coach/analysis.js';
import { Coach } from './coach/coach.js';
import { Computers } from './computers.js';
import { DiceSource } from './dice-source.js';
import { eventsOf, type GameState, type PendingEvent, type Player, type Review } from './events.js';
import { tallyNameOf, type Opponent } from './opponent.js';
import { Pacer } from './pacer.js';
import { phaseOf, stateOf, type Phase } from './phase.js';
import { RecordKeeper } from './record-keeper.js';
import { withWin, type WinRecord } from './record.js';
import { nextGame, gameKind, type OpenGame } from './saved-game.js';
import type { Action } from './session/log.js';
import {
  entryFor,
  isOver,
  reduce,
  replay,
  startsAtZero,
  type Play,
  type PlayEvent,
} from './session/play.js';
import { isSameSession, receive } from './session/restore.js';
import { gameKey, isLocal, type Settings } from './settings.js';
import { Solver } from './solver.js';

/** One change to the game. It has no events when another game has replaced the last. */
export interface Change {
  events: PlayEvent[];
  /** Whether it was made here, and not by another page or on an earlier visit. */
  madeHere: boolean;
  /** Whether the page that this one plays with has ended a game in progress. */
  isPeersRestart?: boolean;
}

/** A computer's move that is this late means that the tab which was making it has been closed. */
const PATIENCE_MS = 1200;

const ANOTHER_GAME: Change = { events: [], madeHere: false };

/** Whatever shows the game: the element, or a page's own interface. */
export interface GameHost {
  store: Store;
  settings(): Settings;
  names(): string[];
  /** Fires an event. The host copies the detail, so that no listener can change the game. */
  fire(type: string, detail: unknown): void;
  /** Called when anything that the host shows may have changed. */
  update(): void;
  /** Whether the host may still be receiving its first settings. */
  isStarting(): boolean;
  /** Tells this game from others on its page that have the same set-up. The first is 1. */
  numberAmongLike?(setup: string): number;
}

/** Runs a game, with no page. The computers and the solver work only while it is started. */
export class GameController {
  readonly dice = new DiceSource();
  readonly solver = new Solver(() => this.#life.run());
  readonly computers = new Computers(this.solver, this);
  readonly coach = new Coach(this.solver, this.computers, this);

  readonly #host: GameHost;
  readonly #life: LifeCycle<Settings, Play>;
  readonly #record: RecordKeeper;
  readonly #pacer = new Pacer();
  readonly #listeners: ((change: Change) => void)[] = [];
  #isRunning = false;
  /** Of the tabs that share a game, only the leader moves the computers. A tab takes over by saving. */
  #role: 'leading' | 'following' | 'taking-over' = 'leading';
  /** A session that was just assigned, perhaps ahead of the settings that it belongs with. */
  #offer?: unknown;
  /** Why the session that was last assigned could not be used. */
  #refusal?: string;
  /** A game for which `game-end` has fired, and `game-review` has not yet. */
  #awaitingReview?: Play;
  /** A game for which this tab has asked for another rival than the stored one. */
  #repicked?: Play;
  /** What has happened since events last fired. */
  #unannounced: PlayEvent[] = [];

  constructor(host: GameHost) {
    this.#host = host;
    this.#record = new RecordKeeper(host.store, () => this.settings);
    this.#life = new LifeCycle(host.store, gameKind(host.numberAmongLike), {
      settings: () => this.settings,
      fingerprint: () => JSON.stringify([this.state, this.record, this.play.session.check]),
      announce: () => this.#fireEvents(),
      onOpen: (previous) => this.#onOpen(previous),
      onCatchUp: (previous) => {
        this.#role = 'following';
        this.#pacer.cancel();
        this.#pacer.stopSkipping();
        if (this.play !== previous) this.#noteChange(ANOTHER_GAME);
        this.#plan();
      },
      afterAction: () => {
        this.#plan();
        this.#announceReview();
        host.update();
      },
    });
  }

  get settings(): Settings {
    return this.#host.settings();
  }

  get play(): Play {
    return this.#life.content;
  }

  /** How the default computer plays. A game keeps its rival, whatever has been picked in another tab. */
  get rival(): Opponent {
    const { play, settings } = this;
    const stands =
      play !== this.#repicked && play.rival?.over === tallyNameOf(settings.pageOpponent);
    const kept = stands && namedStrategy.read(play.rival!.name);
    return kept || settings.computerStrategy;
  }

  get phase(): Phase {
    return phaseOf(this.settings, this.play, this.computers.choiceIn(this.play.game));
  }

  get state(): GameState {
    return stateOf(this.play, this.phase);
  }

  get keepsRecord(): boolean {
    return this.#record.isKept;
  }

  get record(): WinRecord {
    return this.#record.value;
  }

  get review(): Review | null {
    const { review } = this.coach;
    return review ? this.solver.analysis!.plainReview(review) : null;
  }

  /** The seats, with their banked scores. */
  get players(): Player[] {
    return this.#host.names().map((name, seat) => {
      const kind = this.settings.seats[seat].strategy ? 'computer' : 'human';
      return { seat, name, kind, score: this.play.game.scores[seat] };
    });
  }

  get isManual(): boolean {
    return this.settings.rollMode === 'manual';
  }

  get canUndo(): boolean {
    const { last, firstDie, game } = this.play;
    const seat = firstDie === undefined ? last?.seat : game.current;
    const isOurs = seat !== undefined && isLocal(this.settings, seat);
    return this.isManual && this.phase.kind !== 'over' && isOurs;
  }

  /** Whether a computer is playing by itself. */
  get canSkip(): boolean {
    return !this.isManual && ['computer', 'solving'].includes(this.phase.kind);
  }

  get isWatching(): boolean {
    return this.settings.localSeats?.length === 0;
  }

  get notices(): string[] {
    const { settings, computers, coach, dice } = this;
    const notices = [settings, computers, coach, dice, this.#record].flatMap(
      ({ notices }) => notices,
    );
    const refusal = this.#refusal ?? this.#life.refusal;
    if (refusal) notices.push(`session cannot be used: ${refusal}.`);
    return notices;
  }

  get isUnsaved(): boolean {
    return this.#life.isUnsaved || this.#record.hasFailed;
  }

  get needsSolver(): boolean {
    return !!(this.coach.matchup ?? this.computers.matchup);
  }

  /** Hands over the solver. An optimal computer waits until then. */
  useSolver(analysis: Analysis): void {
    this.solver.analysis = analysis;
    this.settingsChanged();
  }

  onChange(listener: (change: Change) => void): void {
    this.#listeners.push(listener);
  }

  /** Starts the computers and listens to the store. It returns the function that stops them. */
  start(): () => void {
    this.#isRunning = true;
    const subscriptions = [this.#life.follow(), this.#record.subscribe(() => this.#life.run())];
    this.settingsChanged();
    return () => {
      this.#isRunning = false;
      this.#pacer.cancel();
      for (const unsubscribe of subscriptions) unsubscribe();
      // This waits a moment, so that moving an element in the page does not restart its solve.
      queueMicrotask(() => {
        if (!this.#isRunning) this.solver.keepOnly();
      });
    };
  }

  settingsChanged(): void {
    this.#life.settingsChanged();
    this.#host.update();
  }

  /** Opens the stored game again, once the host knows which of several like games it is. */
  reopen(): void {
    this.#life.reopen();
    this.settingsChanged();
  }

  /** Lets the settings decide the rival of the game in progress. Its next move stores that. */
  repickRival(): void {
    this.#repicked = this.play;
  }

  /** Says whether another tab had moved on, so that a press was meant for an old position. */
  catchUp(): boolean {
    return this.#life.catchUp();
  }

  /** Runs the computers here from now on, as the tab that did may have been closed. */
  takeOver(): void {
    this.#life.run(() => {
      if (this.#role !== 'following') return;
      this.#role = 'taking-over';
      this.#pacer.cancel();
    });
  }

  roll(dice: number[]): void {
    if (this.isManual) checkDice(this.settings.rules, dice);
    const key = gameKey(this.settings);
    this.#life.run(() => {
      // A listener may have changed the rules while this call waited its turn.
      if (!this.state.canRoll || key !== gameKey(this.settings)) return;
      this.#act(this.isManual ? { kind: 'roll', dice } : this.#throw());
    });
  }

  wouldWin(face: number): boolean {
    return this.state.canRoll && isOver(reduce(this.play, entryFor(this.play, face)).play);
  }

  /** Takes one real die, and rolls once all of them are in. */
  enter(face: number): void {
    this.#life.run(() => {
      if (this.state.canRoll) this.#act(entryFor(this.play, face));
    });
  }

  hold(): void {
    this.#life.run(() => {
      if (this.state.canHold) this.#act({ kind: 'hold' });
    });
  }

  undo(): void {
    this.#life.run(() => {
      if (!this.canUndo) return;
      const undo: Action = { kind: 'undo' };
      const { last, firstDie } = this.play;
      const isComputersHold = last && !last.dice && this.settings.seats[last.seat].strategy;
      // Nobody entered a computer's hold, so it is taken back with the roll before it.
      if (isComputersHold && last.previous && firstDie === undefined) this.#act(undo, undo);
      else this.#act(undo);
    });
  }

  newGame(): void {
    this.#life.run(() => {
      if (!this.isWatching) this.#commit(nextGame(this.settings, this.play));
    });
  }

  skip(): void {
    this.#life.run(() => {
      if (!this.canSkip) return;
      this.#role = 'leading';
      this.#pacer.skip();
    });
  }

  resetWins(): void {
    this.#life.run(() => {
      if (!this.record.wins) return;
      this.#record.change(({ best }) => ({ wins: 0, best }));
    });
  }

  setRecord(record: unknown): void {
    // A framework assigns nothing while the record is still on its way, which must not erase one.
    if (record == null) return;
    this.#record.give(record);
    const store = () => this.#life.run(() => this.#record.storeGiven());
    if (this.#host.isStarting()) queueMicrotask(store);
    else store();
  }

  assign(session: unknown): void {
    if (session == null) return;
    // Compared before it is queued, as the game may move on while a listener's call waits.
    if (isSameSession(this.play.session, session)) {
      this.#refusal = this.#offer = undefined;
      return this.#host.update();
    }
    this.#life.run(() => {
      this.#receive(session);
      if (this.#refusal || this.#host.isStarting()) {
        this.#offer = session;
        queueMicrotask(() => this.#life.run(() => (this.#offer = undefined)));
      }
    });
  }

  #onOpen(previous?: OpenGame): void {
    if (this.settings.computerDelay !== previous?.settings.computerDelay) this.#pacer.cancel();
    if (this.play !== previous?.content) {
      this.#role = this.play.entries ? 'taking-over' : 'leading';
      this.#noteChange(ANOTHER_GAME);
    }
    this.#plan();
    if (this.#offer) this.#receive(this.#offer);
  }

  #receive(session: unknown): void {
    const isShared = this.settings.localSeats !== null;
    const arrival = receive(this.play, session, isShared);
    this.#refusal = arrival.kind === 'refused' ? arrival.reason : undefined;
    if (arrival.kind === 'continued')
      this.#commit(arrival.play, { events: arrival.events, madeHere: false });
    if (arrival.kind !== 'replaced') return;
    const wasInPlay = this.play.entries > 0 && !isOver(this.play);
    const isPeersRestart =
      isShared && wasInPlay && arrival.play.session.number > this.play.session.number;
    this.#commit(arrival.play, { ...ANOTHER_GAME, isPeersRestart });
  }

  #throw(): Action {
    return { kind: 'roll', dice: this.dice.throw(this.play, this.settings.seed) };
  }

  #act(...actions: Action[]): void {
    const mover = this.computers.at(this.play.game.current);
    const opponent = this.play.opponent ?? (mover && tallyNameOf(mover));
    const { offered, pageOpponent } = this.settings;
    const rival = offered.includes('players')
      ? { name: tallyNameOf(this.rival), over: tallyNameOf(pageOpponent) }
      : undefined;
    const { play, events } = replay({ ...this.play, opponent, rival }, actions);
    if (play.game.winner === loneSeat(this.settings.seats) && startsAtZero(play)) {
      this.#record.change(withWin);
    }
    // A computer that plays on after a sign-out must leave nothing behind, not even statistics.
    const isUnasked = !!mover && !this.isManual;
    this.#commit(play, { events, madeHere: !(isUnasked && this.#life.isRemoved) }, isUnasked);
  }

  #commit(play: Play, change = ANOTHER_GAME, isUnasked = false): void {
    const { events } = change;
    if (play.session.check !== this.play.session.check) {
      if (isUnasked) this.#life.commitUnasked(play);
      else this.#life.commit(play);
    }
    this.#role = 'leading';
    this.#noteChange(change);
    this.#plan();
    this.#unannounced = events;
    if (events.length && isOver(play)) this.#awaitingReview = this.play;
    if (events.length) this.#life.announce();
  }

  #noteChange(change: Change): void {
    this.#pacer.cancel();
    if (!change.events.length) {
      this.#refusal = undefined;
      this.#pacer.stopSkipping();
    }
    for (const listener of this.#listeners) listener(change);
  }

  /** Starts what the game now waits for: the solver, a computer's decision and its timer. */
  #plan(): void {
    const { play, solver, computers, coach } = this;
    coach.follow();
    const matchup = coach.matchup ?? computers.matchup;
    const isUnderWay = play.started || play.game.rolls > 0;
    if (matchup && this.#isRunning && (coach.isSpeaking || (computers.matchup && isUnderWay))) {
      solver.start(matchup, computers.strategyOf(matchup.opponent));
    } else {
      solver.keepOnly(matchup);
    }

    if (isLocal(this.settings, play.game.current)) computers.decide(play.game);
    if (!this.canSkip) this.#pacer.stopSkipping();
    const isPaused = this.settings.paused && !this.#pacer.isSkipping;
    if (this.phase.kind !== 'computer' || !this.#isRunning || isPaused) return this.#pacer.cancel();
    if (this.#role === 'following') {
      // The wait is partly random, so that two tabs do not take over at the same moment.
      const patience = this.settings.computerDelay + PATIENCE_MS * (1 + Math.random());
      return this.#pacer.schedule(patience, () => this.takeOver());
    }
    // The other tabs see the write, and follow.
    if (this.#role === 'taking-over') this.#life.commitUnasked(play);
    this.#role = 'leading';
    this.#pacer.schedule(this.settings.computerDelay, () =>
      this.#life.run(() => this.#moveComputer(play)),
    );
  }

  /** Makes the computer's move, unless the game has changed since the move was planned. */
  #moveComputer(planned: Play): void {
    const { phase } = this;
    this.#pacer.cancel();
    if (phase.kind !== 'computer' || this.play !== planned || this.#role === 'following') return;
    this.#act(phase.choice === 'hold' ? { kind: 'hold' } : this.#throw());
  }

  #announceReview(): void {
    const review = this.#awaitingReview === this.play && this.review;
    if (!review) return;
    this.#awaitingReview = undefined;
    this.#host.fire('game-review', review);
  }

  /** Fires an event for each thing that has happened, and `state-change` last. */
  #fireEvents(): void {
    const { record, players } = this;
    const events: PendingEvent[] = this.#unannounced.flatMap((event) =>
      eventsOf(event, players, record),
    );
    const end = events.findIndex(([type]) => type === 'game-end');
    if (this.#record.takeChange()) events.splice(Math.max(0, end), 0, ['record-change', record]);
    events.push(['state-change', this.state]);
    this.#unannounced = [];
    for (const [type, detail] of events) this.#host.fire(type, detail);
  }
}
