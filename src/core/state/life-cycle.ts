import { ActionQueue } from './action-queue.js';
import type { SavedSession } from './saved-session.js';
import { cannotSaveOver, isSameSlot, type Found, type Slot, type Store } from './store.js';

/** A game or a report, and the settings that it is under. */
export interface Opened<Settings, Content> {
  readonly settings: Settings;
  readonly content: Content;
}

/** What the game, the class game and the lesson each say of their content. None of it has effects. */
export interface ContentKind<Settings, Content> {
  slotOf(settings: Settings): Slot<SavedSession>;
  /** The content that goes with these settings: that in progress, or a beginning. */
  begin(settings: Settings, previous?: Opened<Settings, Content>): Content;
  hasBegun(content: Content): boolean;
  /** The stored content, or the reason why it cannot be used. */
  restore(saved: SavedSession, opened: Opened<Settings, Content>): Content | string;
  /**
   * For content that is put together from all who share its slot, on this page too. `base` is what
   * `ours` was made from. Without this, another tab's content replaces ours, and this page's is left alone.
   */
  merge?(base: Content | undefined, ours: Content, theirs: Content | undefined): Content;
  /** What a page opens on, if that is not the restored content itself. */
  reopen?(opened: Opened<Settings, Content>): Content;
  toSaved(opened: Opened<Settings, Content>): SavedSession;
}

/** Whoever runs the content. */
export interface Runner<Settings, Content> {
  /** The same object until a setting changes. */
  settings(): Settings;
  /** Differs whenever a change is to be announced. */
  fingerprint(): string;
  announce(): void;
  /** Other settings have come into force, perhaps with other content. */
  onOpen?(previous?: Current<Settings, Content>): void;
  /** Another tab has written, and its content is now ours. */
  onCatchUp?(previous: Content): void;
  afterAction(): void;
}

export interface Current<Settings, Content> extends Opened<Settings, Content> {
  /** What the slot held when this was last in step with it. */
  readonly seen: Found<SavedSession>;
  /** Whether the slot lacks some of this content. */
  readonly isAhead?: boolean;
  readonly wasResumed?: boolean;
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

  /** Catches up whenever another tab writes, until the function that it gives is called. */
  follow(): () => void {
    return this.#store.subscribe((format) => {
      const isOurs = !format || format === this.#kind.slotOf(this.#runner.settings()).format;
      if (isOurs && this.#news) this.run();
    });
  }

  /** Says whether the content has changed. If so, a press was meant for something that is no longer there. */
  catchUp(): boolean {
    const { content } = this;
    if (this.#news) this.run();
    return this.content !== content;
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
      this.#runner.afterAction();
      this.#announceChange();
    });
  }

  /** Within an action: puts this content in place of the current, and stores it. */
  commit(content: Content): void {
    const { settings, refusal } = this.#applied!;
    const slot = this.#kind.slotOf(settings);
    const isSaved =
      !!slot.storageKey &&
      this.#store.save(slot, this.#kind.toSaved({ settings, content }), refusal?.found);
    const seen = this.#store.load(slot);
    this.#applied = { settings, content, seen, isAhead: !isSaved, refusal };
    this.#waiting = undefined;
  }

  announce(): void {
    this.#announced = this.#runner.fingerprint();
    this.#runner.announce();
  }

  get #current(): Current<Settings, Content> {
    const settings = this.#runner.settings();
    if (settings === this.#applied?.settings) return this.#applied;
    if (settings !== this.#waiting?.settings) this.#waiting = this.#openUnder(settings);
    return this.#waiting;
  }

  /** The content that goes with new settings: that in progress, a stored one or a new one. */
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
    // Content in progress that has just been given a slot.
    if (current.isAhead && current.seen !== previous?.seen) this.commit(current.content);
    this.#runner.onOpen?.(previous);
    // The first content is no change, unless it was resumed.
    if (!previous && !current.wasResumed) this.#announced ??= this.#runner.fingerprint();
  }
}
