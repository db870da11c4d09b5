import { timeAfter } from '../../core/state/time-after.js';
import { today } from '../../core/state/days.js';
import { KeptValue } from '../../core/state/kept-value.js';
import { rebase } from '../../core/state/rebase.js';
import { cannotSaveOver, type Store } from '../../core/state/store.js';
import {
  type PastGame,
  REGISTER,
  SINGLE_LIST,
  CHOSEN_CLASS,
  GAME_BY_NAMES,
  GAME_BY_CLASS,
  type Classes,
  type SchoolClass,
  type Pupil,
} from '../../stored/classes.js';
import { numbered, pupilsBySeat } from './pupils.js';
import { clearGamesOf } from './saved-class-game.js';
import type { Settings } from './settings.js';
import { stamped } from './stamps.js';
import { PastGames } from './term/past-games.js';

export const MAX_CLASSES = 20;

/** Makes the first class from the one list that was kept before there was a register. */
function firstClassOf(players: string[]): Classes {
  const first = { id: 'first', name: '', pupils: pupilsBySeat(players), choices: {} };
  return { classes: players.length ? { first } : {}, chosen: 'first' };
}

/** A teacher's classes under one storage key. */
export class Register {
  readonly storageKey: string;
  readonly past: PastGames;
  readonly #store: Store;
  readonly #kept: KeptValue<Classes>;
  readonly #lastChosen: KeptValue<{ id?: string }>;
  readonly #onChange: () => void;
  /** Each tab keeps its own choice, so that choosing a class in another tab cannot end the game here. */
  #chosenId?: string;
  #latest?: { stored: object; value: Classes };

  constructor(store: Store, storageKey: string, onChange: () => void) {
    this.#store = store;
    this.#kept = new KeptValue(store, REGISTER);
    this.past = new PastGames(store, storageKey);
    this.storageKey = storageKey;
    this.#onChange = onChange;
    this.#lastChosen = new KeptValue(store, CHOSEN_CLASS);
    const { id } = this.#lastChosen.read(storageKey);
    this.#chosenId = id && this.has(id) ? id : this.#value.chosen;
  }

  get classes(): SchoolClass[] {
    return Object.values(this.#value.classes);
  }

  get chosen(): SchoolClass | undefined {
    return this.classes.find(({ id }) => id === this.#chosenId);
  }

  get isUnsaved(): boolean {
    return this.#kept.isUnsaved(this.storageKey) || this.past.isUnsaved;
  }

  /** False where the storage is blocked or taken, or the page has asked for none. */
  get canStore(): boolean {
    const { storageKey } = this;
    return !!storageKey && !cannotSaveOver(this.#store.load({ format: REGISTER, storageKey }));
  }

  /** Whether the storage was cleared while a class was open. That class then lives on in memory. */
  get isCleared(): boolean {
    return this.#stored === REGISTER.fresh && !!this.chosen;
  }

  get isDamaged(): boolean {
    return this.#kept.isDamaged(this.storageKey) || this.#singleList?.fault === 'damaged';
  }

  get backedUp(): string | undefined {
    return this.#value.backedUp;
  }

  noteBackup(): void {
    this.#update((value) => ({ ...value, backedUp: today() }));
  }

  /** Those who played in a class's past games and are no longer on its list. */
  formerPupilsOf({ id, pupils }: SchoolClass): Pupil[] {
    return this.past.of(id).pupils.filter((one) => !pupils.some((pupil) => pupil.id === one.id));
  }

  correct(classId: string, game: PastGame): void {
    this.past.keep(classId, game, []);
    this.#onChange();
  }

  has(id: string): boolean {
    return this.classes.some((one) => one.id === id);
  }

  /** Chooses a class for this tab, and for the next visit. */
  choose(id: string): void {
    const isNew = id !== this.#chosenId;
    this.#chosenId = id;
    if (id !== this.#lastChosen.read(this.storageKey).id)
      this.#lastChosen.update(this.storageKey, () => ({ id }));
    if (this.isCleared) this.#update((value) => value);
    else if (isNew) this.#onChange();
  }

  /** Takes in what was stored without this register, and opens a class if none is open. */
  refresh(classId?: string): void {
    const joined = this.#value.same?.[this.#chosenId ?? ''];
    if (!this.chosen) this.#chosenId = joined ?? classId;
    this.#onChange();
  }

  /** `base` is what was edited. Whatever another tab has changed in it since then stays. */
  save(edited: SchoolClass, base?: SchoolClass): void {
    this.#update((value) => {
      const stored = value.classes[edited.id];
      const merged = stored && base ? mergeOf(base, edited, stored) : edited;
      const classes = { ...value.classes, [edited.id]: stamped(merged, stored) };
      return { ...value, classes, chosen: edited.id };
    });
  }

  /** What became of the classes that are no longer listed. */
  get former(): Pick<Classes, 'removed' | 'same'> {
    const { removed, same } = this.#value;
    return { removed, same };
  }

  /** Stores these classes as they are, in place of all that were there. */
  replaceAll(classes: SchoolClass[], former: Register['former'], chosen?: string): void {
    if (!classes.some(({ id }) => id === this.#chosenId)) this.#chosenId = chosen;
    this.#update((value) => ({
      ...value,
      ...former,
      classes: byId(classes),
      chosen: this.#chosenId,
    }));
  }

  /** Removes the class that these settings are for, with its games. */
  remove(settings: Settings): void {
    const id = settings.classId;
    clearGamesOf(this.#store, settings);
    this.past.clear(id!);
    const othersIn = (classes: SchoolClass[]) => classes.filter((one) => one.id !== id);
    const chosen = (this.#chosenId = othersIn(this.classes)[0]?.id);
    this.#update((value) => ({
      ...value,
      classes: byId(othersIn(Object.values(value.classes))),
      // Every list from before the register has the same id, so its removal must not reach another computer.
      removed:
        id === 'first'
          ? value.removed
          : { ...value.removed, [id!]: timeAfter(value.removed?.[id!]) },
      chosen,
    }));
    if (id === 'first') this.#clearSingleList();
  }

