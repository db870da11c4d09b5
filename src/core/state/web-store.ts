import { hash } from '../engine/hash.js';

import { RecentWrites } from './recent-writes.js';
import {
  EMPTY,
  cannotSaveOver,
  valueIn,
  type Found,
  type Slot,
  type Store,
  type StoreListener,
  type Saving,
} from './store.js';

export type TextStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key'>;

/** What is stored around a value. `order` rises with each save. */
interface Envelope {
  version?: unknown;
  setup?: string;
  order?: number;
}

const BLOCKED: Found<never> = { fault: 'blocked' };

/** A value that was made again ends in this, so that two tabs never go on redoing each other's. */
const REDONE = ' ';

/** The text that this page last wrote under each key. It is global, as the page may have several of our scripts. */
function writtenTo(storage: TextStorage): Map<string, string> {
  const shared = globalThis as unknown as Record<symbol, WeakMap<TextStorage, Map<string, string>>>;
  const all = (shared[Symbol.for('pig-dice:written')] ??= new WeakMap());
  if (!all.has(storage)) all.set(storage, new Map());
  return all.get(storage)!;
}

function keyOf({ format: { name }, storageKey, setup }: Slot): string {
  if (!name) return storageKey;
  return `${storageKey}:~${name}${setup === undefined ? '' : `:${hash(setup).toString(36)}`}`;
}

/** Returns the key for the copies of a damaged value: `a:~code` is copied to `a:~damaged:code`. */
const copyKeyOf = (key: string, { storageKey }: Slot) =>
  `${storageKey}:~damaged:${key.slice(`${storageKey}:~`.length)}`;

/** Adds the text under `key` to its damaged copies. Later releases must still read this format. */
function setAside(storage: TextStorage, key: string, slot: Slot): void {
  const copyKey = copyKeyOf(key, slot);
  const stored = storage.getItem(copyKey);
  // The list of copies can be damaged too. Its text then becomes the first entry of a new list.
  const { texts } = (stored ? (envelopeIn(stored) ?? {}) : { texts: [] }) as { texts?: unknown };
  const copies = new Set(Array.isArray(texts) ? texts : [stored]).add(storage.getItem(key));
  storage.setItem(copyKey, JSON.stringify({ version: 1, texts: [...copies] }));
}

/** Keeps values as JSON in `localStorage`, or in anything like it. */
export class WebStore implements Store {
  readonly isShared = true;
  readonly storage: () => TextStorage;
  readonly #read = new Map<
    string,
    { text: string | null; setup?: string; found: Found<unknown> }
  >();
  readonly #listeners = new Set<StoreListener>();
  readonly #recent = new RecentWrites();
  #order = 0;

  /** The storage comes from a function, because even naming `localStorage` throws in a sandboxed frame. */
  constructor(storage: () => TextStorage) {
    this.storage = storage;
  }

  load<Value>(slot: Slot<Value>): Found<Value> {
    if (!slot.storageKey) return EMPTY;
    const key = keyOf(slot);
    let text: string | null;
    try {
      text = this.storage().getItem(key) ?? null;
    } catch {
      return BLOCKED;
    }
    let known = this.#read.get(key);
    if (!known || known.text !== text || known.setup !== slot.setup) {
      const isOwn = writtenTo(this.storage()).get(key) === text;
      known = {
        text,
        setup: slot.setup,
        found: text === null ? {} : { ...foundIn(text, slot), isOwn },
      };
      this.#read.set(key, known);
    }

    return known.found as Found<Value>;
  }

  save<Value extends object>(slot: Slot<Value>, value: Value, options?: Saving<Value>): boolean {
    if (!slot.storageKey) return true;
    const isSaved = this.#write(slot, value, options);
    // No `storage` event comes to this page.
    this.notify(slot.format, isSaved);
    return isSaved;
  }

  clear(slot: Slot, beginning?: string): void {
    if (!slot.storageKey) return;
    if (slot.format.setups) {
      for (const { key, setup } of this.#setupsOf(slot)) {
        // Text that is too damaged to show its set-up may hold names, so it goes with the rest.
        const isMeant =
          setup === undefined
            ? beginning === undefined || key === keyOf(slot)
            : setup.startsWith(beginning ?? slot.format.setups.prefix);
        if (isMeant) this.#remove(key, slot);
      }
    } else if (!cannotSaveOver(this.load(slot))) this.#remove(keyOf(slot), slot);
  }

  /** The set-ups for which a format has a value under a storage key. */
  setupsIn(slot: Slot): string[] {
    const { prefix } = slot.format.setups!;
    return this.#setupsOf(slot).flatMap(({ setup }) => (setup?.startsWith(prefix) ? setup : []));
  }

