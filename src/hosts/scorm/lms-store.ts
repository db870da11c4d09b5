import { MemoryStore } from '../../core/state/memory-store.js';
import type { Format, Found, Slot } from '../../core/state/store.js';
import type { Visit } from './visit.js';

/** Where the values of one format are in a course's data. */
export interface Place<Data, Value> {
  format: Format<Value>;
  get(data: Data): Value | undefined;
  set(data: Data, value: Value): Data;
}

/** Pupils share computers, so only what is saved in the LMS outlasts the visit. */
export class LmsStore<Data> extends MemoryStore {
  readonly #visit: Visit<Data>;
  readonly #places: Place<Data, unknown>[];
  /** The formats whose values in memory are at least as new as the LMS's. */
  readonly #upToDate = new Set<Format<unknown>>();

  constructor(visit: Visit<Data>, places: Place<Data, unknown>[]) {
    super();
    this.#visit = visit;
    this.#places = places;
    visit.onRead = () => {
      this.#upToDate.clear();
      this.notify();
    };
  }

  get owner(): string | undefined {
    return this.#visit.pupil;
  }

  override load<Value>(slot: Slot<Value>): Found<Value> {
    const place = this.#placeOf(slot);
    if (place && !this.#upToDate.has(slot.format)) {
      this.#upToDate.add(slot.format);
      this.put(slot, { value: place.get(this.#visit.data) });
    }
    return super.load(slot);
  }

  /**
   * Puts the value in the course's data. The page sends that on, and its banner says whether it
   * arrived.
   */
  override save<Value extends object>(slot: Slot<Value>, value: Value): boolean {
    const place = this.#placeOf(slot);
    if (place) this.#visit.data = place.set(this.#visit.data, value);
    return super.save(slot, value);
  }

  #placeOf<Value>({ format, storageKey }: Slot<Value>): Place<Data, Value> | undefined {
    if (!storageKey) return undefined;
    return this.#places.find((place) => place.format === format) as Place<Data, Value> | undefined;
  }
}
