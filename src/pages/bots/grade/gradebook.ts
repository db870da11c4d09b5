import type { Store } from '../../../core/state/store.js';
import { newId } from '../../../core/state/id.js';
import { KeptValue } from '../../../core/state/kept-value.js';
import {
  BOTS_KEY,
  DECISIONS,
  DESK,
  SHEET,
  WORK,
  type Decision,
  type Decisions,
  type Entrant,
  type SheetFile,
  type Submission,
} from '../../../stored/bots.js';
import type { ValueOf } from '../../../stored/format.js';
import { rosterOf, type Roster, type Student } from './roster.js';
import { chosenSheet, sheetIn, type ChosenSheet } from './sheet/lms-sheet.js';
import { chosenFilesIn, withFilesOf, withWork } from './work/files.js';
import { takenApart } from './work/first-desk.js';

export const MAX_SUBMISSIONS = 200;
/** A teacher downloads the sheet and the zip together, and adds them in either order. */
const ONE_SITTING_MS = 15 * 60_000;

/** A backup that is more edits behind than this counts as differing, and what is here stays. */
const EDITS_KEPT = 20;

/** A decision that is `undefined` is taken back. */
function withChange(decision: Decision | undefined, change: Decision, editId: string): Decision {
  const edits = { ...decision?.edits };
  for (const field of Object.keys(change).filter((name) => name !== 'sent'))
    edits[field] = [...(edits[field] ?? []), editId].slice(-EDITS_KEPT);
  const entries = Object.entries({ ...decision, ...change, edits });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** Keeps a class's work, its sheet and the teacher's decisions apart, so that adding a file undoes no decision. */
export class Gradebook {
  readonly #desk: KeptValue<ValueOf<typeof DESK>>;
  readonly #work: KeptValue<ValueOf<typeof WORK>>;
  readonly #decisions: KeptValue<Decisions>;
  readonly #sheet: KeptValue<{ file?: SheetFile }>;
  readonly #beforeMoving: () => void;
  #derived?: {
    from: unknown[];
    submissions: Submission[];
    decisions: Decisions;
    sheet?: ChosenSheet;
    roster: Roster;
  };

  /** `beforeMoving` is called before the students that 1.0 stored move to today's keys. */
  constructor(store: Store, desk: KeptValue<ValueOf<typeof DESK>>, beforeMoving: () => void) {
    this.#desk = desk;
    this.#work = new KeptValue(store, WORK);
    this.#decisions = new KeptValue(store, DECISIONS);
    this.#sheet = new KeptValue(store, SHEET);
    this.#beforeMoving = beforeMoving;
  }

  get values() {
    return [this.#work, this.#decisions, this.#sheet];
  }

  get submissions(): Submission[] {
    return this.#current.submissions;
  }

  get nameParts(): Decisions['nameParts'] {
    return this.#current.decisions.nameParts;
  }

  /** The same object until something changes. */
  get roster(): Roster {
    return this.#current.roster;
  }

  get sheet(): ChosenSheet | undefined {
    return this.#current.sheet;
  }

  get sheetFile(): SheetFile | undefined {
    return this.#sheet.read(BOTS_KEY).file;
  }

  /** Whether work has come since the sheet did. An LMS may skip the rows that it has graded since. */
  get isSheetOld(): boolean {
    const file = this.sheetFile;
    return (
      !!file &&
      this.submissions.some(({ files }) =>
        files.some(({ added = 0 }) => added > (file.freshUntil ?? 0)),
      )
    );
  }

  /** Adds work, and gives how many submissions are new and changed. Past the limit it adds none. */
  add(submissions: Submission[]): { fresh: number; changed: number } | undefined {
    const added = Date.now();
    const stamped = submissions.map((one) => ({
      ...one,
      files: one.files.map((file) => ({ ...file, added })),
    }));
    const chosen = chosenFilesIn(this.#current.decisions);
    const before = this.submissions;
    const after = withWork(before, stamped, chosen);
    if (after.length > MAX_SUBMISSIONS) return undefined;
    this.#moveFirstDesk();
    this.#work.update(BOTS_KEY, (work) => ({
      submissions: withWork(work.submissions, stamped, chosen),
    }));
    const changed = before.filter(
      (one, at) => JSON.stringify(one.files) !== JSON.stringify(after[at].files),
    );
    return { fresh: after.length - before.length, changed: changed.length };
  }

  /** A new export has the same headings, so the teacher's choice of columns carries over. */
  addSheet(name: string, text: string): void {
    const [before, headings] = [this.sheet, sheetIn(text)!.cells[0]];
    const moved = (at?: number) => {
      const now = at === undefined || !before ? -1 : headings.indexOf(before.cells[0][at]);
      return at === -1 ? at : now < 0 ? undefined : now;
    };
    const { column, commentColumn } = this.sheetFile ?? {};
    const file = {
      name,
      text,
      column: moved(column),
      commentColumn: moved(commentColumn),
      freshUntil: Date.now() + ONE_SITTING_MS,
    };
    this.#sheet.update(BOTS_KEY, () => ({ file }));
  }

  changeSheet(change: Partial<SheetFile>): void {
    this.#sheet.update(BOTS_KEY, ({ file }) => ({ file: file && { ...file, ...change } }));
  }

  removeSheet(): void {
    this.#sheet.erase(BOTS_KEY, {});
  }

  /** Stores decisions by the ids of submissions or people. */
  decideAbout(changes: [id: string, change: Decision][]): void {
    const editId = newId();
    this.#moveFirstDesk();
    this.#decisions.update(BOTS_KEY, (decisions) => {
      const about = { ...decisions.about };
      for (const [id, change] of changes) about[id] = withChange(about[id], change, editId);
      return { ...decisions, about };
    });
  }

  /** Decides about a row. It takes the place of the same decision about any other work in that row. */
  decide({ ids: [first, ...others] }: Student, change: Decision): void {
    const undone = Object.fromEntries(Object.keys(change).map((name) => [name, undefined]));
    this.decideAbout([[first, change], ...others.map((id): [string, Decision] => [id, undone])]);
  }

  setNamePart(pattern: string, part: number): void {
    this.#decisions.update(BOTS_KEY, (decisions) => ({
      ...decisions,
      nameParts: { ...decisions.nameParts, [pattern]: part },
    }));
  }

  removeAll(): void {
    this.#beforeMoving();
    this.#desk.erase(BOTS_KEY, { ...this.#desk.read(BOTS_KEY), entrants: [] });
    this.#work.erase(BOTS_KEY, WORK.fresh);
    this.#decisions.erase(BOTS_KEY, DECISIONS.fresh);
    this.removeSheet();
  }

  #moveFirstDesk(): void {
    if (!this.#entrants.length) return;
    const { submissions, decisions } = this.#current;
    this.#beforeMoving();
    this.#work.update(BOTS_KEY, () => ({ submissions }));
    this.#decisions.update(BOTS_KEY, () => decisions);
    // They stay where they are until both of their new keys hold them.
    if (!this.#work.isUnsaved(BOTS_KEY) && !this.#decisions.isUnsaved(BOTS_KEY))
      this.#desk.update(BOTS_KEY, (desk) => ({ ...desk, entrants: [] }));
  }

  get #entrants(): Entrant[] {
    return this.#desk.read(BOTS_KEY).entrants;
  }

  get #current() {
    const [work, stored, file] = [
      this.#work.read(BOTS_KEY),
      this.#decisions.read(BOTS_KEY),
      this.sheetFile,
    ];
    const from = [work, stored, file, this.#entrants];
    if (!this.#derived?.from.every((one, at) => one === from[at])) {
      const first = takenApart(this.#entrants);
      const submissions = withFilesOf(work.submissions, first.submissions);
      const decisions = { ...stored, about: { ...first.about, ...stored.about } };
      const sheet =
        file === this.#derived?.from[2] ? this.#derived?.sheet : file && chosenSheet(file);
      this.#derived = {
        from,
        submissions,
        decisions,
        sheet,
        roster: rosterOf(submissions, decisions, sheet),
      };
    }
    return this.#derived!;
  }
}
