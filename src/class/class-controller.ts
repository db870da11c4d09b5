import type { ReactiveController, ReactiveElement } from 'lit';
import { fire } from '../element/fire.js';
import { SavedGames, type Slot } from '../element/saved-games.js';
import { SoundController } from '../element/sound-controller.js';
import { throwDice } from '../engine/dice.js';
import { checkDice } from '../engine/game.js';
import { diceIn } from '../engine/rules.js';
import { SeededRun } from '../engine/seeded-run.js';
import { ActionQueue } from '../state/action-queue.js';
import type { ClassState, PigClassEventMap } from './events.js';
import { isOver, maySit, winnersOf, type Action, type ClassGame } from './game.js';
import {
  gameOf,
  newHistory,
  recentSittings,
  restore,
  undone,
  withAction,
  withFirstDie,
  withStanding,
  type ClassSession,
  type History,
} from './history.js';
import { gameKey, type Settings } from './settings.js';

/** What the status tells of. */
export type Happening =
  Action | { kind: 'stand'; seat: number } | { kind: 'undo'; action?: Action };

interface Setup {
  settings: Settings;
  history: History;
  /** What became of a stored game. */
  stored?: 'resumed' | 'refused';
}

const slotOf = (settings: Settings): Slot => ({
  storageKey: settings.resume ? settings.storageKey : '',
  setup: `class ${gameKey(settings)}`,
});

const hasBegun = ({ session }: History) => session.diceThrown > 0;

/** Runs a class game. As in the game, getters change nothing, and every action goes through `#run`. */
export class ClassController implements ReactiveController {
  latest?: Happening;
  /** Rises with each change, so that the view can tell a 4 from the 4 before it. */
  revision = 0;
  readonly #host: ReactiveElement;
  readonly #settings: () => Settings;
  readonly #names: () => string[];
  readonly #saved: SavedGames;
  readonly #sounds: SoundController;
  readonly #queue = new ActionQueue();
  readonly #seeded = new SeededRun();
  #applied?: Setup;
  #waiting?: Setup;
  #lastState?: string;

  constructor(host: ReactiveElement, settings: () => Settings, names: () => string[]) {
    this.#host = host;
    this.#settings = settings;
    this.#names = names;
    this.#saved = new SavedGames(host);
    this.#sounds = new SoundController(host, () => this.settings.sound);
    host.addController(this);
  }

  get settings(): Settings {
    return this.#settings();
  }

  get history(): History {
    return this.#setup.history;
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
    const refusal = this.#setup.stored === 'refused' ? ['The stored game cannot be used.'] : [];
    return [...this.settings.notices, ...refusal];
  }

  hostConnected(): void {
    this.settingsChanged();
  }

  settingsChanged(): void {
    queueMicrotask(() => this.#run());
    this.#host.requestUpdate();
  }

  roll(shown: number[]): void {
    const { rules, rollMode } = this.settings;
    if (rollMode === 'manual') checkDice(rules, shown);
    const key = gameKey(this.settings);
    this.#run(() => {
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
    this.#run(() => this.#commit(withFirstDie(this.history, face)));
  }

  sit(wanted: number[]): void {
    this.#run(() => {
      const seats = this.maySit.filter((seat) => wanted.includes(seat));
      if (seats.length) this.#act({ kind: 'sit', seats });
    });
  }

  stand(seat: number): void {
    this.#run(() => {
      if (!this.mayStand.includes(seat)) return;
      this.#commit(withStanding(this.settings.classRules, this.history, seat), {
        kind: 'stand',
        seat,
      });
    });
  }

  undo(): void {
    this.#run(() => {
      if (!this.canUndo) return;
      const { history } = this;
      if (history.session.firstDie !== undefined)
        this.#commit(withFirstDie(history), { kind: 'undo' });
      else this.#commit(undone(history), { kind: 'undo', action: history.session.actions.at(-1) });
    });
  }

  /** Plays on with a game from before the names were corrected. */
  carryOn(session: ClassSession): void {
    this.#run(() => this.#commit(restore(this.settings.classRules, session) ?? this.history));
  }

  newGame(): void {
    this.#run(() => {
      const { history, settings } = this;
      if (!hasBegun(history) && !this.canUndo) return;
      this.#commit(
        newHistory(settings.classRules, history.session.number + Number(hasBegun(history))),
      );
    });
  }

  get #setup(): Setup {
    const { settings } = this;
    if (settings === this.#applied?.settings) return this.#applied;
    if (settings !== this.#waiting?.settings) this.#waiting = this.#openUnder(settings);
    return this.#waiting;
  }

  /** The game that goes with new settings: the one in progress, a stored one or a new one. */
  #openUnder(settings: Settings): Setup {
    const previous = this.#applied;
    let history = newHistory(settings.classRules);
    if (previous && gameKey(previous.settings) === gameKey(settings)) {
      history = previous.history;
    } else if (previous?.settings.seed === settings.seed) {
      history = newHistory(
        settings.classRules,
        previous.history.session.number + Number(hasBegun(previous.history)),
      );
    }
    const slot = slotOf(settings);
    const isNewSlot =
      JSON.stringify(slot) !== JSON.stringify(previous && slotOf(previous.settings));
    const stored = this.#saved.load(slot);
    if (!isNewSlot || hasBegun(history) || (!stored && !this.#saved.isForeign(slot)))
      return { settings, history };
    const resumed = restore(settings.classRules, stored);
    return { settings, history: resumed ?? history, stored: resumed ? 'resumed' : 'refused' };
  }

  #run(action?: () => void): void {
    this.#queue.run(() => {
      this.#applySettings();
      action?.();
      const { state } = this;
      const text = JSON.stringify(state);
      const hasChanged = text !== this.#lastState;
      this.#lastState = text;
      this.#host.requestUpdate();
      if (hasChanged) this.#fire('state-change', state);
    });
  }

  #applySettings(): void {
    const previous = this.#applied;
    const setup = this.#setup;
    this.#applied = setup;
    this.#waiting = undefined;
    if (setup.history !== previous?.history) this.latest = undefined;
    if (!previous && setup.stored !== 'resumed') this.#lastState = JSON.stringify(this.state);
  }

  #commit(history: History, happening?: Happening): void {
    const { settings } = this.#applied!;
    this.#applied = { settings, history };
    this.latest = happening;
    this.revision++;
    this.#saved.save(slotOf(settings), history.session);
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
