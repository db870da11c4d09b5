/** The kinds of work that Your data lists, removes and backs up. */
export type Kind = 'classes' | 'reports' | 'marks' | 'code' | 'games' | 'choices';

/** One stored format. Each is listed in `src/stored/index.ts`. */
export interface Format<Value> {
  kind: Kind;
  /** Whether it can hold people's names. Remove all names then removes it. */
  hasNames: boolean;
  /** What Remove all names leaves of a value, if anything. */
  withoutNames?(value: Value): Value | undefined;
  /** Where it is kept, if not in `localStorage`. */
  place?: 'tab' | 'lms' | 'file';
  /** Set if it belongs to a page, and so is always under this storage key. */
  storageKey?: string;
  /** The value while nothing is stored. */
  fresh?: Value;
  /** What follows `:~` in its key. With none, its key is the storage key itself. */
  name?: string;
  version: number;
  /** For each earlier version, a function that gives its value the present shape. */
  upgrades?: Record<number, (stored: Record<string, unknown>) => Record<string, unknown>>;
  /** Whether something inside the value is from a later version. */
  isLater?(stored: Record<string, unknown>): boolean;
  /**
   * Set if there is one value for each set-up. Set-ups begin with `prefix`, and the latest `kept`
   * are kept.
   */
  setups?: { prefix: string; kept: number };
  /** A save fails unless it leaves this many characters free, for values that matter more. */
  spare?: number;
  /** Checks a stored value, and returns `undefined` if it has the wrong shape. */
  read(stored: Record<string, unknown>): Value | undefined;
}

/** Where one value is kept. An empty `storageKey` keeps nothing. */
export interface Slot<Value = unknown> {
  format: Format<Value>;
  storageKey: string;
  /** The rules and players as text, for a format that has a value for each set-up. */
  setup?: string;
}

/** What is in a slot. */
export interface Found<Value> {
  value?: Value;
  /**
   * Why there is no value. A foreign value belongs to another program or a later version, and is
   * never overwritten. A damaged value is copied aside first. Blocked storage cannot be read at all.
   */
  fault?: 'foreign' | 'damaged' | 'blocked';
  /** Whether this page saved it, and not another tab. */
  isOwn?: boolean;
}

/** Where work is kept: in `localStorage`, in memory or in an LMS. No method throws. */
export interface Store {
  /** Whether the next person at this computer would find what is stored. */
  readonly isShared: boolean;
  /** The name of the person whose work it keeps, if it knows one. */
  readonly owner?: string;
  /** The same object until the slot changes. */
  load<Value>(slot: Slot<Value>): Found<Value>;
  /** Returns false if the value should have been stored and was not. */
  save<Value extends object>(slot: Slot<Value>, value: Value, options?: Saving<Value>): boolean;
  /**
   * Removes this format's values under a storage key for good, with their damaged copies.
   * With `beginning`, it removes only the set-ups that begin with that text.
   */
  clear(slot: Slot, beginning?: string): void;

  subscribe(listener: StoreListener): () => void;
}

export interface Saving<Value> {
  /** An earlier result of `load` that the caller could not use. If it is still in the slot, it counts as damaged. */
  refused?: Found<Value>;
  /**
   * Makes the same change to another tab's value. It is called if the save turns out to have
   * overwritten one that this tab had not yet seen. Returning nothing removes the value.
   */
  redo?(theirs: Value | undefined): Value | undefined;
}

/** After a save by this page, it hears the format and whether the save worked. After another tab's, it hears neither. */
export type StoreListener = (format?: Format<unknown>, isSaved?: boolean) => void;

export const EMPTY: Found<never> = {};

export const isSameSlot = (a: Slot, b: Slot) =>
  a.format === b.format && a.storageKey === b.storageKey && a.setup === b.setup;

export const cannotSaveOver = ({ fault }: Found<unknown>) =>
  fault === 'foreign' || fault === 'blocked';

/** Checks a stored value of any version that this release knows, and gives it the present shape. */
export function valueIn<Value>(
  format: Format<Value>,
  { version, ...stored }: Record<string, unknown>,
): Value | undefined {
  const upgrade = format.upgrades?.[version as number];
  if (upgrade) return format.read(upgrade(stored));
  return version === format.version ? format.read(stored) : undefined;
}
