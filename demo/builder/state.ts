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
import { FIELDS, readerOf, type Reader, type Values } from './fields.js';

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

/** The form's values. They live after the `#` of the address, which is never sent to a server. */
export class BuilderState {
  /** The text of each field that the user has set. */
  typed: Values = {};
  /** The table pasted into Players. A plain line of names has none. */
  list?: ClassList;
  /**
   * True for a lab opened from an address. Pupils may already have reports under its storage key,
   * even if that is the default one, so it must not be given a new key.
   */
  #keepsDefaultKey = false;

  /** The fields' text. A pasted table is cut down to its names, to keep email addresses out of links. */
  get values(): Values {
    return this.list ? { ...this.typed, players: playersText(this.names) } : this.typed;
  }

  /** The names in the pasted table, without any email addresses. */
  get names(): string[] {
    return this.#entries.filter((entry) => !entry.includes('@'));
  }

  set(name: string, text: string): void {
    this.typed = { ...this.typed, [name]: text };
    if (name === 'players') this.#readList();
    this.#giveLessonAKey();
  }

  /** Puts these fields back to their defaults. */
  reset(names: string[]): void {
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
    this.typed = { ...values, ...(lang && { lang }), ...(keepsPlayers && { players }) };
    this.#keepsDefaultKey = false;
    if (!keepsPlayers) this.#readList();
    this.#giveLessonAKey();
  }

  readAddress(): void {
    const entries = [...new URLSearchParams(location.hash.slice(1))];
    this.typed = Object.fromEntries(entries.filter(([name]) => Object.hasOwn(FIELDS, name)));
    this.#keepsDefaultKey = this.typed.tag === 'pig-lab';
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

  #giveLessonAKey(): void {
    if (this.typed.tag !== 'pig-lab' || this.#keepsDefaultKey) return;
    const id = newId();
    this.typed = { 'storage-key': `pig-lab-${id}`, 'question-seed': id, ...this.typed };
  }

  #readList(): void {
    const text = this.typed.players ?? '';
    this.list = isTable(text) && !this.#isTooLong ? readClassList(text) : undefined;
  }
}
