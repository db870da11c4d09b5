import { sort } from 'd3-array';
import { KeptValue } from '../../../core/state/kept-value.js';
import type { Store } from '../../../core/state/store.js';
import { PAST_GAMES, type PastGame, type Pupil, type Past } from '../../../stored/classes.js';

/** Puts games in order of time, and keeps the latest name of each pupil who is in one. */
export function tidyPast(all: PastGame[], pupils: Pupil[], deleted: string[] = []): Past {
  const gone = new Set(deleted);
  const games = all.filter(({ id }) => !gone.has(id));
  const players = new Set(games.flatMap(({ sittings }) => Object.keys(sittings)));
  const named = pupils
    .filter(({ id }) => players.has(id))
    .map(({ id, entry, number }) => [id, { id, entry, number }] as const);
  return {
    games: sort(
      games,
      ({ ended }) => ended,
      ({ id }) => id,
    ),
    pupils: [...new Map(named).values()],
    ...(gone.size > 0 && { deleted: sort(gone) }),
  };
}

/** A game in place of its earlier version. It keeps that one's date, and notes whose sittings have changed. */
function asCorrectionOf(before: PastGame, game: PastGame): PastGame {
  const changed = Object.keys({ ...before.sittings, ...game.sittings }).filter(
    (id) => `${before.sittings[id]}` !== `${game.sittings[id]}`,
  );
  const corrected = {
    ...before.corrected,
    ...Object.fromEntries(changed.map((id) => [id, game.time])),
  };
  return { ...game, date: before.date, ended: before.ended, corrected };
}

/**
 * The past games of a register's classes. Each class has a key of its own, so opening one class
 * reads no other's.
 */
export class PastGames {
  readonly #store: Store;
  readonly #storageKey: string;
  readonly #byClass = new Map<string, KeptValue<Past>>();

  constructor(store: Store, storageKey: string) {
    this.#store = store;
    this.#storageKey = storageKey;
  }

  of(classId: string): Past {
    return this.#kept(classId).read(this.#storageKey);
  }

  /** These two look only at the classes that have been read. */
  get isUnsaved(): boolean {
    return [...this.#byClass.values()].some((kept) => kept.isUnsaved(this.#storageKey));
  }

  get isDamaged(): boolean {
    return [...this.#byClass.values()].some((kept) => kept.isDamaged(this.#storageKey));
  }

  update(classId: string, change: (past: Past) => Past): void {
    this.#kept(classId).update(this.#storageKey, change);
  }

  /** Adds a game. One that is already there has been corrected. */
  keep(classId: string, game: PastGame, players: Pupil[]): void {
    this.update(classId, ({ games, pupils, deleted }) => {
      const before = games.find(({ id }) => id === game.id);
      const others = games.filter(({ id }) => id !== game.id);
      return tidyPast(
        [...others, before ? asCorrectionOf(before, game) : game],
        [...pupils, ...players],
        deleted,
      );
    });
  }

  /** Deletes a game for good, whether it was finished or given up. */
  drop(classId: string, gameId: string): void {
    this.update(classId, ({ games, pupils, deleted = [] }) =>
      tidyPast(games, pupils, [...deleted, gameId]),
    );
  }

  find(classId?: string, gameId?: string): PastGame | undefined {
    return classId ? this.of(classId).games.find(({ id }) => id === gameId) : undefined;
  }

  clear(classId: string): void {
    this.#store.clear({ format: formatFor(classId), storageKey: this.#storageKey });
    this.#byClass.delete(classId);
  }

  clearAll(): void {
    // Read as set-ups, the keys of all classes are found, even of one that the register has lost.
    const format = { ...PAST_GAMES, setups: { prefix: '', kept: Infinity } };
    this.#store.clear({ format, storageKey: this.#storageKey });
    this.#byClass.clear();
  }

  #kept(classId: string): KeptValue<Past> {
    if (!this.#byClass.has(classId))
      this.#byClass.set(classId, new KeptValue(this.#store, formatFor(classId)));
    return this.#byClass.get(classId)!;
  }
}

const formatFor = (classId: string) => ({ ...PAST_GAMES, name: `past:${classId}` });
