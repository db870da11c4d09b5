import type { ReactiveController, ReactiveElement } from 'lit';
import { timeAfter } from '../../core/state/time-after.js';
import { throwDice } from '../../core/engine/dice.js';
import { checkDice } from '../../core/engine/game.js';
import { diceIn } from '../../core/engine/rules.js';
import { SeededRun } from '../../core/engine/seeded-run.js';
import { fire } from '../../core/state/fire.js';
import { newId } from '../../core/state/id.js';
import { LifeCycle } from '../../core/state/life-cycle.js';
import type { SavedSession } from '../../core/state/saved-session.js';
import type { Store } from '../../core/state/store.js';
import type { PastGame } from '../../stored/classes.js';
import { SoundController } from '../../ui/element/sound-controller.js';
import { dropStalePresses } from '../../ui/element/stale-presses.js';
import { whileConnected } from '../../ui/element/while-connected.js';
import { corrected, correctedWithUndo, recentSitters, type Correction } from './corrections.js';
import type { ClassState, PigClassEventMap } from './events.js';
import { isStanding, maySit, winnersOf, type Action, type ClassGame } from './game.js';
import {
  finishedNow,
  gameOf,
  lastAction,
  undone,
  withAction,
  withFirstDie,
  type History,
} from './history.js';
import { hasBegun, isFinished, nextPlay, started, withAttendance, type Play } from './play.js';
import { classGameIn, playIn } from './saved-class-game.js';
import { gameKey, type Settings, type Setup } from './settings.js';
import { pastGameOf } from './term/past-game.js';
import type { PastGames } from './term/past-games.js';

/** The latest event of the game, which the status line describes. */
export type Happening =
  | Action
  | { kind: 'stand'; seat: number }
  | { kind: 'undo' }
  | { kind: 'correct'; correction: Correction };

interface ClassHost {
  settings(): Settings;
  names(): string[];
  pastGames(): PastGames;
  /** Called when a move is made in this tab. */
  onMove(): void;
}

/** Runs a class game. */
export class ClassController implements ReactiveController {
  latest?: Happening;
  /** Rises with each change, so that the view can tell a 4 from the 4 before it. */
  revision = 0;
  /** Whether the latest move stored a game that had been cleared from the storage. */
  isSavedAgain = false;
  readonly #host: ReactiveElement;
  readonly #owner: ClassHost;
  readonly #life: LifeCycle<Settings, Play>;
  readonly #sounds: SoundController;
  readonly #seeded = new SeededRun();

