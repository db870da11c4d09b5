import type { Saving, Slot } from './store.js';

export interface Write {
  slot: Slot<object>;
  /** The text that this tab believed it was replacing, and the text that it wrote. */
  replaced: string | null;
  text: string;
  redo: NonNullable<Saving<object>['redo']>;
}

/** No task makes more saves than this under one key. */
const MOST_KEPT = 100;

/**
 * A tab reads from its own copy of the storage, which the browser updates only between tasks. So a
 * busy tab can overwrite a value that it never saw. The late `storage` event shows this: the other
 * tab replaced the very text that this one believed it was replacing.
 */
export class RecentWrites {
  /** Under each key, the writes since the last one by another tab. */
  readonly #byKey = new Map<string, Write[]>();

  add(key: string, write: Write): void {
    const earlier = this.#byKey.get(key) ?? [];
    const follows = earlier.at(-1)?.text === write.replaced;
    this.#byKey.set(key, [...(follows ? earlier.slice(1 - MOST_KEPT) : []), write]);
  }

  /** Gives the writes that overwrote another tab's change from `oldText`. `stored` is the text there now. */
  takeRivalsOf(key: string, oldText: string | null, stored: string | null): Write[] {
    const writes = this.#byKey.get(key) ?? [];
    const latest = writes.at(-1)?.text;
    const from = writes.map(({ replaced }) => replaced).lastIndexOf(oldText);
    const stands = latest === stored && latest !== oldText;
    if (stands && from < 0) return [];
    this.#byKey.delete(key);
    return stands ? writes.slice(from) : [];
  }

  /** After a `clear()`, gives the keys that this tab has filled again from its copy of what was cleared. */
  takeRevived(textUnder: (key: string) => string | null): string[] {
    const revived = [...this.#byKey].filter(([key, writes]) => {
      const { replaced, text } = writes.at(-1)!;
      return replaced !== null && text === textUnder(key);
    });
    this.forget();
    return revived.map(([key]) => key);
  }

  forget(): void {
    this.#byKey.clear();
  }
}
