import {
  MAX_LIST_LENGTH,
  entriesIn,
  isTable,
  needsColumns,
  readClassList,
  type ClassList,
} from '../../src/ui/paste/class-list.js';
import { playersText } from '../../src/core/settings/players.js';
import { newId } from '../../src/core/state/id.js';
import { remarksOn, type Remark } from './checks.js';
import { readDesign } from './design.js';
import { FIELDS, readerOf, type Values } from './fields.js';

/** The form's values. They live after the `#` of the address, which is never sent to a server. */
export class BuilderState {
  /** As typed. */
  typed: Values = {};
  /** What the pasted players were read as, when they are more than a line of names. */
  list?: ClassList;
  /** A lesson whose address has no key may be in use, and its pupils' reports are under the default. */
  #keepsDefaultKey = false;

  /** With a pasted table as its names alone, so that no email address goes into the link. */
  get values(): Values {
    return this.list ? { ...this.typed, players: playersText(this.names) } : this.typed;
  }

  /** Those in the pasted table. */
  get names(): string[] {
    return this.#entries.filter((entry) => !entry.includes('@'));
  }

  set(name: string, text: string): void {
    this.typed = { ...this.typed, [name]: text };
    if (name === 'players') this.#readList();
    this.#giveLessonAKey();
  }

  /** Begins a new design. Back returns to the last. */
  startFrom(values: Values): void {
    history.pushState(null, '');
    this.typed = values;
    this.#keepsDefaultKey = false;
    this.#readList();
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

  read() {
    const value = readerOf(this.values);
    const reading = readDesign(this.values);
    const remarks: Remark[] = remarksOn(reading, value);
    if (this.names.length < this.#entries.length) {
      const text = 'Email addresses are left out, as this code is public. Type a name for each.';
      remarks.push({ field: 'players', text, isWarning: true });
    } else if (this.list && (needsColumns(this.list) || !value('players'))) {
      remarks.push({
        field: 'players',
        text: 'Tick the columns and rows that hold the names, below.',
      });
    }
    return { design: reading.design, value, remarks };
  }

  get #entries(): string[] {
    return this.list ? entriesIn(this.list) : [];
  }

  get #isTooLong(): boolean {
    return this.typed.players?.length > MAX_LIST_LENGTH;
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
