import type { ReactiveController, ReactiveControllerHost } from 'lit';

type Store = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

// A function, because even reading `localStorage` throws in a sandboxed frame.
const onThisComputer = (): Store => localStorage;
let store = onThisComputer;

/** Whether the next person at this computer would find what is stored. */
export const isStoreShared = () => store === onThisComputer;

/** For SCORM pages, where pupils share computers and the LMS keeps what must last. */
export function storeIn(other: Store): void {
  store = () => other;
}

/** The key of all that is stored beside the record. An empty key stores nothing. */
export const keyBeside = (storageKey: string, name: string) =>
  storageKey && `${storageKey}:~${name}`;

/** One kind of stored value. It is stored as a JSON object, with `version` added. */
export interface StoredFormat<Value> {
  version: number;
  /** The value while nothing is stored. */
  fresh: Value;
  /** `undefined` for a value that is not ours. */
  read(stored: Record<string, unknown>): Value | undefined;
}

interface Entry<Value> {
  value: Value;
  /** The stored text that `value` already takes account of. */
  seen?: string | null;
  /** Another program's or a later version's, and so never overwritten. */
  foreign: boolean;
}

/** The `storage` event skips the page that wrote, so controllers on one page tell each other. */
const onPage = new Set<StorageController<object>>();

/** Values of one format in `localStorage`. Where they cannot be stored, they live on in memory. */
export class StorageController<Value extends object> implements ReactiveController {
  readonly #entries = new Map<string, Entry<Value>>();
  readonly #format: StoredFormat<Value>;
  readonly #onChange: () => void;

  /** `onChange` is called when another element or tab may have changed a value. */
  constructor(host: ReactiveControllerHost, format: StoredFormat<Value>, onChange = () => {}) {
    this.#format = format;
    this.#onChange = onChange;
    host.addController(this);
  }

  hostConnected(): void {
    onPage.add(this);
    addEventListener('storage', this.#onChange);
  }

  hostDisconnected(): void {
    onPage.delete(this);
    removeEventListener('storage', this.#onChange);
  }

  /** The same object until the value changes. */
  read(key: string): Value {
    return this.#entry(key).value;
  }

  isForeign(key: string): boolean {
    return this.#entry(key).foreign;
  }

  /** Reads again first, which keeps what another tab has written, unless both write at one instant. */
  update(key: string, change: (value: Value) => Value): void {
    const entry = this.#entry(key);
    entry.value = change(entry.value);
    if (key && !entry.foreign) {
      const text = JSON.stringify({ version: this.#format.version, ...entry.value });
      try {
        store().setItem(key, text);
        entry.seen = text;
      } catch {
        // Storage is blocked or full.
      }
    }
    for (const peer of this.#peersWith(key)) {
      peer.#entries.set(key, { ...entry });
      // Later, so that their listeners cannot run in the middle of this element's move.
      queueMicrotask(peer.#onChange);
    }
  }

  /** Removes all but the first `count` of our values under a prefix, in the order of `compare`. */
  prune(prefix: string, count: number, compare: (a: Value, b: Value) => number): void {
    const ours = this.keysUnder(prefix).filter((key) => !this.isForeign(key));
    ours.sort((a, b) => compare(this.read(a), this.read(b)));
    for (const key of ours.slice(count)) this.remove(key);
  }

  remove(key: string): void {
    if (this.isForeign(key)) return;
    store().removeItem(key);
    this.#entries.delete(key);
  }

  keysUnder(prefix: string): string[] {
    try {
      return Object.keys(store()).filter((key) => key.startsWith(prefix));
    } catch {
      return [];
    }
  }

  #entry(key: string): Entry<Value> {
    let entry = this.#entries.get(key);
    if (!entry) {
      const [peer] = this.#peersWith(key);
      entry = peer ? { ...peer.#entries.get(key)! } : { value: this.#format.fresh, foreign: false };
      this.#entries.set(key, entry);
    }
    const text = textAt(key);
    if (text !== undefined && text !== entry.seen) {
      const value = text === null ? this.#format.fresh : this.#parse(text);
      Object.assign(entry, { value: value ?? entry.value, seen: text, foreign: !value });
    }
    return entry;
  }

  #parse(text: string): Value | undefined {
    try {
      const stored = JSON.parse(text);
      return stored.version === this.#format.version ? this.#format.read(stored) : undefined;
    } catch {
      return undefined;
    }
  }

  #peersWith(key: string): StorageController<Value>[] {
    const peers = key ? ([...onPage] as StorageController<Value>[]) : [];
    return peers.filter(
      (peer) => peer !== this && peer.#format === this.#format && peer.#entries.has(key),
    );
  }
}

/** `undefined` where there is no storage to read, and `null` where the key is free. */
function textAt(key: string): string | null | undefined {
  try {
    return key ? store().getItem(key) : undefined;
  } catch {
    return undefined;
  }
}
