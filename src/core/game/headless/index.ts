import { copyOf, fire } from '../../state/fire.js';
import { MemoryStore } from '../../state/memory-store.js';
import type { Store } from '../../state/store.js';
import { WebStore, browserStore, type TextStorage } from '../../state/web-store.js';
import { analysis } from '../coach/analysis.js';
import type { PigDiceEventMap } from '../events.js';
import { GameController } from '../game-controller.js';
import { englishNames, namesOf } from '../names.js';
import type { WinRecord } from '../record.js';
import { nextGame } from '../saved-game.js';
import { receive } from '../session/restore.js';
import type { Session } from '../session/session.js';
import type { Settings } from '../settings.js';
import { readSettings, type GameSettings, type NewGameSettings } from './settings.js';
import { snapshotOf, type Snapshot } from './snapshot.js';

export type * from '../types.js';
export type { Turn, Verdict } from './snapshot.js';
export { verify, type Verification } from './verify.js';
export type { GameSettings, NewGameSettings, Snapshot, TextStorage };

export type GameEvents = {
  [
    Type in Exclude<keyof PigDiceEventMap, 'move-request' | 'load-error'>
  ]: PigDiceEventMap[Type]['detail'];
};

/** The whole game, with no page. Its methods work unbound. */
export interface Game {
  /** The same object until something changes. */
  getSnapshot(this: void): Snapshot;
  /** The opening position, whatever is stored. Always the same object. */
  getServerSnapshot(this: void): Snapshot;
  /** Computers, the solver and listening to storage run only while someone is subscribed. */
  subscribe(this: void, listener: () => void): () => void;
  on<Type extends keyof GameEvents>(
    this: void,
    type: Type,
    listener: (detail: GameEvents[Type]) => void,
  ): () => void;
  /** A value that cannot be used throws a `RangeError`, and changes nothing. */
  configure(this: void, settings: GameSettings): void;
  /** In manual mode it takes the faces shown. */
  roll: { (...dice: number[]): void; (click: object): void };
  hold(this: void): void;
  undo(this: void): void;
  /** Plays the computers' turns at once, whether or not anyone is subscribed. */
  skip(this: void): void;
  newGame(this: void): void;
  resetWins(this: void): void;
  /** Stores a record of the host's own. A value that is no record throws a `RangeError`. */
  setRecord(this: void, record: WinRecord | null | undefined): void;
  get session(): Session;
  set session(value: Session | null | undefined);
}

const NAMES = { ...englishNames(String), n: String };
const SNAPSHOT_CHANGE = 'snapshot-change';

/** Games that are given the same storage share a store, as elements on one page do. */
const stores = new WeakMap<TextStorage, Store>();

function storeFor(storage?: TextStorage | null): Store {
  if (!storage) return 'localStorage' in globalThis ? browserStore : new MemoryStore();
  if (typeof storage.getItem !== 'function')
    throw new RangeError('storage must have the methods of Storage.');
  if (!stores.has(storage)) stores.set(storage, new WebStore(() => storage));
  return stores.get(storage)!;
}

function controllerFor(
  store: Store,
  settings: () => Settings,
  events = new EventTarget(),
  update = () => {},
) {
  const controller = new GameController({
    store,
    settings,
    names: () => namesOf(settings().seats, NAMES).map(({ name }) => name),
    fire: (type, detail) => fire(events, type, detail),
    update,
    isStarting: () => false,
  });
  controller.solver.analysis = analysis;
  return controller;
}

/** Reads the settings, and throws a `RangeError` if any of them cannot be used. */
function checked({ random, session, ...values }: GameSettings): Settings {
  const settings = readSettings(values);
  if (random != null && typeof random !== 'function')
    throw new RangeError('random must be a function.');
  const arrival = session == null ? undefined : receive(nextGame(settings), session, false);
  if (arrival?.kind === 'refused')
    throw new RangeError(`session cannot be used: ${arrival.reason}.`);
  return settings;
}

/** Makes a game. It starts nothing until someone subscribes, so one that is dropped costs nothing. */
export function createGame({ storage, ...initial }: NewGameSettings = {}): Game {
  const opening = checked(initial);
  const events = new EventTarget();
  const controller = controllerFor(storeFor(storage), () => settings, events, notify);
  let values = initial;
  let settings = opening;
  let subscribers = 0;
  let stop: () => void;
  let latest: { snapshot: Snapshot; text: string } | undefined;
  let notified: Snapshot | undefined;
  let serverSnapshot: Snapshot | undefined;

  function getSnapshot(): Snapshot {
    const snapshot = snapshotOf(controller);
    const text = JSON.stringify(snapshot);
    if (text !== latest?.text) latest = { snapshot, text };
    return latest.snapshot;
  }

  function notify(): void {
    if (!subscribers || getSnapshot() === notified) return;
    notified = getSnapshot();
    fire(events, SNAPSHOT_CHANGE, null);
  }

  function listen<Detail>(type: string, listener: (detail: Detail) => void): () => void {
    const onEvent = (event: Event) => listener((event as CustomEvent).detail);
    events.addEventListener(type, onEvent);
    return () => events.removeEventListener(type, onEvent);
  }

  function subscribe(listener: () => void): () => void {
    const remove = listen(SNAPSHOT_CHANGE, () => listener());
    if (subscribers++ === 0) {
      notified = getSnapshot();
      stop = controller.start();
    }
    let isSubscribed = true;
    return () => {
      remove();
      if (isSubscribed && --subscribers === 0) stop();
      isSubscribed = false;
    };
  }

  function skip(): void {
    // The computers move only while someone is subscribed, so this is until they have finished.
    const leave = subscribe(() => queueMicrotask(leaveIfDone));
    controller.skip();
    leaveIfDone();

    function leaveIfDone(): void {
      if (!controller.canSkip) leave();
    }
  }

  function configure(changes: GameSettings): void {
    const changed = { ...values, session: null, ...changes };
    settings = checked(changed);
    values = changed;
    controller.dice.random = values.random;
    controller.assign(values.session);
    controller.settingsChanged();
  }

  controller.dice.random = initial.random;
  controller.assign(initial.session);
  return {
    getSnapshot,
    getServerSnapshot: () =>
      (serverSnapshot ??= snapshotOf(controllerFor(new MemoryStore(), () => opening))),
    subscribe,
    on: listen,
    configure,
    // As a click handler it is given the event. Only manual mode reads that, and refuses it.
    roll: (...dice: unknown[]) => controller.roll(dice as number[]),
    hold: () => controller.hold(),
    undo: () => controller.undo(),
    skip,
    newGame: () => controller.newGame(),
    resetWins: () => controller.resetWins(),
    setRecord: (record) => controller.setRecord(record),
    get session(): Session {
      return copyOf(controller.play.session);
    },
    set session(value: Session | null | undefined) {
      controller.assign(value);
    },
  };
}
