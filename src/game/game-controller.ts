import type { ReactiveController, ReactiveElement } from 'lit';
import { fire } from '../element/fire.js';
import { SavedGames } from '../element/saved-games.js';
import { StorageController } from '../element/storage-controller.js';
import { TimerController } from '../element/timer-controller.js';
import { checkDice } from '../engine/game.js';
import { loneSeat } from '../settings/players.js';
import { ActionQueue } from '../state/action-queue.js';
import { Coach } from './coach/coach.js';
import { Computers } from './computers.js';
import { DiceSource } from './dice-source.js';
import { eventsOf, type GameState, type PendingEvent } from './events.js';
import { phaseOf, stateOf, type Phase } from './phase.js';
import { RECORD, withWin, type WinRecord } from './record.js';
import type { Action } from './session/log.js';
import {
  entryFor,
  isOver,
  isTooLong,
  reduce,
  replay,
  startsAtZero,
  type Play,
  type PlayEvent,
} from './session/play.js';
import { isSameSession, receive } from './session/restore.js';
import { gameKey, isLocal, type Settings } from './settings.js';
import { nextGame, openUnder, slotOf, type Opening, type Setup } from './setup.js';
import { Solver } from './solver.js';

/** A table of computers may play for ever, and the page must still answer. */
const SKIPPED_IN_ONE_TASK = 500;

/** A change of game. It has no events when another game took the place of the last. */
export interface Change {
  events: PlayEvent[];
  /** Whether it was made here, and not by another page or on an earlier visit. */
  madeHere: boolean;
}

/** All that the controller needs of its element, besides updates and events. */
interface Options {
  settings(): Settings;
  names(): string[];
}

/**
 * Runs a game. Every action, from a button, a method, the timer or another page, goes through
 * `#run`. The getters change nothing: they show what waiting settings will bring.
 */
export class GameController implements ReactiveController {
  readonly dice = new DiceSource();
  readonly solver: Solver;
  readonly computers: Computers;
  readonly coach: Coach;

  readonly #host: ReactiveElement;
  readonly #options: Options;
  readonly #timer: TimerController;
  readonly #records: StorageController<WinRecord>;
  readonly #saved: SavedGames;
  readonly #queue = new ActionQueue();
  readonly #listeners: ((change: Change) => void)[] = [];
  #applied?: Setup;
  #waiting?: Opening;
  /** A session that was just assigned, perhaps ahead of the settings that it belongs with. */
  #offer?: unknown;
  #refusal?: string;
  #lastReport?: string;
  /** While the computers' turns are being skipped, how many moves that has taken. */
  #skipped?: number;

