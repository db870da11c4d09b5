import { ActionQueue } from './action-queue.js';
import type { SavedSession } from './saved-session.js';
import { cannotSaveOver, isSameSlot, type Found, type Slot, type Store } from './store.js';

/** A game or a report, with the settings that it was opened under. */
export interface Opened<Settings, Content> {
  readonly settings: Settings;
  readonly content: Content;
}

/** Pure functions that say how one kind of content begins, is stored and is restored. */
export interface ContentKind<Settings, Content> {
  slotOf(settings: Settings): Slot<SavedSession>;
  /** Returns the content in progress if it can go on under these settings, and otherwise new content. */
  begin(settings: Settings, previous?: Opened<Settings, Content>): Content;
  hasBegun(content: Content): boolean;
  /** The stored content, or the reason why it cannot be used. */
  restore(saved: SavedSession, opened: Opened<Settings, Content>): Content | string;
  /**
   * For content that is put together from all who share its slot, on this page too. `base` is what
   * `ours` was made from. Without this, another tab's content replaces ours, and this page's is left alone.
   */
  merge?(base: Content | undefined, ours: Content, theirs: Content | undefined): Content;
  /** Returns what to show when a page opens, if that is not the restored content itself. */
  reopen?(opened: Opened<Settings, Content>): Content;
  toSaved(opened: Opened<Settings, Content>): SavedSession;
}

/** The controller that owns the content. The life cycle calls it back. */
export interface Runner<Settings, Content> {
  /** The same object until a setting changes. */
  settings(): Settings;
  /** Returns text that differs after each change that should fire an event. */
  fingerprint(): string;
  announce(): void;
  /** Called when new settings have come into force, perhaps with other content. */
  onOpen?(previous?: Current<Settings, Content>): void;
  /** Called after content that another tab stored has replaced ours. */
  onCatchUp?(previous: Content): void;
  afterAction(): void;
}

export interface Current<Settings, Content> extends Opened<Settings, Content> {
  /** What the slot held when this page last read or wrote it. */
  readonly seen: Found<SavedSession>;
  /** Whether this content has changes that are not stored. */
  readonly isAhead?: boolean;
  readonly wasResumed?: boolean;
  /** Whether the stored copy has been removed since, as by a sign-out. */
  readonly isRemoved?: boolean;
  /** The stored value that could not be used, and the reason to give the user. */
  readonly refusal?: { found: Found<SavedSession>; reason?: string };
}

export const DAMAGED = 'it was cut short or edited';

const FAULTS = {
  damaged: DAMAGED,
  foreign: "what is stored is another program's or a later version's",
  blocked: undefined,
};

/**
 * The life of a piece of content: its settings, its slot, resuming it, catching up and announcing its changes.
 * Every action goes through `run`. The getters change nothing: they show what waiting settings will bring.
 */
export class LifeCycle<Settings, Content> {
  readonly #store: Store;
  readonly #kind: ContentKind<Settings, Content>;
  readonly #runner: Runner<Settings, Content>;
  readonly #queue = new ActionQueue();
  #applied?: Current<Settings, Content>;
  #waiting?: Current<Settings, Content>;
  #announced?: string;

  constructor(
    store: Store,
    kind: ContentKind<Settings, Content>,
    runner: Runner<Settings, Content>,
  ) {
    this.#store = store;
    this.#kind = kind;
    this.#runner = runner;
  }

  get content(): Content {
    return this.#current.content;
  }

  /** Why the stored content could not be used. The reason stays after a save has replaced it. */
  get refusal(): string | undefined {
    return this.#current.refusal?.reason;
  }

  /** Whether the content should be kept, and is not. */
  get isUnsaved(): boolean {
    const { settings, seen, isAhead } = this.#current;
    return !!this.#kind.slotOf(settings).storageKey && (!!isAhead || cannotSaveOver(seen));
  }

  get isRemoved(): boolean {
    return !!this.#current.isRemoved;
  }

