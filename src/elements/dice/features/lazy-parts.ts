import type { CSSResult, ReactiveController } from 'lit';
import type { FeatureName } from '../../../core/game/events.js';
import type { GameController } from '../../../core/game/game-controller.js';
import type { Language } from '../../../core/language/registry.js';
import { fire } from '../../../core/state/fire.js';
import type { PigElement } from '../../../ui/element/pig-element.js';
import { phrasebook } from '../words.js';

/** What a fetched module may export, besides its own code. */
interface Extras {
  english?: Language<object>;
  styles?: CSSResult[];
}

interface Request<Module, Value> {
  name: FeatureName;
  isNeeded(): boolean;
  load(): Promise<Module>;
  /** Called once, when the module has arrived and this game needs it. */
  start(module: Module): Value;
  /** Called if the fetch fails while the game needs the module. */
  onFailure?(): void;
}

/** The part of a feature that is fetched. */
export interface LazyPart<Value> {
  /** What `start` returned. */
  value?: Value;
  hasFailed?: boolean;
}

interface Entry extends LazyPart<unknown> {
  request: Request<Extras, unknown>;
  isStarted?: boolean;
  /** Whether there has been a fetch since the last reason to try again. */
  wasTried?: boolean;
  fetching?: Promise<void>;
}

/** A computer that waits for its module makes no move, so time alone must bring another try. */
const RETRY_MS = 5000;

/** The modules that have arrived. A second game on the page starts them with no wait. */
const arrived = new Map<FeatureName, Extras>();

export function addFeature(name: FeatureName, module: Extras): void {
  if (module.english) phrasebook.addEnglish(module.english);
  arrived.set(name, module);
}

/** Fetches the parts of a game's features, each when it is first needed. */
export class LazyParts implements ReactiveController {
  readonly #host: PigElement<unknown>;
  readonly #needsAll: () => boolean;
  readonly #entries: Entry[] = [];
  #retry?: ReturnType<typeof setTimeout>;

  /** While `needsAll` returns true, every module is fetched, though only those in use are started. */
  constructor(host: PigElement<unknown>, game: GameController, needsAll: () => boolean) {
    this.#host = host;
    this.#needsAll = needsAll;
    host.addController(this);
    game.onChange(this.#tryAgain);
    host.shadowRoot!.addEventListener('click', this.#tryAgain);
  }

  get haveAllArrived(): boolean {
    return this.#entries.every(({ request }) => arrived.has(request.name));
  }

  /** The fetches that are under way. None of them rejects. */
  get fetches(): Promise<void>[] {
    return this.#entries.flatMap(({ fetching }) => fetching ?? []);
  }

  /** Whether the game lacks something that it needs, or that the reader has just asked for. */
  get hasFailed(): boolean {
    return this.#entries.some(
      ({ hasFailed, wasTried, request }) =>
        hasFailed && (request.isNeeded() || (wasTried && !!request.onFailure)),
    );
  }

  add<Module extends object, Value>(request: Request<Module, Value>): LazyPart<Value> {
    const entry: Entry = { request };
    this.#entries.push(entry);
    return entry as LazyPart<Value>;
  }

  hostConnected(): void {
    addEventListener('online', this.#tryAgain);
  }

  hostDisconnected(): void {
    removeEventListener('online', this.#tryAgain);
    clearTimeout(this.#retry);
  }

  hostUpdate(): void {
    const needsAll = this.#needsAll();
    for (const entry of this.#entries.filter(({ isStarted }) => !isStarted)) {
      const module = arrived.get(entry.request.name);
      const isNeeded = entry.request.isNeeded();
      if (module && isNeeded) this.#start(entry, module);
      else if (!module && !entry.wasTried && (isNeeded || needsAll))
        entry.fetching = this.#fetch(entry);
    }
  }

  #start(entry: Entry, module: Extras): void {
    this.#host.addStyles(module.styles ?? []);
    Object.assign(entry, { isStarted: true, hasFailed: false, value: entry.request.start(module) });
  }

  async #fetch(entry: Entry): Promise<void> {
    const { request } = entry;
    entry.wasTried = true;
    const module = await request.load().catch(() => undefined);
    entry.fetching = undefined;
    if (module) addFeature(request.name, module);
    else if (!entry.isStarted) this.#fail(entry);
    this.#host.requestUpdate();
  }

  #fail(entry: Entry): void {
    const { name, isNeeded, onFailure } = entry.request;
    if (!entry.hasFailed) console.warn(`<pig-dice> The feature "${name}" could not be fetched.`);
    entry.hasFailed = true;
    if (isNeeded()) onFailure?.();
    clearTimeout(this.#retry);
    if (isNeeded() && this.#host.isConnected) this.#retry = setTimeout(this.#tryAgain, RETRY_MS);
    fire(this.#host, 'load-error', { feature: name });
  }

  readonly #tryAgain = () => {
    for (const entry of this.#entries.filter(({ hasFailed, fetching }) => hasFailed && !fetching)) {
      entry.wasTried = false;
      this.#host.requestUpdate();
    }
  };
}
