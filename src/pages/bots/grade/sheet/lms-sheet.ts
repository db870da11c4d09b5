// Reads the sheet of grades that an LMS exports. Its headings may be in any language, so each kind is known by its structure.
import type { SheetFile } from '../../../../stored/bots.js';
import { tableIn } from '../../../../ui/files/rows.js';

export interface GradeColumn {
  at: number;
  title: string;
  /** The highest grade that it takes, as the sheet writes that. */
  outOf: string;
}

export interface Person {
  /** The index of their row of cells. */
  row: number;
  lmsId: string;
  name: string;
  /** Cells that may name their team. */
  teams?: string[];
}

export interface LmsSheet {
  lms: 'Moodle' | 'Canvas' | 'Blackboard' | 'Brightspace';
  delimiter: string;
  /** Every row, the headings included. */
  cells: string[][];
  people: Person[];
  /** The columns that can take the grades, and those that can take the comments. */
  columns: GradeColumn[];
  commentColumns: number[];
  /** The one that the LMS means for comments, if that is plain. */
  usualComments?: number;
}

type Structure = Omit<LmsSheet, 'delimiter' | 'cells'>;

const NUMBER = /^\s*-?\d[\d.,]*\s*$/;
/** Moodle writes a dash where there is no date yet. */
const DATE = /^\s*-\s*$|\d{4}.*\d[:h.]\d\d/;

const peopleIn = (cells: string[][], read: (row: string[]) => Partial<Person>): Person[] =>
  cells.flatMap((cellsOfRow, row) => {
    const { lmsId, name, teams } = read(cellsOfRow.map((cell) => cell.trim()));
    return row && lmsId ? { row, lmsId, name: name?.trim() || lmsId, teams } : [];
  });

const indexIn = (headings: string[], heading: string) =>
  headings.findIndex((one) => one.trim().toLowerCase() === heading.toLowerCase());

/** The column with this English heading. In another language, it is where the LMS puts it. */
function columnOr(usual: number, headings: string[], heading: string): number {
  const at = indexIn(headings, heading);
  return at < 0 ? usual : at;
}

/**
 * Each row begins as `Participant 7`. The grade, its maximum, whether it can be changed and the date of
 * the work come together. The comments follow the date of the grade.
 */
function moodle(cells: string[][]): Structure | undefined {
  const [headings] = cells;
  const idOf = ([identifier]: string[]) => /^\D+?(\d+)\s*$/.exec(identifier)?.[1];
  const rows = cells.slice(1).filter(idOf);
  // A teacher may have added a row or two of totals.
  if (!rows.length || rows.length < cells.length - 3) return undefined;
  const all = (at: number, pattern: RegExp) =>
    at < headings.length && rows.every((row) => pattern.test(row[at]));
  const isGrade = (at: number) =>
    at > 1 &&
    all(at + 1, NUMBER) &&
    all(at + 2, /^\D+$/) &&
    rows.every((row) => row[at + 1] === rows[0][at + 1]);
  const grades = [...headings.keys()].filter(isGrade);
  const at = grades.find((one) => all(one + 3, DATE)) ?? grades.at(-1);
  const later = [...headings.keys()].filter((one) => at && one > at + 3);
  const graded = later.filter((one) => all(one, DATE)).at(0);
  const commentColumns = later.filter((one) => one > (graded ?? 0));
  // An anonymous sheet has the status where the name would be.
  const isAnonymous = at === 2 || all(1, / - /);
  return {
    lms: 'Moodle',
    people: peopleIn(cells, (row) => ({
      lmsId: idOf(row),
      name: row[isAnonymous ? 0 : 1],
      teams: row.slice(2, at),
    })),
    columns: at ? [{ at, title: headings[at], outOf: rows[0][at + 1] }] : [],
    commentColumns,
    usualComments: graded && commentColumns[0],
  };
}

/** An assignment's heading ends in its number, and a row with no ID has the highest grades. */
function canvas(cells: string[][]): Structure | undefined {
  const [headings] = cells;
  const idAt = indexIn(headings, 'ID');
  const titles = [...headings.keys()].filter((at) => / \(\d+\)\s*$/.test(headings[at]));
  if (idAt < 1 || (indexIn(headings, 'SIS Login ID') < 0 && !titles.length)) return undefined;
  const highest = cells
    .slice(1, 4)
    .find((row) => !row[idAt].trim() && titles.some((at) => NUMBER.test(row[at])));
  // A course may have the last and first names in two columns, which come before the ID.
  const nameAt = indexIn(headings, 'Student');
  return {
    lms: 'Canvas',
    people: peopleIn(cells, (row) => ({
      lmsId: row[idAt],
      name: row[nameAt] ?? row.slice(0, idAt).join(', '),
    })),
    columns: titles.map((at) => ({ at, title: headings[at], outOf: highest?.[at] || '100' })),
    commentColumns: [],
  };
}

