import {
  entriesIn,
  isTable,
  isTooLong,
  needsColumns,
  readClassList,
  type ClassList,
} from '../../src/ui/paste/class-list.js';
import { playersText } from '../../src/core/settings/players.js';
import { newId } from '../../src/core/state/id.js';
import { remarksOn, type Remark } from './checks.js';
import { readDesign, type Design } from './design.js';
import { FIELDS, PLACEMENT, readerOf, type Reader, type Values } from './fields.js';

/** The form at one moment: what was typed, the design that it gives, and what is wrong with it. */
export interface Draft {
  typed: Values;
  value: Reader;
  design: Design;
  remarks: Remark[];
  /** The table pasted into Players, if there is one. */
  list?: ClassList;
  /** The names in that table. */
  names: string[];
}

/** Gives the errors that stop one output: `'preview'`, `'code'` or a kind of download. */
export const problemsFor = (remarks: Remark[], output: string) =>
  remarks.filter(({ isWarning, only }) => !isWarning && (!only || only === output));

/** An address from before 1.0 names no place, but its other values show where it was going. */
function placeOf({ format, goal, games, 'course-title': title }: Values): Values {
  if (Object.hasOwn(FIELDS.framework.options!, format)) return { place: 'app', framework: format };
  return !format && (goal ?? games ?? title) !== undefined ? { place: 'moodle' } : {};
}

/** The form's values. They live after the `#` of the address, which is never sent to a server. */
export class BuilderState {
  /** The text of each field that the user has set. */
  typed: Values = {};
  /** The table pasted into Players. A plain line of names has none. */
  list?: ClassList;
  /** Whether the design may be in use as it stands: it was opened from an address, or taken away. */
  #mayBeInUse = false;

  /** The fields' text. A pasted table is cut down to its names, to keep email addresses out of links. */
  get values(): Values {
    return this.list ? { ...this.typed, players: playersText(this.names) } : this.typed;
  }

  /** The names in the pasted table, without any email addresses. */
  get names(): string[] {
    return this.#entries.filter((entry) => !/\S@\S/.test(entry));
  }

  set(name: string, text: string): void {
    if (!PLACEMENT.includes(name)) this.#beforeEdit();
    this.typed = { ...this.typed, [name]: text };
    if (name === 'players') this.#readList();
  }

  setList(list: ClassList): void {
    this.#beforeEdit();
    this.list = list;
  }

  /** Call this when the user has copied the code or downloaded a file. */
  noteTaken(): void {
    this.#mayBeInUse = true;
  }

  /** Puts these fields back to their defaults. */
  reset(names: string[]): void {
    this.#beforeEdit();
    const kept = Object.entries(this.typed).filter(([name]) => !names.includes(name));
    this.typed = Object.fromEntries(kept);
  }

  /**
   * Begins a new design, in a new history entry so that Back returns to the last one. The language
   * is kept, and so are the players unless the new design sets scores or games of its own.
   */
  startFrom(values: Values): void {
    history.pushState(null, '');
    const { players, lang } = this.typed;
    const keepsPlayers = players && !values['start-scores'] && !values.games;
    this.typed = {
      id: newId(),
      ...values,
      ...(lang && { lang }),
      ...(keepsPlayers && { players }),
    };
    this.#mayBeInUse = false;
    if (!keepsPlayers) this.#readList();
  }

  readAddress(): void {
    const entries = [...new URLSearchParams(location.hash.slice(1))];
    const given = Object.fromEntries(entries.filter(([name]) => Object.hasOwn(FIELDS, name)));
    this.#mayBeInUse = Object.keys(given).length > 0;
    this.typed = this.#mayBeInUse ? { ...placeOf(given), ...given } : { id: newId() };
    this.#readList();
  }

  writeAddress(): void {
    const values = this.#isTooLong ? { ...this.values, players: '' } : this.values;
    history.replaceState(null, '', `#${new URLSearchParams(values)}`);
  }

  read(): Draft {
    const value = readerOf(this.values);
    const reading = readDesign(this.values);
    const remarks: Remark[] = remarksOn(reading, value);
    if (this.names.length < this.#entries.length) {
      const text = 'Email addresses are left out, as this code is public. Type a name for each.';
      remarks.push({ field: 'players', text, isWarning: true });
    } else if (this.list && (needsColumns(this.list) || !value('players'))) {
      remarks.push({
        field: 'players',
        text: this.list.isNotAList
          ? 'This does not look like a list of names. Paste only the names, or tick their rows below.'
          : 'Tick the columns and rows that hold the names, below.',
      });
    }
    const { typed, list, names } = this;
    return { typed, value, design: reading.design, remarks, list, names };
  }

  get #entries(): string[] {
    return this.list ? entriesIn(this.list) : [];
  }

  get #isTooLong(): boolean {
    return isTooLong(this.typed.players ?? '');
  }

  /** An edit makes another design, with another key. The key in use is kept, to be offered back. */
  #beforeEdit(): void {
    if (!this.#mayBeInUse) return;
    this.#mayBeInUse = false;
    const { tag, attributes } = readDesign(this.values).design;
    this.typed = { id: newId(), ...this.typed, replaces: 'off' };
    const stores = readDesign(this.values).design.attributes['storage-key'];
    if (stores)
      Object.assign(this.typed, {
        'earlier-tag': tag,
        'earlier-key': attributes['storage-key'] ?? '',
      });
  }

  #readList(): void {
    const text = this.typed.players ?? '';
    this.list = isTable(text) && !this.#isTooLong ? readClassList(text) : undefined;
  }
}
