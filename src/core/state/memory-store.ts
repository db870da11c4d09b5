import {
  EMPTY,
  type Format,
  type Found,
  type Slot,
  type Store,
  type StoreListener,
} from './store.js';

const idOf = ({ format, storageKey, setup }: Slot) =>
  JSON.stringify([format.name, storageKey, setup]);

/** Keeps values for as long as it lives itself. */
export class MemoryStore implements Store {
  readonly isShared = false;
  readonly #slots = new Map<string, [Slot, Found<unknown>]>();
  readonly #listeners = new Set<StoreListener>();

  load<Value>(slot: Slot<Value>): Found<Value> {
    return (this.#slots.get(idOf(slot))?.[1] ?? EMPTY) as Found<Value>;
  }

  save<Value extends object>(slot: Slot<Value>, value: Value): boolean {
    this.put(slot, { value, isOwn: true });
    this.notify(slot.format);
    return true;
  }

  clear({ format, storageKey }: Slot, beginning = ''): void {
    for (const [id, [slot]] of this.#slots) {
      const isMeant = slot.format === format && (slot.setup ?? '').startsWith(beginning);
      if (isMeant && slot.storageKey === storageKey) this.#slots.delete(id);
    }
  }

  subscribe(listener: StoreListener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  protected put<Value>(slot: Slot<Value>, found: Found<Value>): void {
    if (slot.storageKey) this.#slots.set(idOf(slot), [slot, found]);
  }

  protected notify(format?: Format<unknown>): void {
    queueMicrotask(() => this.#listeners.forEach((listener) => listener(format)));
  }
}