  constructor(host: ReactiveElement, options: Options) {
    this.#host = host;
    this.#options = options;
    this.#timer = new TimerController(host);
    this.#records = new StorageController(host, RECORD, () => this.#run());
    this.#saved = new SavedGames(host);
    this.solver = new Solver(() => this.#run());
    this.computers = new Computers(this.solver, () => this.settings);
    this.coach = new Coach(this.solver, this.computers, () => this.#setup);
    host.addController(this);
  }

  get settings(): Settings {
    return this.#options.settings();
  }

  get play(): Play {
    return this.#setup.play;
  }

  get phase(): Phase {
    return phaseOf(this.#setup, this.computers.choiceIn(this.play.game));
  }

  get state(): GameState {
    return stateOf(this.#setup, this.phase);
  }

  get keepsRecord(): boolean {
    return loneSeat(this.settings.seats) >= 0;
  }

  get record(): WinRecord {
    return this.keepsRecord ? this.#records.read(this.settings.storageKey) : RECORD.fresh;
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
    const notices = [settings, computers, coach, dice].flatMap(({ notices }) => notices);
    if (this.#refusal) notices.push(`session cannot be used: ${this.#refusal}.`);
    return notices;
  }

  onChange(listener: (change: Change) => void): void {
    this.#listeners.push(listener);
  }

  hostConnected(): void {
    this.settingsChanged();
  }

  hostDisconnected(): void {
    // Not at once, so that moving the element does not restart its solve.
    queueMicrotask(() => {
      if (!this.#host.isConnected) this.solver.keepOnly();
    });
  }

  /** Not at once: the parser or a framework may have more to set, and they count as one change. */
  settingsChanged(): void {
    queueMicrotask(() => this.#run());
    this.#host.requestUpdate();
  }

  roll(dice: number[]): void {
    if (this.isManual) checkDice(this.settings.rules, dice);
    const key = gameKey(this.settings);
    this.#run(() => {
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
    this.#run(() => {
      if (this.state.canRoll) this.#act(entryFor(this.play, face));
    });
  }

  hold(): void {
    this.#run(() => {
      if (this.state.canHold) this.#act({ kind: 'hold' });
    });
  }

  undo(): void {
    this.#run(() => {
      if (!this.canUndo) return;
      const undo: Action = { kind: 'undo' };
      const { last, firstDie } = this.play;
      const isComputersHold = last && !last.dice && this.settings.seats[last.seat].strategy;
      // That was nobody's entry, so it goes back with the roll that led to it.
      if (isComputersHold && last.previous && firstDie === undefined) this.#act(undo, undo);
      else this.#act(undo);
    });
  }

  newGame(): void {
    this.#run(() => {
      if (!this.isWatching) this.#commit(nextGame(this.settings, this.play));
    });
  }

  skip(): void {
    this.#run(() => {
      this.#timer.stop();
      this.#skipped = 0;
    });
  }

  resetWins(): void {
    this.#run(() => {
      if (!this.record.wins) return;
      this.#records.update(this.settings.storageKey, ({ best }) => ({ wins: 0, best }));
    });
  }

  assign(session: unknown): void {
    // Checked now, as the game may have moved on by the time that a listener's call has its turn.
    if (session == null) return;
    if (isSameSession(this.play.session, session)) {
      this.#refusal = this.#offer = undefined;
      return this.#host.requestUpdate();
    }
    this.#run(() => {
      this.#receive(session);
      if (this.#refusal || !this.#host.hasUpdated) {
        this.#offer = session;
        queueMicrotask(() => this.#run(() => (this.#offer = undefined)));
      }
    });
  }

  get #setup(): Opening {
    const { settings } = this;
    if (settings === this.#applied?.settings) return this.#applied;
    if (settings !== this.#waiting?.settings) {
      this.#waiting = openUnder(settings, this.#applied, this.#saved);
    }
    return this.#waiting;
  }

  #run(action?: () => void): void {
    this.#queue.run(() => {
      this.#applySettings();
      action?.();
      this.#plan();
      if (this.#report() !== this.#lastReport) this.#fire([]);
      this.#host.requestUpdate();
    });
  }

  /** The one place where changed settings come into force. */
  #applySettings(): void {
    const previous = this.#applied;
    const setup = this.#setup;
    if (setup === previous) return;
    this.#applied = setup;
    this.#waiting = undefined;
    if (setup.settings.delay !== previous?.settings.delay) this.#timer.stop();
    if (setup.play !== previous?.play) this.#noteChange({ events: [], madeHere: false });
    this.#plan();
    // An element's first game is no change, unless it was resumed.
    if (!previous && !setup.resumed) this.#lastReport = this.#report();
    if (setup.refusal) this.#refusal = setup.refusal;
    if (this.#offer) this.#receive(this.#offer);
  }

  #receive(session: unknown): void {
    const arrival = receive(this.play, session, this.settings.localSeats !== null);
    this.#refusal = arrival.kind === 'refused' ? arrival.reason : undefined;
    if (arrival.kind === 'replaced') this.#commit(arrival.play);
    if (arrival.kind === 'continued') this.#commit(arrival.play, arrival.events);
  }

  #throw(): Action {
    return { kind: 'roll', dice: this.dice.throw(this.play, this.settings.seed) };
  }

  #act(...actions: Action[]): void {
    const { play, events } = replay(this.play, actions);
    if (play.game.winner === loneSeat(this.settings.seats) && startsAtZero(play)) {
      this.#records.update(this.settings.storageKey, withWin);
    }
    this.#commit(play, events, true);
  }

  #commit(play: Play, events: PlayEvent[] = [], madeHere = false): void {
    const { settings, play: before } = this.#applied!;
    this.#applied = { settings, play };
    this.#waiting = undefined;
    const slot = slotOf(settings);
    if (slot && play.session.check !== before.session.check) {
      // What is too long to restore must not leave an earlier position to go back to.
      this.#saved.save(slot, (isTooLong(play) ? nextGame(settings, play) : play).session);
    }
    this.#noteChange({ events, madeHere });
    this.#plan();
    if (events.length) this.#fire(events);
  }

  #noteChange(change: Change): void {
    this.#timer.stop();
    if (!change.events.length) this.#refusal = this.#skipped = undefined;
    for (const listener of this.#listeners) listener(change);
  }

  /** Starts what the game now waits for: the solver, a computer's decision and its timer. */
  #plan(): void {
    const { play, solver, computers, coach } = this;
    coach.follow();
    const matchup = coach.matchup ?? computers.matchup;
    const isUnderWay = play.started || play.game.rolls > 0;
    if (
      matchup &&
      this.#host.isConnected &&
      (coach.isSpeaking || (computers.matchup && isUnderWay))
    ) {
      solver.start(matchup, computers.strategyOf(matchup.opponent));
    } else {
      solver.keepOnly(matchup);
    }

    if (isLocal(this.settings, play.game.current)) computers.decide(play.game);
    if (!this.canSkip) this.#skipped = undefined;
    if (this.phase.kind !== 'computer') return this.#timer.stop();

    const move = () =>
      this.#run(() => {
        if (this.play === play) this.#moveComputer();
      });
    if (this.#skipped === undefined) this.#timer.start(this.settings.delay, move);
    else if (this.#skipped % SKIPPED_IN_ONE_TASK === SKIPPED_IN_ONE_TASK - 1)
      this.#timer.start(0, move);
    else if (this.#host.isConnected) move();
  }

  #moveComputer(): void {
    const { phase } = this;
    if (phase.kind !== 'computer') return;
    if (this.#skipped !== undefined) this.#skipped++;
    this.#act(phase.choice === 'hold' ? { kind: 'hold' } : this.#throw());
  }

  /** Differs whenever `state-change` is due. */
  #report(): string {
    return JSON.stringify([this.state, this.record, this.play.session.check]);
  }

  /** Fires the events, and `state-change` last. Each listener gets a copy that it may keep. */
  #fire(happened: PlayEvent[]): void {
    const { record, settings } = this;
    const seats = this.#options.names().map((name, seat) => {
      const kind = settings.seats[seat].strategy ? 'computer' : 'human';
      return { seat, name, kind } as const;
    });
    const events: PendingEvent[] = happened.flatMap((event) => eventsOf(event, seats, record));
    events.push(['state-change', this.state]);
    this.#lastReport = this.#report();
    for (const [type, detail] of events) fire(this.#host, type, detail);
  }
}
