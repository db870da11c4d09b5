import type { ReactiveControllerHost } from 'lit';
import { isLaterVersion, isWhole } from '../engine/checks.js';
import { hash } from '../engine/hash.js';
import { StorageController, keyBeside, type StoredFormat } from './storage-controller.js';

/** Where a game is kept: under an element's key, and by the set-up that it is played with. */
export interface Slot {
  storageKey: string;
  setup: string;
}

interface SavedGame {
  setup: string;
  /** Rises with each save under one storage key. */
  order: number;
  session?: unknown;
}

const KEPT = 10;

const SAVED_GAME: StoredFormat<SavedGame> = {
  version: 1,
  fresh: { setup: '', order: 0 },
  read({ setup, order, session }) {
    const isOurs = typeof setup === 'string' && isWhole(order, 0) && !isLaterVersion(session);
    return isOurs ? { setup, order, session } : undefined;
  },
};

const prefixOf = ({ storageKey }: Slot) => keyBeside(storageKey, 'game:');
const keyOf = (slot: Slot) => slot.storageKey && prefixOf(slot) + hash(slot.setup).toString(36);

/** The games in progress of the latest few set-ups. Each has a key, so a move writes only its own. */
export class SavedGames {
  readonly #storage: StorageController<SavedGame>;

  constructor(host: ReactiveControllerHost) {
    this.#storage = new StorageController(host, SAVED_GAME);
  }

  /** The stored session, unchecked. */
  load(slot: Slot): unknown {
    if (!slot.storageKey || this.isForeign(slot)) return undefined;
    const { setup, session } = this.#storage.read(keyOf(slot));
    return setup === slot.setup ? session : undefined;
  }

  isForeign(slot: Slot): boolean {
    return this.#storage.isForeign(keyOf(slot));
  }

  /** Forgets all under the slot's key whose set-up begins with `kind`. */
  clear(slot: Slot, kind: string): void {
    if (!slot.storageKey) return;
    for (const key of this.#storage.keysUnder(prefixOf(slot))) {
      if (this.#storage.read(key).setup.startsWith(kind)) this.#storage.remove(key);
    }
  }

  save(slot: Slot, session: object): void {
    if (!slot.storageKey) return;
    const storage = this.#storage;
    const orders = storage.keysUnder(prefixOf(slot)).map((key) => storage.read(key).order);
    const order = Math.max(0, ...orders) + 1;
    storage.update(keyOf(slot), () => ({ setup: slot.setup, order, session }));
    storage.prune(prefixOf(slot), KEPT, (a, b) => b.order - a.order);
  }
}