  constructor(host: ReactiveElement, store: Store, owner: ClassHost) {
    this.#host = host;
    this.#owner = owner;
    this.#sounds = new SoundController(host, () => this.settings.sound);
    this.#life = new LifeCycle(store, classGameIn(store), {
      settings: owner.settings,
      fingerprint: () => JSON.stringify(this.state),
      announce: () => this.#fire('state-change', this.state),
      onOpen: (previous) => {
        if (this.play !== previous?.content) this.latest = undefined;
        this.#keepEarlierGames();
      },
      onCatchUp: (previous) => {
        if (this.play === previous) return;
        this.latest = undefined;
        this.revision++;
      },
      afterAction: () => host.requestUpdate(),
    });
    whileConnected(host, () => this.#life.follow());
    dropStalePresses(host, () => this.#life.catchUp());
    host.addController(this);
  }

  get settings(): Settings {
    return this.#owner.settings();
  }

  get play(): Play {
    return this.#life.content;
  }

  get setup(): Setup {
    return this.play.setup;
  }

  get history(): History {
    return this.play.history;
  }

  get game(): ClassGame {
    return gameOf(this.history);
  }

  get isOver(): boolean {
    return isFinished(this.play);
  }

  get state(): ClassState {
    const { game, setup } = this;
    return {
      round: game.finished.length + Number(!this.isOver),
      roundTotal: game.roundTotal,
      standing: game.satAt.map((_, seat) => isStanding(game, seat)),
      scores: [...game.scores],
      winners: winnersOf(setup, game),
    };
  }

  /** The pupils who may sit now. Nobody may in the middle of a roll. */
  get maySit(): number[] {
    const { setup, game, history } = this;
    if (history.session.firstDie !== undefined) return [];
    return [...setup.seats.keys()].filter((seat) => maySit(setup, game, seat));
  }

  get mayStand(): number[] {
    return this.history.session.firstDie === undefined ? recentSitters(this.history) : [];
  }

  get canUndo(): boolean {
    return !!lastAction(this.history) || this.history.session.firstDie !== undefined;
  }

  /** This game as it is kept among the past games, if it is. */
  get kept(): PastGame | undefined {
    const { classId } = this.settings;
    return classId ? this.#owner.pastGames().find(classId, this.play.id) : undefined;
  }

  get notices(): string[] {
    const refusal = this.#life.refusal ? ['The stored game cannot be used.'] : [];
    return [...this.settings.notices, ...refusal];
  }

  get isUnsaved(): boolean {
    return this.#life.isUnsaved;
  }

  get isCleared(): boolean {
    return this.#life.isRemoved;
  }

  hostConnected(): void {
    this.settingsChanged();
  }

  settingsChanged(): void {
    this.#life.settingsChanged();
    this.#host.requestUpdate();
  }

  roll(shown: number[]): void {
    const { rules, rollMode } = this.setup;
    if (rollMode === 'manual') checkDice(rules, shown);
    const key = gameKey(this.setup, this.settings.seed);
    this.#life.run(() => {
      const { settings, setup, history } = this;
      if (this.isOver || !setup.seats.length || key !== gameKey(setup, settings.seed)) return;
      let place = history.session.diceThrown;
      const random = () => this.#seeded.at(settings.seed, history.session.number, place++);
      this.#act({ kind: 'roll', dice: rollMode === 'manual' ? shown : throwDice(rules, random) });
    });
  }

  /** Takes one real die, and rolls once all of them are in. */
  enter(face: number): void {
    const { firstDie } = this.history.session;
    if (firstDie !== undefined) return this.roll([firstDie, face]);
    if (diceIn(this.setup.rules) === 1) return this.roll([face]);
    this.#life.run(() => this.#commit(withFirstDie(this.history, face)));
  }

  sit(wanted: number[]): void {
    this.#life.run(() => {
      const seats = this.maySit.filter((seat) => wanted.includes(seat));
      if (seats.length) this.#act({ kind: 'sit', seats });
    });
  }

  stand(seat: number): void {
    this.#life.run(() => {
      if (!this.mayStand.includes(seat)) return;
      const correction = { round: this.game.finished.length, seat, total: null };
      this.#commit(corrected(this.setup, this.history, correction), { kind: 'stand', seat });
    });
  }

  correct(correction: Correction): void {
    this.#life.run(() => {
      const { history } = this;
      const after = correctedWithUndo(this.setup, history, correction);
      if (after === history) return;
      this.#commitAndTell({ ...this.play, history: after }, { kind: 'correct', correction });
    });
  }

  undo(): void {
    this.#life.run(() => {
      if (!this.canUndo) return;
      const { history } = this;
      const isMidRoll = history.session.firstDie !== undefined;
      const before = isMidRoll ? withFirstDie(history) : undone(this.setup, history);
      this.#commitPlay(withAttendance(this.settings, { ...this.play, history: before }), {
        kind: 'undo',
      });
    });
  }

  /** Plays on with the class as it now is, or begins its next game. */
  start(): void {
    this.#life.run(() =>
      this.#commitAndTell(started(this.settings, this.settings.enrolled, this.play).play),
    );
  }

  finishNow(): void {
    this.#life.run(() => {
      const { game, setup, history, play } = this;
      if (!this.isOver && (game.scored || game.finished.length))
        this.#commitAndTell({ ...play, history: finishedNow(setup, history) });
    });
  }

  newGame(): void {
    this.#life.run(() => {
      const { play, settings } = this;
      if (!hasBegun(play) && !this.canUndo) return;
      this.#commitPlay(nextPlay(settings, settings.lineup, play));
    });
  }

  /** Goes on with the game that a backup has left. With none, it clears the screen for the next. */
  takeUp(saved?: SavedSession): void {
    this.#life.run(() => {
      const play = saved
        ? playIn(saved, this.settings)
        : nextPlay(this.settings, this.settings.lineup, this.play);
      if (!play) return;
      this.#life.commit(withAttendance(this.settings, play));
      this.latest = undefined;
      this.revision++;
      this.#keepEarlierGames();
    });
  }

  #keepEarlierGames(): void {
    const { play, settings } = this;
    if (!play.earlier || !settings.classId) return;
    for (const one of play.earlier) this.#keepAsPast(one);
    if (!this.#owner.pastGames().isUnsaved) this.#life.commit({ ...play, earlier: undefined });
  }

  #keepAsPast(play: Play): void {
    const { classId, fixed } = this.settings;
    this.#owner.pastGames().keep(classId!, pastGameOf(play, fixed), play.lineup.pupils);
  }

  #commit(history: History, happening?: Happening): void {
    this.#commitPlay({ ...this.play, history }, happening);
  }

  #commitPlay(changed: Play, happening?: Happening): void {
    const before = this.play;
    const { classId } = this.settings;
    this.isSavedAgain = this.isCleared;
    const isSameGame = !!changed.id && changed.id === before.id;
    const wasKept = isSameGame && (before.isKept || this.isOver);
    const isKept = !!classId && (wasKept || isFinished(changed));
    const id = changed.id ?? (hasBegun(changed) ? newId() : undefined);
    const play = {
      ...changed,
      // Another computer may finish this game too, and must not replace this result.
      id: isKept && !wasKept ? `${id}.${newId()}` : id,
      time: isSameGame ? timeAfter(before.time, this.kept?.time) : Date.now(),
      isKept: isKept || undefined,
    };
    if (classId && isFinished(play)) this.#keepAsPast(play);
    const isGivenUp = before.id && !isSameGame && !before.isKept && !this.isOver;
    if (classId && isGivenUp) this.#owner.pastGames().drop(classId, before.id);
    this.#life.commit(play);
    this.latest = happening;
    this.revision++;
    this.#owner.onMove();
  }

  #act(action: Action): void {
    const { length } = this.game.finished;
    this.#commitAndTell(
      { ...this.play, history: withAction(this.setup, this.history, action) },
      action,
    );
    const round = this.game.finished[length];
    if (this.isOver) this.#sounds.play('win');
    else if (round && round.ending !== 'all-sat') this.#sounds.play('bust');
    else this.#sounds.play(action.kind === 'sit' ? 'hold' : 'roll');
  }

  /** Stores the game, and fires `round-end` or `game-end` if this move has ended one. */
  #commitAndTell(play: Play, happening?: Happening): void {
    const { length } = this.game.finished;
    this.#commitPlay(play, happening);
    const { finished, scores } = this.game;
    const { winners } = this.state;
    const names = this.#owner.names();
    const players = play.setup.seats.map(({ strategy }, seat) => {
      const kind = strategy ? 'computer' : 'human';
      return { seat, name: names[seat], kind, score: scores[seat] } as const;
    });
    if (finished[length])
      this.#fire('round-end', { round: finished.length, points: finished[length].points });
    if (winners) this.#fire('game-end', { winners, players });
  }

  #fire<Type extends keyof PigClassEventMap>(
    type: Type,
    detail: PigClassEventMap[Type]['detail'],
  ): void {
    fire(this.#host, type, detail);
  }
}
