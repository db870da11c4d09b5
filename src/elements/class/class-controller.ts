import type { ReactiveController, ReactiveElement } from 'lit';
import { SoundController } from '../../ui/element/sound-controller.js';
import { dropStalePresses } from '../../ui/element/stale-presses.js';
import { whileConnected } from '../../ui/element/while-connected.js';
import { throwDice } from '../../core/engine/dice.js';
import { checkDice } from '../../core/engine/game.js';
import { diceIn } from '../../core/engine/rules.js';
import { SeededRun } from '../../core/engine/seeded-run.js';
import { fire } from '../../core/state/fire.js';
import { LifeCycle } from '../../core/state/life-cycle.js';
import type { Store } from '../../core/state/store.js';
import { corrected, recentSitters, type Correction } from './corrections.js';
import type { ClassState, PigClassEventMap } from './events.js';
import { maySit, winnersOf, type Action, type ClassGame } from './game.js';
import { gameOf, undone, withAction, withFirstDie, type History } from './history.js';
import { hasBegun, isFinished, nextPlay, started, type Play } from './play.js';
import { classGameIn } from './saved-class-game.js';
import { gameKey, type Settings, type Setup } from './settings.js';

/** The latest event of the game, which the status line describes. */
export type Happening =
  | Action
  | { kind: 'stand'; seat: number }
  | { kind: 'undo' }
  | { kind: 'correct'; correction: Correction };

interface ClassHost {
  settings(): Settings;
  names(): string[];
  /** Called when a move is made in this tab. */
  onMove(): void;
}

/** Runs a class game. */
export class ClassController implements ReactiveController {
  latest?: Happening;
  /** Rises with each change, so that the view can tell a 4 from the 4 before it. */
  revision = 0;
  readonly #host: ReactiveElement;
  readonly #owner: ClassHost;
  readonly #life: LifeCycle<Settings, Play>;
  readonly #sounds: SoundController;
  readonly #seeded = new SeededRun();
  /** Maps each corrected history to the one before the correction, so that Undo can go back to it. */
  readonly #uncorrected = new WeakMap<History, History>();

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
      round: Math.min(game.finished.length + 1, setup.rounds),
      roundTotal: game.roundTotal,
      standing: game.satAt.map((total) => total === null),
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
    const { steps, firstDie } = this.history.session;
    return steps.length > 0 || firstDie !== undefined;
  }

  get notices(): string[] {
    const refusal = this.#life.refusal ? ['The stored game cannot be used.'] : [];
    return [...this.settings.notices, ...refusal];
  }

  get isUnsaved(): boolean {
    return this.#life.isUnsaved;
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
      const after = corrected(this.setup, history, correction);
      if (after === history) return;
      this.#uncorrected.set(after, history);
      this.#commitAndTell({ ...this.play, history: after }, { kind: 'correct', correction });
    });
  }

  undo(): void {
    this.#life.run(() => {
      if (!this.canUndo) return;
      const { history } = this;
      const isMidRoll = history.session.firstDie !== undefined;
      const before =
        this.#uncorrected.get(history) ?? (isMidRoll ? withFirstDie(history) : undone(history));
      this.#commit(before, { kind: 'undo' });
    });
  }

  /** Plays on with the class as it now is, or begins its next game. */
  start(): void {
    this.#life.run(() =>
      this.#commitAndTell(started(this.settings, this.settings.lineup, this.play).play),
    );
  }

  newGame(): void {
    this.#life.run(() => {
      const { play, settings } = this;
      if (!hasBegun(play) && !this.canUndo) return;
      const last = this.isOver ? undefined : play.last;
      this.#commitPlay({ ...nextPlay(settings, settings.lineup, play), last });
    });
  }

  clearLastResults(): void {
    this.#life.run(() => this.#commitPlay({ ...this.play, last: undefined }));
  }

  #commit(history: History, happening?: Happening): void {
    this.#commitPlay({ ...this.play, history }, happening);
  }

  #commitPlay(play: Play, happening?: Happening): void {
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
