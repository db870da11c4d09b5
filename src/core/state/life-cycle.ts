import { ActionQueue } from './action-queue.js';
import type { SavedSession } from './saved-session.js';
import { cannotSaveOver, isSameSlot, type Found, type Slot, type Store } from './store.js';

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
  /**
   * For work that is put together from all who share its slot, on this page too. `base` is what
   * `ours` was made from. Without this, another tab's work replaces ours, and this page's is left alone.
   */
  merge?(base: Work | undefined, ours: Work, theirs: Work | undefined): Work;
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
  onOpen?(previous?: Current<Settings, Work>): void;
  /** Another tab has written, and its work is now ours. */
  onCatchUp?(previous: Work): void;
  afterAction(): void;
}

export interface Current<Settings, Work> extends Opened<Settings, Work> {
  /** What the slot held when this was last in step with it. */
  readonly seen: Found<SavedSession>;
  /** Whether the slot lacks some of this work. */
  readonly isAhead?: boolean;
  readonly wasResumed?: boolean;
  readonly refusal?: string;
}

export const DAMAGED = 'it was cut short or edited';

const FAULTS = {
  damaged: DAMAGED,
  foreign: "what is stored is another program's or a later version's",
  blocked: undefined,
};

/**
 * The life of a piece of work: its settings, its slot, resuming it, catching up and announcing its changes.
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

  /** Whether the work should be kept, and is not. */
  get isUnsaved(): boolean {
    const { settings, seen, isAhead } = this.#current;
    return !!this.#kind.slotOf(settings).storageKey && (!!isAhead || cannotSaveOver(seen));
  }

  /** Catches up whenever another tab writes, until the function that it gives is called. */
  follow(): () => void {
    return this.#store.subscribe((format) => {
      const isOurs = !format || format === this.#kind.slotOf(this.#owner.settings()).format;
      if (isOurs && this.#news) this.run();
    });
  }

  /** Says whether the work has changed. If so, a press was meant for something that is no longer there. */
  catchUp(): boolean {
    const { work } = this;
    if (this.#news) this.run();
    return this.work !== work;
  }

  /** Not at once: the parser or a framework may have more to set, and they count as one change. */
  settingsChanged(): void {
    queueMicrotask(() => this.run());
  }

  run(action?: () => void): void {
    this.#queue.run(() => {
      this.#applySettings();
      this.#takeNews();
      action?.();
      this.#owner.afterAction();
      this.#announceChange();
    });
  }

  /** Within an action: puts this work in place of the current, and stores it. */
  commit(work: Work): void {
    const { settings, refusal } = this.#applied!;
    const slot = this.#kind.slotOf(settings);
    const isSaved =
      !!slot.storageKey && this.#store.save(slot, this.#kind.toSaved({ settings, work }));
    const seen = this.#store.load(slot);
    this.#applied = {
      settings,
      work,
      seen,
      isAhead: !isSaved,
      refusal: isSaved ? undefined : refusal,
    };
    this.#waiting = undefined;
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
    const found = this.#store.load(slot);
    const isAhead = kind.hasBegun(work);
    if (isAhead && !kind.merge) return { settings, work, seen: found, isAhead };
    const opened = this.#restored(found, { settings, work, seen: {}, isAhead });
    return opened.wasResumed && kind.reopen ? { ...opened, work: kind.reopen(opened) } : opened;
  }

  #restored(found: Found<SavedSession>, current: Current<Settings, Work>): Current<Settings, Work> {
    const kind = this.#kind;
    const workIn = ({ value }: Found<SavedSession>) => value && kind.restore(value, current);
    const theirs = found.fault ? FAULTS[found.fault] : workIn(found);
    if (found.fault || typeof theirs === 'string')
      return { ...current, seen: found, refusal: theirs as string };

    const base = kind.merge && workIn(current.seen);
    const work =
      kind.merge?.(typeof base === 'string' ? undefined : base, current.work, theirs) ??
      theirs ??
      current.work;
    const isAhead = current.isAhead && (!!kind.merge || !theirs);
    return {
      settings: current.settings,
      work,
      seen: found,
      isAhead,
      wasResumed: work !== current.work,
    };
  }

  /** What another has put in the slot, if we have yet to take account of it. */
  get #news(): Found<SavedSession> | undefined {
    const { settings, seen } = this.#current;
    const found = this.#store.load(this.#kind.slotOf(settings));
    const playsApart = found.isOwn && !this.#kind.merge;
    return found === seen || playsApart ? undefined : found;
  }

  #takeNews(): void {
    const found = this.#news;
    if (!found) return;
    const previous = this.#applied!;
    this.#applied = this.#restored(found, previous);
    if (found.value) this.#owner.onCatchUp?.(previous.work);
    this.#announceChange();
  }

  #announceChange(): void {
    if (this.#owner.fingerprint() !== this.#announced) this.announce();
  }

  /** The one place where changed settings come into force. */
  #applySettings(): void {
    const previous = this.#applied;
    const current = this.#current;
    if (current === previous) return;
    this.#applied = current;
    this.#waiting = undefined;
    // Work in progress that has just been given a slot.
    if (current.isAhead && current.seen !== previous?.seen) this.commit(current.work);
    this.#owner.onOpen?.(previous);
    // The first work is no change, unless it was resumed.
    if (!previous && !current.wasResumed) this.#announced ??= this.#owner.fingerprint();
  }
}