/** A column's heading ends as `[Total Pts: 100 Score] |123`. A calculated one has "up to". */
function blackboard(cells: string[][]): Structure | undefined {
  const [headings] = cells;
  if (!headings.some((title) => /\] ?\|\d+\s*$/.test(title))) return undefined;
  const [last, first, idAt] = ['Last Name', 'First Name', 'Username'].map((heading, usual) =>
    columnOr(usual, headings, heading),
  );
  const commentColumns = [indexIn(headings, 'Feedback to Learner')].filter((at) => at >= 0);
  return {
    lms: 'Blackboard',
    people: peopleIn(cells, (row) => ({ lmsId: row[idAt], name: `${row[first]} ${row[last]}` })),
    columns: headings.flatMap((heading, at) => {
      const [, title, outOf] =
        /^(.*) \[[^:\]]+: (\d[\d.,]*)[^\]]*\] ?\|\d+\s*$/.exec(heading) ?? [];
      return title ? { at, title, outOf } : [];
    }),
    commentColumns,
    usualComments: commentColumns[0],
  };
}

/** Each row ends in `#`, and a heading ends as `Points Grade <Numeric MaxPoints:20>`. */
function brightspace(cells: string[][]): Structure | undefined {
  const [headings] = cells;
  if (
    indexIn(headings, 'End-of-Line Indicator') < 0 &&
    !cells.slice(1).every((row) => row.at(-1) === '#')
  )
    return undefined;
  const names = ['First Name', 'Last Name'].map((heading) => indexIn(headings, heading));
  const idAt = columnOr(0, headings, 'Username');
  return {
    lms: 'Brightspace',
    people: peopleIn(cells, (row) => ({
      lmsId: row.includes('#') ? row[idAt].replace(/^#/, '') : '',
      name: names.map((at) => row[at] ?? '').join(' '),
    })),
    columns: headings.flatMap((heading, at) => {
      const [, title, outOf] =
        /^(.*?)(?: Points Grade)? <[^>]*MaxPoints:(\d[\d.,]*)/i.exec(heading) ?? [];
      return title ? { at, title, outOf } : [];
    }),
    commentColumns: [...headings.keys()].filter((at) => /Text Grade/i.test(headings[at])),
  };
}

export function sheetIn(text: string): LmsSheet | undefined {
  const { delimiter, rows } = tableIn(text);
  if (rows.length < 2) return undefined;
  // A spreadsheet may leave separators at the end of a row, or leave out its last empty cells.
  const length = Math.max(
    ...rows.map((row) => row.map((cell) => !!cell.trim()).lastIndexOf(true) + 1),
  );
  const cells = rows.map((row) => Array.from({ length }, (_, at) => row[at] ?? ''));
  const structure = brightspace(cells) ?? canvas(cells) ?? blackboard(cells) ?? moodle(cells);
  return structure && { ...structure, delimiter, cells };
}

/** Reads a grade. Moodle never groups thousands, so its `100,000` is 100. */
export function numberIn(text: string, { lms }: LmsSheet): number | undefined {
  if (!NUMBER.test(text)) return undefined;
  const plain = lms === 'Moodle' ? text : text.replace(/[.,](?=\d{3}[.,])|,(?=\d{3}$)/g, '');
  return Number(plain.replace(',', '.'));
}

/** A sheet, with the columns that are to be filled in. */
export interface ChosenSheet extends LmsSheet {
  column?: GradeColumn;
  commentsAt?: number;
}

/** Takes the columns that the teacher chose, or else the only ones that could be meant. */
export function chosenSheet({ text, column, commentColumn }: SheetFile): ChosenSheet | undefined {
  const sheet = sheetIn(text);
  if (!sheet) return undefined;
  const { columns, usualComments } = sheet;
  const likely =
    columns.length > 1 ? columns.filter(({ title }) => /\b(pig|bots?)\b/i.test(title)) : columns;
  return {
    ...sheet,
    column:
      columns.find(({ at }) => at === column) ?? (likely.length === 1 ? likely[0] : undefined),
    commentsAt: commentColumn === -1 ? undefined : (commentColumn ?? usualComments),
  };
}
