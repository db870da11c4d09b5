import { hash } from '../engine/hash.js';
import {
  EMPTY,
  cannotSaveOver,
  type Found,
  type Slot,
  type Store,
  type StoreListener,
} from './store.js';

export type TextStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key'>;

/** What is stored around a value. `order` rises with each save. */
interface Envelope {
  version?: unknown;
  setup?: string;
  order?: number;
}

const BLOCKED: Found<never> = { fault: 'blocked' };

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

/** Keeps values as JSON in `localStorage`, or in anything like it. */
export class WebStore implements Store {
  readonly isShared = true;
  readonly #storage: () => TextStorage;
  readonly #read = new Map<
    string,
    { text: string | null; setup?: string; found: Found<unknown> }
  >();
  readonly #listeners = new Set<StoreListener>();
  #order = 0;

  /** A function, because even naming `localStorage` throws in a sandboxed frame. */
  constructor(storage: () => TextStorage) {
    this.#storage = storage;
  }

  load<Value>(slot: Slot<Value>): Found<Value> {
    if (!slot.storageKey) return EMPTY;
    const key = keyOf(slot);
    let text: string | null;
    try {
      text = this.#storage().getItem(key) ?? null;
    } catch {
      return BLOCKED;
    }
    let known = this.#read.get(key);
    if (!known || known.text !== text || known.setup !== slot.setup) {
      const isOwn = writtenTo(this.#storage()).get(key) === text;
      known = {
        text,
        setup: slot.setup,
        found: text === null ? {} : { ...foundIn(text, slot), isOwn },
      };
      this.#read.set(key, known);
    }
    return known.found as Found<Value>;
  }

  save<Value extends object>(slot: Slot<Value>, value: Value): boolean {
    const { format, storageKey, setup } = slot;
    if (!storageKey) return true;
    // Later, so that no listener runs in the middle of a move. The `storage` event skips this page.
    queueMicrotask(() => this.#listeners.forEach((listener) => listener(format)));
    const before = this.load(slot);
    if (before.fault === 'foreign') return false;
    this.#order = Math.max(this.#order + 1, Date.now());
    const order = setup === undefined ? undefined : this.#order;
    const text = JSON.stringify({ version: format.version, setup, order, ...value });
    try {
      const storage = this.#storage();
      if (format.spare) storage.setItem(keyOf(slot), text + ' '.repeat(format.spare));
      storage.setItem(keyOf(slot), text);
      writtenTo(storage).set(keyOf(slot), text);
    } catch {
      return false;
    }
    this.#read.set(keyOf(slot), { text, setup, found: { value, isOwn: true } });
    if (format.setups && !before.value) this.#removeAllBut(format.setups.kept, slot);
    return true;
  }

  clear(slot: Slot, beginning?: string): void {
    if (!slot.storageKey) return;
    if (slot.format.setups) this.#removeAllBut(0, slot, beginning);
    else if (!cannotSaveOver(this.load(slot))) this.#storage().removeItem(keyOf(slot));
  }

  subscribe(listener: StoreListener): () => void {
    const onStorage = () => listener();
    this.#listeners.add(listener);
    globalThis.addEventListener?.('storage', onStorage);
    return () => {
      this.#listeners.delete(listener);
      globalThis.removeEventListener?.('storage', onStorage);
    };
  }

  /** Of this format's set-ups alone, it keeps the `count` that were saved last. */
  #removeAllBut(count: number, slot: Slot, prefix = slot.format.setups!.prefix): void {
    const family = `${slot.storageKey}:~${slot.format.name}:`;
    try {
      const storage = this.#storage();
      const stored = keysIn(storage)
        .filter((key) => key.startsWith(family))
        .flatMap((key) => {
          const text = storage.getItem(key)!;
          const { setup, order = 0 } = envelopeIn(text) ?? {};
          const isOurs =
            String(setup).startsWith(prefix) && foundIn(text, { ...slot, setup }).value;
          return isOurs ? { key, order } : [];
        });
      stored.sort((a, b) => b.order - a.order);
      for (const { key } of stored.slice(count)) storage.removeItem(key);
    } catch {
      // Storage that cannot be read has nothing to remove.
    }
  }
}

export const browserStore = new WebStore(() => localStorage);

/** For work that belongs to one tab, and should go when it closes. */
export const tabStore = /* @__PURE__ */ new WebStore(() => sessionStorage);

function keysIn(storage: TextStorage): string[] {
  const keys: string[] = [];
  for (let key = storage.key(0); typeof key === 'string'; key = storage.key(keys.length))
    keys.push(key);
  return keys;
}

/** `undefined` for text that is not JSON. */
function envelopeIn(text: string): Envelope | undefined {
  try {
    return Object(JSON.parse(text));
  } catch {
    return undefined;
  }
}

function foundIn<Value>(text: string, { format, setup }: Slot<Value>): Found<Value> {
  const stored = envelopeIn(text);
  const isOurs = stored?.version === format.version && !format.isLater?.({ ...stored });
  const value = isOurs ? format.read({ ...stored }) : undefined;
  // Any program may use a bare storage key, but only this one writes under `:~`.
  if (!value) return { fault: format.name && (isOurs || !stored) ? 'damaged' : 'foreign' };
  // Two set-ups may have one hash.
  return stored?.setup === setup ? { value } : {};
}