  /** Tells this page's listeners of a change, later, so that none runs in the middle of a move. */
  notify(...change: Parameters<StoreListener>): void {
    queueMicrotask(() => [...this.#listeners].forEach((listener) => listener(...change)));
  }

  subscribe(listener: StoreListener): () => void {
    this.#listeners.add(listener);
    globalThis.addEventListener?.('storage', this.#onStorage);
    return () => {
      this.#listeners.delete(listener);
      if (this.#listeners.size) return;
      globalThis.removeEventListener?.('storage', this.#onStorage);
      this.#recent.forget();
    };
  }

  #write<Value extends object>(slot: Slot<Value>, value: Value, options: Saving<Value> = {}) {
    const { refused, redo } = options;
    const { format, setup } = slot;
    const key = keyOf(slot);
    const before = this.load(slot);
    if (before.fault === 'foreign') return false;
    const text = this.#textOf(slot, value);
    try {
      const storage = this.storage();
      const replaced = storage.getItem(key);
      // If there is no room for the copy, this throws and the damaged value stays where it is.
      if (before.fault === 'damaged' || before === refused) setAside(storage, key, slot);
      if (format.spare) storage.setItem(key, text + ' '.repeat(format.spare));
      storage.setItem(key, text);
      writtenTo(storage).set(key, text);
      if (redo && this.#listeners.size) this.#recent.add(key, { slot, replaced, text, redo });
    } catch {
      return false;
    }
    this.#read.set(key, { text, setup, found: { value, isOwn: true } });
    if (format.setups && !before.value) this.#removeOldSetups(slot);
    return true;
  }

  #textOf({ format, setup }: Slot, value: object): string {
    this.#order = Math.max(this.#order + 1, Date.now());
    const order = setup === undefined ? undefined : this.#order;
    return JSON.stringify({ version: format.version, setup, order, ...value });
  }

  readonly #onStorage = (event: StorageEvent) => {
    try {
      const storage = this.storage();
      if (event.storageArea !== storage) return;
      if (event.key !== null) this.#redoOver(event.key, event);
      else
        for (const key of this.#recent.takeRevived((key) => storage.getItem(key)))
          storage.removeItem(key);
    } catch {
      // The storage is full or blocked. The listeners find that out when they load or save.
    }
    for (const listener of [...this.#listeners]) listener();
  };

  /** If this tab has overwritten the other's value without seeing it, it makes its changes again on top of that. */
  #redoOver(key: string, { oldValue, newValue }: StorageEvent): void {
    const storage = this.storage();
    const stored = storage.getItem(key);
    const writes = this.#recent.takeRivalsOf(key, oldValue, stored);
    if (!writes.length || (newValue === stored && stored!.endsWith(REDONE))) return;
    const [{ slot }] = writes;
    const theirs = newValue === null ? {} : foundIn(newValue, slot);
    if (theirs.fault) return;
    const redo = (start?: object) => writes.reduce((value, write) => write.redo(value), start);
    const value = redo(theirs.value);
    if (!value) return storage.removeItem(key);
    const text = this.#textOf(slot, value) + REDONE;
    storage.setItem(key, text);
    this.#recent.add(key, { slot, replaced: newValue, text, redo });
  }

  #remove(key: string, slot: Slot): void {
    for (const one of [key, copyKeyOf(key, slot)]) this.storage().removeItem(one);
  }

  /** Keeps only the set-ups that were saved last. A damaged one stays, as it has no copy yet. */
  #removeOldSetups(slot: Slot): void {
    const { prefix, kept } = slot.format.setups!;
    const sound = this.#setupsOf(slot).filter(
      ({ setup, fault }) => !fault && setup?.startsWith(prefix),
    );
    sound.sort((a, b) => b.order - a.order);
    for (const { key } of sound.slice(kept)) this.#remove(key, slot);
  }

  /** Lists the set-ups that are stored under the name of the slot's format, but no foreign ones. */
  #setupsOf(slot: Slot) {
    const family = `${slot.storageKey}:~${slot.format.name}:`;
    try {
      const storage = this.storage();
      return keysIn(storage)
        .filter((key) => key.startsWith(family))
        .flatMap((key) => {
          const text = storage.getItem(key)!;
          // Text that was cut short usually still says what its set-up is.
          const { setup = /"setup":"(.*)/.exec(text)?.[1], order = 0 } = envelopeIn(text) ?? {};
          const { fault } = foundIn(text, slot);
          if (fault === 'foreign') return [];
          return { key, setup: typeof setup === 'string' ? setup : undefined, order, fault };
        });
    } catch {
      return [];
    }
  }
}

export const browserStore = new WebStore(() => localStorage);

/** For work that belongs to one tab, and should go when it closes. */
export const tabStore = /* @__PURE__ */ new WebStore(() => sessionStorage);

export function keysIn(storage: TextStorage): string[] {
  const keys: string[] = [];
  for (let key = storage.key(0); typeof key === 'string'; key = storage.key(keys.length))
    keys.push(key);
  return keys;
}

/** Parses stored text, and returns `undefined` if it is not JSON. */
export function envelopeIn(text: string): Envelope | undefined {
  try {
    return Object(JSON.parse(text));
  } catch {
    return undefined;
  }
}

export function foundIn<Value>(text: string, { format, setup }: Slot<Value>): Found<Value> {
  const stored = envelopeIn(text);
  const isKnown =
    stored?.version === format.version || !!format.upgrades?.[stored?.version as number];
  const isOurs = isKnown && !format.isLater?.({ ...stored });
  const value = isOurs ? valueIn(format, { ...stored }) : undefined;
  // Any program may use a bare storage key, but only this one writes under `:~`.
  if (!value) return { fault: format.name && (isOurs || !stored) ? 'damaged' : 'foreign' };
  // The key holds only a hash of the set-up, so the value may belong to another set-up.
  return stored?.setup === setup ? { value } : {};
}
