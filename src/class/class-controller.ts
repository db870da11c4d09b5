import type { ReactiveController, ReactiveElement } from 'lit';
import { SoundController } from '../element/sound-controller.js';
import { dropStalePresses } from '../element/stale-presses.js';
import { whileConnected } from '../element/while-connected.js';
import { throwDice } from '../engine/dice.js';
import { checkDice } from '../engine/game.js';
import { diceIn } from '../engine/rules.js';
import { SeededRun } from '../engine/seeded-run.js';
import { fire } from '../state/fire.js';
import { LifeCycle } from '../state/life-cycle.js';
import type { Store } from '../state/store.js';
import type { ClassState, PigClassEventMap } from './events.js';
import { isOver, maySit, winnersOf, type Action, type ClassGame } from './game.js';
import {
  gameOf,
  recentSittings,
  restore,
  undone,
  withAction,
  withFirstDie,
  withStanding,
  type ClassSession,
  type History,
} from './history.js';
import { CLASS_GAME, nextGame } from './saved-class-game.js';
import { gameKey, type Settings } from './settings.js';

/** What the status tells of. */
export type Happening =
  Action | { kind: 'stand'; seat: number } | { kind: 'undo'; action?: Action };

/** Runs a class game. */
export class ClassController implements ReactiveController {
  latest?: Happening;
  /** Rises with each change, so that the view can tell a 4 from the 4 before it. */
  revision = 0;
  readonly #host: ReactiveElement;
  readonly #settings: () => Settings;
  readonly #names: () => string[];
  readonly #life: LifeCycle<Settings, History>;
  readonly #sounds: SoundController;
  readonly #seeded = new SeededRun();

  constructor(
    host: ReactiveElement,
    store: Store,
    settings: () => Settings,
    names: () => string[],
  ) {
    this.#host = host;
    this.#settings = settings;
    this.#names = names;
    this.#sounds = new SoundController(host, () => this.settings.sound);
    this.#life = new LifeCycle(store, CLASS_GAME, {
      settings,
      fingerprint: () => JSON.stringify(this.state),
      announce: () => this.#fire('state-change', this.state),
      onOpen: (previous) => {
        if (this.history !== previous?.work) this.latest = undefined;
      },
      onCatchUp: (previous) => {
        if (this.history === previous) return;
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
    return this.#settings();
  }

  get history(): History {
    return this.#life.work;
  }

  get game(): ClassGame {
    return gameOf(this.history);
  }

  get isOver(): boolean {
    return isOver(this.settings.classRules, this.game);
  }

  get state(): ClassState {
    const { game, settings } = this;
    return {
      round: Math.min(game.finished.length + 1, settings.classRules.rounds),
      roundTotal: game.roundTotal,
      standing: game.satAt.map((total) => total === null),
      scores: [...game.scores],
      winners: winnersOf(settings.classRules, game),
    };
  }

  /** The pupils who may sit now. Nobody may in the middle of a roll. */
  get maySit(): number[] {
    const { settings, game, history } = this;
    if (history.session.firstDie !== undefined) return [];
    return [...settings.seats.keys()].filter((seat) => maySit(settings.classRules, game, seat));
  }

  get mayStand(): number[] {
    return this.history.session.firstDie === undefined ? recentSittings(this.history).flat() : [];
  }

  get canUndo(): boolean {
    const { actions, firstDie } = this.history.session;
    return actions.length > 0 || firstDie !== undefined;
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
    const { rules, rollMode } = this.settings;
    if (rollMode === 'manual') checkDice(rules, shown);
    const key = gameKey(this.settings);
    this.#life.run(() => {
      const { settings, history } = this;
      if (this.isOver || !settings.seats.length || key !== gameKey(settings)) return;
      let place = history.session.diceThrown;
      const random = () => this.#seeded.at(settings.seed, history.session.number, place++);
      this.#act({ kind: 'roll', dice: rollMode === 'manual' ? shown : throwDice(rules, random) });
    });
  }

  /** Takes one real die, and rolls once all of them are in. */
  enter(face: number): void {
    const { firstDie } = this.history.session;
    if (firstDie !== undefined) return this.roll([firstDie, face]);
    if (diceIn(this.settings.rules) === 1) return this.roll([face]);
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
      this.#commit(withStanding(this.settings.classRules, this.history, seat), {
        kind: 'stand',
        seat,
      });
    });
  }

  undo(): void {
    this.#life.run(() => {
      if (!this.canUndo) return;
      const { history } = this;
      if (history.session.firstDie !== undefined)
        this.#commit(withFirstDie(history), { kind: 'undo' });
      else this.#commit(undone(history), { kind: 'undo', action: history.session.actions.at(-1) });
    });
  }

  /** Plays on with a game from before the names were corrected. */
  carryOn(session: ClassSession): void {
    this.#life.run(() => this.#commit(restore(this.settings.classRules, session) ?? this.history));
  }

  newGame(): void {
    this.#life.run(() => {
      const { history, settings } = this;
      if (CLASS_GAME.hasBegun(history) || this.canUndo) this.#commit(nextGame(settings, history));
    });
  }

  #commit(history: History, happening?: Happening): void {
    this.#life.commit(history);
    this.latest = happening;
    this.revision++;
  }

  #act(action: Action): void {
    const { settings, game: before } = this;
    this.#commit(withAction(settings.classRules, this.history, action), action);
    const { finished, scores } = this.game;
    const { winners } = this.state;
    const names = this.#names();
    const round = finished[before.finished.length];
    if (winners) this.#sounds.play('win');
    else if (round && round.ending !== 'all-sat') this.#sounds.play('bust');
    else this.#sounds.play(action.kind === 'sit' ? 'hold' : 'roll');

    if (round) this.#fire('round-end', { round: finished.length, points: round.points });
    if (!winners) return;
    const players = settings.seats.map(({ strategy }, seat) => {
      const kind = strategy ? 'computer' : 'human';
      return { seat, name: names[seat], kind, score: scores[seat] } as const;
    });
    this.#fire('game-end', { winners, players });
  }

  #fire<Type extends keyof PigClassEventMap>(
    type: Type,
    detail: PigClassEventMap[Type]['detail'],
  ): void {
    fire(this.#host, type, detail);
  }
}
