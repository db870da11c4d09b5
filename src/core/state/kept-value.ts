import { rebase } from './rebase.js';
import { cannotSaveOver, type Format, type Found, type Store } from './store.js';

export interface KeptFormat<Value> extends Format<Value> {
  /** The value while nothing is stored. */
  fresh: Value;
}

interface Copy<Value> {
  value: Value;
  /** What the store held when `value` was last brought up to date. */
  found: Found<Value>;
  /** Whether `value` has changes that could not be stored. */
  hasFailed?: boolean;
}

/** Every `KeptValue` on this page that has a listener. They share the changes that could not be stored. */
const subscribed = new Set<KeptValue<object>>();

/** A value for each storage key, which all elements and tabs share. If it cannot be stored, it lives on in memory. */
export class KeptValue<Value extends object> {
  readonly #store: Store;
  readonly #format: KeptFormat<Value>;
  readonly #copies = new Map<string, Copy<Value>>();
  /** The storage keys under which a damaged value was found on this visit. */
  readonly #damagedKeys = new Set<string>();
  #stopWaiting?: () => void;

  constructor(store: Store, format: KeptFormat<Value>) {
    this.#store = store;
    this.#format = format;
  }

  /** The same object until the value changes. */
  read(storageKey: string): Value {
    return this.#copy(storageKey).value;
  }

  /** Whether the value should be kept, and is not. */
  isUnsaved(storageKey: string): boolean {
    const { hasFailed, found } = this.#copy(storageKey);
    return !!hasFailed || cannotSaveOver(found);
  }

  /** Whether a change was made that could not be stored. */
  hasFailed(storageKey: string): boolean {
    return !!this.#copy(storageKey).hasFailed;
  }

  /** Whether the key holds another program's value or a later version's, which is never overwritten. */
  isForeign(storageKey: string): boolean {
    return this.#copy(storageKey).found.fault === 'foreign';
  }

  /** Whether the stored value was unreadable on this visit, even if it has been replaced since. */
  isDamaged(storageKey: string): boolean {
    this.#copy(storageKey);
    return this.#damagedKeys.has(storageKey);
  }

  /** Applies a change to the value that is stored now, so that another tab's changes are kept. */
  update(storageKey: string, change: (value: Value) => Value): void {
    const slot = { format: this.#format, storageKey };
    const value = change(this.read(storageKey));
    const redo = (theirs = this.#format.fresh) => change(theirs);
    const hasFailed = !this.#store.save(slot, value, { redo });
    if (hasFailed) this.#waitForRoom();
    const copy = { value, found: this.#store.load(slot), hasFailed };
    for (const one of [this, ...this.#peersWith(storageKey)]) one.#copies.set(storageKey, copy);
  }

  /** Stores `value` after removing the old value for good, with any damaged copy of it. */
  erase(storageKey: string, value: Value): void {
    this.#store.clear({ format: this.#format, storageKey });
    this.#damagedKeys.delete(storageKey);
    this.update(storageKey, () => value);
  }

  /** The listener is called when the value may have changed. */
  subscribe(listener: () => void): () => void {
    subscribed.add(this);
    const unsubscribe = this.#store.subscribe((format) => {
      if (!format || format === this.#format) listener();
    });
    return () => {
      subscribed.delete(this);
      unsubscribe();
    };
  }

  /** Any save that works may mean that there is room again. */
  #waitForRoom(): void {
    this.#stopWaiting ??= this.#store.subscribe((_, isSaved) => {
      if (!isSaved) return;
      this.#stopWaiting!();
      this.#stopWaiting = undefined;
      for (const key of [...this.#copies.keys()])
        if (this.hasFailed(key)) this.update(key, (value) => value);
    });
  }

  #copy(storageKey: string): Copy<Value> {
    const found = this.#store.load({ format: this.#format, storageKey });
    if (found.fault === 'damaged') this.#damagedKeys.add(storageKey);
    const known = this.#copies.get(storageKey) ?? this.#peersCopy(storageKey);
    const copy = known?.found === found ? known : this.#caughtUp(found, known);
    this.#copies.set(storageKey, copy);
    return copy;
  }

  #caughtUp(found: Found<Value>, known?: Copy<Value>): Copy<Value> {
    const { fresh } = this.#format;
    if (found.fault) return { value: fresh, ...known, found };
    const stored = found.value ?? fresh;
    // Changes that were waiting to be stored go with a value that has been removed.
    if (!known?.hasFailed || (known.found.value && !found.value)) return { value: stored, found };
    return { ...known, value: rebase(known.found.value ?? fresh, known.value, stored, 2), found };
  }

  #peersCopy(storageKey: string): Copy<Value> | undefined {
    return this.#peersWith(storageKey)
      .map((peer) => peer.#copies.get(storageKey))
      .find(Boolean);
  }

  #peersWith(storageKey: string): KeptValue<Value>[] {
    const peers = storageKey ? ([...subscribed] as KeptValue<Value>[]) : [];
    return peers.filter((peer) => peer.#store === this.#store && peer.#format === this.#format);
  }
}
