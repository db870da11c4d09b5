import { timeAfter } from '../../src/core/state/time-after.js';
import { playersText } from '../../src/core/settings/players.js';
import { newId } from '../../src/core/state/id.js';
import {
  entriesIn,
  isTable,
  isTooLong,
  needsColumns,
  readClassList,
  type ClassList,
} from '../../src/ui/paste/class-list.js';
import { remarksOn, type Remark } from './checks.js';
import { readDesign, type Design } from './design.js';
import { FIELDS, readerOf, type Reader, type Values } from './fields.js';
import { asNewDesign, withIdentity } from './identity.js';
import { myDesigns } from './my-designs.js';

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

const editedAt = ({ edited }: Values) => Number(edited) || 0;

/** The form's values. They live after the `#` of the address, which is never sent to a server. */
export class BuilderState {
  /** The text of each field that the user has set. */
  typed: Values = {};
  /** The table pasted into Players. A plain line of names has none. */
  list?: ClassList;
  /** Whether the design was opened from an address, and so may be in use though it is not in My designs. */
  #isFromAddress = false;

  /** The fields' text. A pasted table is cut down to its names, to keep email addresses out of links. */
  get values(): Values {
    return this.list ? { ...this.typed, players: playersText(this.names) } : this.typed;
  }

  /** The names in the pasted table, without any email addresses. */
  get names(): string[] {
    return this.#entries.filter((entry) => !/\S@\S/.test(entry));
  }

  /** Takes the design from My designs if that has a later edit, as after an old bookmark or another tab's work. */
  catchUp(): boolean {
    const kept = myDesigns.find(this.typed.design);
    if (!kept || editedAt(kept) <= editedAt(this.typed)) return false;
    this.typed = kept;
    this.#readList();
    return true;
  }

  set(name: string, text: string): void {
    // Another element is another design, so the one that may be in use stays as it is.
    if (name === 'tag' && this.#mayBeInUse) {
      this.keep();
      return this.open(asNewDesign({ ...this.values, tag: text, 'script-address': '' }));
    }
    this.typed = { ...this.typed, [name]: text };
    if (name === 'players') this.#readList();
    if (name === 'name') this.#store();
    else this.#afterEdit();
  }

  setList(list: ClassList): void {
    this.list = list;
    this.#afterEdit();
  }

  /** Puts these fields back to their defaults. */
  reset(names: string[]): void {
    const kept = Object.entries(this.typed).filter(([name]) => !names.includes(name));
    this.typed = Object.fromEntries(kept);
    this.#afterEdit();
  }

  /** Stores the design in My designs, under a name. */
  keep(): void {
    const value = readerOf(this.typed);
    const kind = FIELDS.tag.options![value('tag')].replace(/^\w+ (.)/, (_, first) =>
      first.toUpperCase(),
    );
    if (!value('name')) this.typed = { ...this.typed, name: myDesigns.freeName(kind) };
    this.#store();
  }

  remove(): void {
    myDesigns.remove(this.typed.design);
    this.#isFromAddress = false;
  }

  copy(): void {
    this.keep();
    const name = myDesigns.freeName(this.typed.name.replace(/ \d+$/, ''), 2);
    this.open({ ...asNewDesign(this.values), name });
    this.keep();
  }

  /** Shows another design, in a new history entry so that Back returns to the last one. */
  open(values: Values): void {
    this.writeAddress();
    history.pushState(null, '');
    this.typed = { design: newId(), ...values };
    this.#isFromAddress = false;
    this.#readList();
  }

  /** Begins a new design. The language is kept, and so are the players unless it sets scores or games of its own. */
  startFrom(values: Values): void {
    const { players, lang } = this.values;
    const keepsPlayers = players && !values['start-scores'] && !values.games;
    this.open({ ...values, ...(lang && { lang }), ...(keepsPlayers && { players }) });
  }

  readAddress(): void {
    const entries = [...new URLSearchParams(location.hash.slice(1))];
    const given = Object.fromEntries(entries.filter(([name]) => Object.hasOwn(FIELDS, name)));
    const isEmpty = !Object.keys(given).length;
    this.typed = isEmpty ? { design: newId() } : { ...placeOf(given), ...given };
    this.#readList();
    if (!this.typed.design)
      this.typed = withIdentity(
        this.typed,
        readDesign(this.values).design.attributes['storage-key'],
      );
    this.catchUp();
    // An address that has a name has been in someone's list. A reload of a mere draft has none.
    this.#isFromAddress = !!(this.typed.name || this.typed.since);
  }

  writeAddress(): void {
    history.replaceState(null, '', `#${new URLSearchParams(this.#storable)}`);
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

  get #storable(): Values {
    return this.#isTooLong ? { ...this.values, players: '' } : this.values;
  }

  get #mayBeInUse(): boolean {
    return this.#isFromAddress || myDesigns.has(this.typed.design);
  }

  #store(): void {
    if (JSON.stringify(myDesigns.find(this.typed.design)) === JSON.stringify(this.#storable))
      return;
    this.typed = { ...this.typed, edited: `${timeAfter(editedAt(this.typed))}` };
    myDesigns.keep(this.#storable);
  }

  #afterEdit(): void {
    if (this.#mayBeInUse) this.keep();
  }

  #readList(): void {
    const text = this.typed.players ?? '';
    this.list = isTable(text) && !this.#isTooLong ? readClassList(text) : undefined;
  }
}