  /** Takes in each write by another tab. It returns the function that stops this. */
  follow(): () => void {
    return this.#store.subscribe((format) => {
      const isOurs = !format || format === this.#kind.slotOf(this.#runner.settings()).format;
      if (isOurs && this.#changeElsewhere) this.run();
    });
  }

  /**
   * Takes in what another tab has stored, and returns whether the content changed. If it did,
   * ignore the press.
   */
  catchUp(): boolean {
    const { content } = this;
    if (this.#changeElsewhere) this.run();
    return this.content !== content;
  }

  /**
   * Applies the settings a microtask later, so that several changes by a parser or a framework
   * count as one.
   */
  settingsChanged(): void {
    queueMicrotask(() => this.run());
  }

  run(action?: () => void): void {
    this.#queue.run(() => {
      this.#applySettings();
      this.#takeChange();
      action?.();
      this.#runner.afterAction();
      this.#announceChange();
    });
  }

  /** Replaces the content and stores it. Call it only inside `run`. */
  commit(content: Content): void {
    const { settings, refusal } = this.#applied!;
    const slot = this.#kind.slotOf(settings);
    const redo = this.#redoOf(content);
    const isSaved =
      !!slot.storageKey &&
      this.#store.save(slot, this.#kind.toSaved({ settings, content }), {
        refused: refusal?.found,
        redo,
      });
    const seen = this.#store.load(slot);
    this.#applied = { settings, content, seen, isAhead: !isSaved, refusal };
    this.#waiting = undefined;
  }

  /** Works like `commit`, for a change that no person made. Such a change never stores what was removed. */
  commitUnasked(content: Content): void {
    if (this.isRemoved) this.#applied = { ...this.#applied!, content };
    else this.commit(content);
  }

  /** Opens the content afresh, because its slot is not what it was taken to be. Content that was changed here stays. */
  reopen(): void {
    const applied = this.#applied;
    if (applied && !applied.wasResumed && this.#kind.hasBegun(applied.content)) return;
    this.#applied = this.#waiting = undefined;
  }

  announce(): void {
    this.#announced = this.#runner.fingerprint();
    this.#runner.announce();
  }

  /** Content that cannot be merged gives way, as its move was meant for a position that had gone. */
  #redoOf(content: Content) {
    const kind = this.#kind;
    const base = this.#applied!;
    return (stored?: SavedSession) => {
      const theirs = stored && kind.merge && kind.restore(stored, base);
      if (!theirs || typeof theirs === 'string') return stored;
      return kind.toSaved({ ...base, content: kind.merge!(base.content, content, theirs) });
    };
  }

  get #current(): Current<Settings, Content> {
    const settings = this.#runner.settings();
    if (settings === this.#applied?.settings) return this.#applied;
    if (settings !== this.#waiting?.settings) this.#waiting = this.#openUnder(settings);
    return this.#waiting;
  }

  /** Returns the content for new settings: the one in progress, a stored one or a new one. */
  #openUnder(settings: Settings): Current<Settings, Content> {
    const kind = this.#kind;
    const previous = this.#applied;
    const content = kind.begin(settings, previous);
    const slot = kind.slotOf(settings);
    if (previous && isSameSlot(slot, kind.slotOf(previous.settings)))
      return { ...previous, settings, content };
    const found = this.#store.load(slot);
    const isAhead = kind.hasBegun(content);
    const opened = this.#restored(found, { settings, content, seen: {}, isAhead });
    if (isAhead && !kind.merge)
      return { settings, content, seen: found, isAhead, refusal: opened.refusal };
    return opened.wasResumed && kind.reopen ? { ...opened, content: kind.reopen(opened) } : opened;
  }

  #restored(
    found: Found<SavedSession>,
    current: Current<Settings, Content>,
  ): Current<Settings, Content> {
    const kind = this.#kind;
    const contentIn = ({ value }: Found<SavedSession>) => value && kind.restore(value, current);
    const theirs = found.fault ? FAULTS[found.fault] : contentIn(found);
    if (found.fault || typeof theirs === 'string')
      return { ...current, seen: found, refusal: { found, reason: theirs as string | undefined } };

    const base = kind.merge && contentIn(current.seen);
    const content =
      kind.merge?.(typeof base === 'string' ? undefined : base, current.content, theirs) ??
      theirs ??
      current.content;
    const isAhead = current.isAhead && (!!kind.merge || !theirs);
    return {
      settings: current.settings,
      content,
      seen: found,
      isAhead,
      wasResumed: content !== current.content,
      isRemoved: !found.value && (!!current.seen.value || current.isRemoved),
    };
  }

  /** What another tab or element has stored since this one last looked, if anything. */
  get #changeElsewhere(): Found<SavedSession> | undefined {
    const { settings, seen } = this.#current;
    const found = this.#store.load(this.#kind.slotOf(settings));
    const playsApart = found.isOwn && !this.#kind.merge;
    return found === seen || playsApart ? undefined : found;
  }

  #takeChange(): void {
    const found = this.#changeElsewhere;
    if (!found) return;
    const previous = this.#applied!;
    this.#applied = this.#restored(found, previous);
    if (found.value) this.#runner.onCatchUp?.(previous.content);
    this.#announceChange();
  }

  #announceChange(): void {
    if (this.#runner.fingerprint() !== this.#announced) this.announce();
  }

  /** The one place where changed settings come into force. */
  #applySettings(): void {
    const previous = this.#applied;
    const current = this.#current;
    if (current === previous) return;
    this.#applied = current;
    this.#waiting = undefined;
    // The content was begun with nowhere to store it, and the new settings give it a slot.
    if (current.isAhead && current.seen !== previous?.seen) this.commit(current.content);
    this.#runner.onOpen?.(previous);
    // No event fires for the first content, unless it was resumed from storage.
    if (!previous && !current.wasResumed) this.#announced ??= this.#runner.fingerprint();
  }
}
