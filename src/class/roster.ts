import type { ReactiveControllerHost } from 'lit';
import { StorageController, keyBeside, type StoredFormat } from '../element/storage-controller.js';
import { MAX_SEATS } from '../engine/rules.js';

const ROSTER: StoredFormat<{ players: string[] }> = {
  version: 1,
  fresh: { players: [] },
  read({ players }) {
    const isOurs =
      Array.isArray(players) &&
      players.length <= MAX_SEATS &&
      players.every((one) => typeof one === 'string');
    return isOurs ? { players } : undefined;
  },
};

/** The class that a teacher entered, which is there next time. */
export class Roster {
  readonly #storage: StorageController<{ players: string[] }>;
  /** Read once, so that a new class in another tab cannot end the game in this one. */
  #players?: { storageKey: string; entries: string[] };

  constructor(host: ReactiveControllerHost) {
    this.#storage = new StorageController(host, ROSTER);
  }

  under(storageKey: string): string[] {
    if (this.#players?.storageKey !== storageKey) {
      this.#players = {
        storageKey,
        entries: this.#storage.read(keyBeside(storageKey, 'class')).players,
      };
    }
    return this.#players.entries;
  }

  enter(storageKey: string, entries: string[]): void {
    this.#players = { storageKey, entries };
    this.#storage.update(keyBeside(storageKey, 'class'), () => ({ players: entries }));
  }
}
