import { KeptValue, type KeptFormat } from '../../core/state/kept-value.js';
import { rebase } from '../../core/state/rebase.js';
import type { Format, Store } from '../../core/state/store.js';
import { pupilsBySeat } from './pupils.js';
import { clearAllGames, clearGamesOf } from './saved-class-game.js';
import { isLineup } from './saved-lineup.js';
import type { Lineup, Settings } from './settings.js';

export const MAX_CLASSES = 20;

export interface SchoolClass extends Lineup {
  id: string;
  /** Empty for the class that was kept before there were several. */
  name: string;
}

/** It is a stored format. */
interface Classes {
  classes: Record<string, SchoolClass>;
  /** The id of the class that was chosen or played last. */
  chosen?: string;
}

const REGISTER: KeptFormat<Classes> = {
  name: 'register',
  version: 1,
  fresh: { classes: {} },
  read(stored) {
    const { classes, chosen } = stored as unknown as Classes;
    const isClass = ([id, one]: [string, SchoolClass]) =>
      isLineup(one) && one.id === id && typeof one.name === 'string';
    return classes && Object.entries(classes).every(isClass) ? { classes, chosen } : undefined;
  },
};

/** The one list that was kept before the register. It is read, and never written. */
const SINGLE_LIST: Format<Classes> = {
  name: 'class',
  version: 1,
  read({ players }) {
    if (!Array.isArray(players)) return undefined;
    const first = { id: 'first', name: '', pupils: pupilsBySeat(players), choices: {} };
    return isLineup(first)
      ? ({ classes: players.length ? { first } : {}, chosen: 'first' } as Classes)
      : undefined;
  },
};

/** A teacher's classes under one storage key. */
export class Register {
  readonly storageKey: string;
  readonly #store: Store;
  readonly #kept: KeptValue<Classes>;
  readonly #onChange: () => void;
  /** Each tab keeps its own choice, so that choosing a class in another tab cannot end the game here. */
  #chosenId?: string;

  constructor(store: Store, storageKey: string, onChange: () => void) {
    this.#store = store;
    this.#kept = new KeptValue(store, REGISTER);
    this.storageKey = storageKey;
    this.#onChange = onChange;
    this.#chosenId = this.#value.chosen;
  }

  get classes(): SchoolClass[] {
    return Object.values(this.#value.classes);
  }

  get chosen(): SchoolClass | undefined {
    return this.classes.find(({ id }) => id === this.#chosenId);
  }

  get isUnsaved(): boolean {
    return this.#kept.isUnsaved(this.storageKey);
  }

  get isDamaged(): boolean {
    return this.#kept.isDamaged(this.storageKey) || this.#singleList?.fault === 'damaged';
  }

  has(id: string): boolean {
    return this.classes.some((one) => one.id === id);
  }

  /** Chooses a class for this tab, and for the next visit. */
  choose(id: string): void {
    if (id === this.#chosenId && id === this.#value.chosen) return;
    this.#chosenId = id;
    this.#update((value) => ({ ...value, chosen: id }));
  }

  /** `base` is what was edited. Whatever another tab has changed in it since then stays. */
  save(edited: SchoolClass, base?: SchoolClass): void {
    this.#update((value) => {
      const stored = value.classes[edited.id];
      const merged = stored && base ? mergeOf(base, edited, stored) : edited;
      return { ...value, classes: { ...value.classes, [edited.id]: merged } };
    });
  }

  /** Removes the class that these settings are for, with its games. */
  remove(settings: Settings): void {
    const id = settings.classId;
    clearGamesOf(this.#store, settings);
    const others = this.classes.filter((one) => one.id !== id);
    this.#chosenId = others[0]?.id;
    this.#update(() => ({ classes: byId(others), chosen: this.#chosenId }));
    if (id === 'first') this.#clearSingleList();
  }

  /** Removes every class and game under this storage key. */
  removeAll(): void {
    this.#clearSingleList();
    this.#kept.erase(this.storageKey, { classes: {} });
    this.#onChange();
    clearAllGames(this.#store, this.storageKey);
  }

  get #singleList() {
    const isReplaced = this.#kept.read(this.storageKey) !== REGISTER.fresh;
    return isReplaced
      ? undefined
      : this.#store.load({ format: SINGLE_LIST, storageKey: this.storageKey });
  }

  get #value(): Classes {
    return this.#singleList?.value ?? this.#kept.read(this.storageKey);
  }

  #update(change: (value: Classes) => Classes): void {
    const changed = change(this.#value);
    this.#kept.update(this.storageKey, () => changed);
    this.#onChange();
  }

  #clearSingleList(): void {
    this.#store.clear({ format: SINGLE_LIST, storageKey: this.storageKey });
  }
}

const byId = <Item extends { id: string }>(items: Item[]) =>
  Object.fromEntries(items.map((item) => [item.id, item]));

function mergeOf(
  ...versions: [base: SchoolClass, ours: SchoolClass, theirs: SchoolClass]
): SchoolClass {
  const [base, ours, theirs] = versions.map((one) => ({ ...one, pupils: byId(one.pupils) }));
  const merged = rebase(base, ours, theirs, 3);
  return { ...merged, pupils: Object.values(merged.pupils) };
}
