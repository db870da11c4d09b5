import { ActionQueue } from './action-queue.js';
import type { SavedSession } from './saved-session.js';
import { isSameSlot, type Found, type Slot, type Store } from './store.js';

/** A game or a report, and the settings that it is under. */
export interface Opened<Settings, Work> {
  readonly settings: Settings;
  readonly work: Work;
}

/** What the game, the class game and the lesson each say of their work. None of it has effects. */
export interface WorkKind<Settings, Work> {
  slotOf(settings: Settings): Slot<SavedSession>;
  /** The work that goes with these settings: that in progress, or a beginning. */
  begin(settings: Settings, previous?: Opened<Settings, Work>): Work;
  hasBegun(work: Work): boolean;
  /** The stored work, or the reason why it cannot be used. */
  restore(saved: SavedSession, opened: Opened<Settings, Work>): Work | string;
  /** What a page opens on, if that is not the restored work itself. */
  reopen?(opened: Opened<Settings, Work>): Work;
  toSaved(opened: Opened<Settings, Work>): SavedSession;
}

/** Whoever runs the work. */
export interface Owner<Settings, Work> {
  /** The same object until a setting changes. */
  settings(): Settings;
  /** Differs whenever a change is to be announced. */
  fingerprint(): string;
  announce(): void;
  /** Other settings have come into force, perhaps with other work. */
  onOpen?(previous?: Opened<Settings, Work>): void;
  afterAction(): void;
}

interface Current<Settings, Work> extends Opened<Settings, Work> {
  readonly wasResumed?: boolean;
  readonly refusal?: string;
}

const FAULTS = {
  foreign: "what is stored is another program's or a later version's",
  blocked: undefined,
};

/**
 * The life of a piece of work: its settings, its slot, resuming it and announcing its changes.
 * Every action goes through `run`. The getters change nothing: they show what waiting settings will bring.
 */
export class LifeCycle<Settings, Work> {
  readonly #store: Store;
  readonly #kind: WorkKind<Settings, Work>;
  readonly #owner: Owner<Settings, Work>;
  readonly #queue = new ActionQueue();
  #applied?: Current<Settings, Work>;
  #waiting?: Current<Settings, Work>;
  #announced?: string;

  constructor(store: Store, kind: WorkKind<Settings, Work>, owner: Owner<Settings, Work>) {
    this.#store = store;
    this.#kind = kind;
    this.#owner = owner;
  }

  get work(): Work {
    return this.#current.work;
  }

  /** Why the stored work was set aside. */
  get refusal(): string | undefined {
    return this.#current.refusal;
  }

  /** Not at once: the parser or a framework may have more to set, and they count as one change. */
  settingsChanged(): void {
    queueMicrotask(() => this.run());
  }

  run(action?: () => void): void {
    this.#queue.run(() => {
      this.#applySettings();
      action?.();
      this.#owner.afterAction();
      if (this.#owner.fingerprint() !== this.#announced) this.announce();
    });
  }

  /** Within an action: puts this work in place of the current, and stores it. */
  commit(work: Work): void {
    const opened = { settings: this.#applied!.settings, work };
    this.#applied = opened;
    this.#waiting = undefined;
    const slot = this.#kind.slotOf(opened.settings);
    if (slot.storageKey) this.#store.save(slot, this.#kind.toSaved(opened));
  }

  announce(): void {
    this.#announced = this.#owner.fingerprint();
    this.#owner.announce();
  }

  get #current(): Current<Settings, Work> {
    const settings = this.#owner.settings();
    if (settings === this.#applied?.settings) return this.#applied;
    if (settings !== this.#waiting?.settings) this.#waiting = this.#openUnder(settings);
    return this.#waiting;
  }

  /** The work that goes with new settings: that in progress, a stored one or a new one. */
  #openUnder(settings: Settings): Current<Settings, Work> {
    const kind = this.#kind;
    const previous = this.#applied;
    const work = kind.begin(settings, previous);
    const slot = kind.slotOf(settings);
    if (previous && isSameSlot(slot, kind.slotOf(previous.settings)))
      return { ...previous, settings, work };
    if (kind.hasBegun(work)) return { settings, work };
    const opened = this.#restored(this.#store.load(slot), { settings, work });
    return opened.wasResumed && kind.reopen ? { ...opened, work: kind.reopen(opened) } : opened;
  }

  #restored(
    { value, fault }: Found<SavedSession>,
    opened: Opened<Settings, Work>,
  ): Current<Settings, Work> {
    if (!value) return { ...opened, refusal: fault && FAULTS[fault] };
    const work = this.#kind.restore(value, opened);
    if (typeof work === 'string') return { ...opened, refusal: work };
    return { ...opened, work, wasResumed: work !== opened.work };
  }

  /** The one place where changed settings come into force. */
  #applySettings(): void {
    const previous = this.#applied;
    const current = this.#current;
    if (current === previous) return;
    this.#applied = current;
    this.#waiting = undefined;
    this.#owner.onOpen?.(previous);
    // The first work is no change, unless it was resumed.
    if (!previous && !current.wasResumed) this.#announced ??= this.#owner.fingerprint();
  }
}
