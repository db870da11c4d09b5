export type TextStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key'>;

/** The part of a `storage` event that says what another page did. A null `key` means `clear()`. */
export type StorageChange = Pick<StorageEvent, 'key' | 'newValue'>;

/**
 * Remembers the stored text that this page uses, and stores it again when another page calls
 * `clear()`. This program only ever removes single keys, so what a user removes stays removed.
 */
export class ClearGuard {
  readonly #texts = new Map<string, string>();
  readonly #restored = new Map<string, string>();

  remember(key: string, text: string): void {
    this.#texts.set(key, text);
  }

  forget(key: string): void {
    this.#texts.delete(key);
  }

  /** Takes account of what another page did. It throws if the storage is full or blocked. */
  follow({ key, newValue }: StorageChange, storage: TextStorage): void {
    if (key === null) return this.#restore(storage);
    if (newValue === null) {
      this.forget(key);
      // A tab that was asleep hears of a `clear()` late, and may have restored what was removed since.
      if (storage.getItem(key) === this.#restored.get(key)) storage.removeItem(key);
    } else if (this.#texts.has(key)) this.remember(key, storage.getItem(key) ?? newValue);
  }

  /** Drops text that was changed or removed while this page received no events. */
  forgetOutdated(storage: TextStorage): void {
    for (const [key, text] of this.#texts) if (storage.getItem(key) !== text) this.forget(key);
  }

  #restore(storage: TextStorage): void {
    for (const [key, text] of this.#texts) {
      if (storage.getItem(key) !== null) continue;
      storage.setItem(key, text);
      this.#restored.set(key, text);
    }
  }
}
