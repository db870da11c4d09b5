import { noticeOf } from '../settings/notices.js';
import { loneSeat } from '../settings/players.js';
import { KeptValue } from '../state/kept-value.js';
import type { Store } from '../state/store.js';
import { RECORD, type WinRecord } from './record.js';
import type { Settings } from './settings.js';

/** One game's record: what is stored under its key, or what its host has given it. */
export class RecordKeeper {
  readonly #kept: KeptValue<WinRecord>;
  readonly #settings: () => Settings;
  /** A record that was given, and is not stored yet. */
  #given?: WinRecord;
  #hasChanged = false;

  constructor(store: Store, settings: () => Settings) {
    this.#kept = new KeptValue(store, RECORD);
    this.#settings = settings;
  }

  /** Only a lone person against computers has a record. */
  get isKept(): boolean {
    return loneSeat(this.#settings().seats) >= 0;
  }

  get value(): WinRecord {
    return this.isKept ? (this.#given ?? this.#kept.read(this.#key)) : RECORD.fresh;
  }

  get hasFailed(): boolean {
    return this.#kept.hasFailed(this.#key);
  }

  get notices(): string[] {
    if (!this.isKept || !this.#kept.isForeign(this.#key)) return [];
    return [
      noticeOf('storage-key', this.#key, 'a key that holds nothing else, or no win is saved'),
    ];
  }

  subscribe(listener: () => void): () => void {
    return this.#kept.subscribe(listener);
  }

  /** Takes the host's record. It waits for `storeGiven`, as its storage key may be still to come. */
  give(record: unknown): void {
    const given = RECORD.read(Object(record));
    if (!given) throw new RangeError('record must be { wins, best }, both whole numbers from 0.');
    this.#given = given;
  }

  storeGiven(): void {
    const given = this.#given;
    this.#given = undefined;
    if (given) this.#kept.update(this.#key, () => given);
  }

  /** Makes a change that the player has brought about. */
  change(change: (record: WinRecord) => WinRecord): void {
    this.storeGiven();
    this.#kept.update(this.#key, change);
    this.#hasChanged = true;
  }

  /** Says whether the player has changed the record since this was last asked. */
  takeChange(): boolean {
    const hasChanged = this.#hasChanged;
    this.#hasChanged = false;
    return hasChanged;
  }

  get #key(): string {
    return this.#settings().storageKey;
  }
}
