// Work on all that a store holds, for the pages that list, back up and remove it.
import { WebStore, keysIn, type TextStorage } from './web-store.js';

/** Every key in the storage with its text, whichever program wrote it. */
export function entriesOf(store: WebStore): [key: string, text: string][] {
  try {
    const storage = store.storage();
    return keysIn(storage).map((key) => [key, storage.getItem(key)!]);
  } catch {
    return [];
  }
}

export function removeKey(store: WebStore, key: string): void {
  store.storage().removeItem(key);
  store.notify();
}

/** Sends the other tabs a `storage` event with this text, and leaves nothing stored. */
export function signal(store: WebStore, key: string, text: string): void {
  try {
    store.storage().setItem(key, text);
    store.storage().removeItem(key);
  } catch {
    // With no storage, tabs share nothing.
  }
}

/**
 * Lets `work` change a copy of the storage, and then stores all its changes. If they do not all
 * fit, it stores none and gives `undefined`.
 */
export function allOrNothing<Result>(
  store: WebStore,
  work: (copy: WebStore) => Result,
): Result | undefined {
  const before = new Map(entriesOf(store));
  const after = new Map(before);
  const result = work(storeOver(after));
  const changed = [...new Set([...before.keys(), ...after.keys()])].filter(
    (key) => before.get(key) !== after.get(key),
  );
  const done: string[] = [];
  const put = (key: string, text?: string) =>
    text === undefined ? store.storage().removeItem(key) : store.storage().setItem(key, text);
  try {
    for (const key of changed) {
      put(key, after.get(key));
      done.unshift(key);
    }
  } catch {
    for (const key of done) put(key, before.get(key));
    return undefined;
  }
  store.notify();
  return result;
}

/** Makes a store that keeps its texts in a map. */
export function storeOver(texts: Map<string, string>): WebStore {
  const storage: TextStorage = {
    getItem: (key) => texts.get(key) ?? null,
    setItem: (key, text) => void texts.set(key, text),
    removeItem: (key) => void texts.delete(key),
    key: (at) => [...texts.keys()][at] ?? null,
  };
  return new WebStore(() => storage);
}