  /** Removes every class and game under this storage key, and any that could not be stored. */
  removeAll(): void {
    const { storageKey } = this;
    this.#kept.erase(storageKey, { classes: {} });
    this.#onChange();
    for (const format of [SINGLE_LIST, CHOSEN_CLASS, GAME_BY_NAMES, GAME_BY_CLASS])
      this.#store.clear({ format, storageKey });
    this.past.clearAll();
  }

  get #singleList() {
    const isReplaced = this.#kept.read(this.storageKey) !== REGISTER.fresh;
    return isReplaced
      ? undefined
      : this.#store.load({ format: SINGLE_LIST, storageKey: this.storageKey });
  }

  get #stored() {
    return this.#singleList?.value ?? this.#kept.read(this.storageKey);
  }

  get #value(): Classes {
    const stored = this.#stored;
    if (stored !== this.#latest?.stored) this.#latest = { stored, value: this.#classesIn(stored) };
    return this.#latest.value;
  }

  #classesIn(stored: Classes | { players: string[] }): Classes {
    if ('players' in stored) return this.#classesIn(firstClassOf(stored.players));
    const open = this.#chosenId && this.#latest?.value.classes[this.#chosenId];
    if (stored === REGISTER.fresh && open) return { classes: byId([open]), chosen: open.id };
    // An earlier release numbered namesakes by their order.
    const all = Object.values(stored.classes).map((one) => ({
      ...one,
      pupils: numbered(one.pupils),
    }));
    return { ...stored, classes: byId(all) };
  }

  #update(change: (value: Classes) => Classes): void {
    this.#kept.update(this.storageKey, (stored) =>
      change(stored === REGISTER.fresh ? this.#value : this.#classesIn(stored)),
    );
    this.#onChange();
  }

  #clearSingleList(): void {
    this.#store.clear({ format: SINGLE_LIST, storageKey: this.storageKey });
  }
}

function byId<Item extends { id: string }>(items: Item[]) {
  return Object.fromEntries(items.map((item) => [item.id, item]));
}

function mergeOf(
  ...versions: [base: SchoolClass, ours: SchoolClass, theirs: SchoolClass]
): SchoolClass {
  const [base, ours, theirs] = versions.map((one) => ({ ...one, pupils: byId(one.pupils) }));
  const merged = rebase(base, ours, theirs, 3);
  return { ...merged, pupils: Object.values(merged.pupils) };
}
