import { entryOf, seatOf, splitEntries } from '../settings/players.js';
import { cellsOf, delimiterOf, linesOf, markedCells, squared, type Grid } from './grid.js';
import { headingOf } from './name-headings.js';

/** A class list as it was pasted, with a first guess at what in it are the names. */
export interface ClassList extends Grid {
  /** Whether to turn `Okafor, Ada` round. */
  surnameFirst: boolean;
  /** Whether each cell is a pupil, and not each row. */
  byCell: boolean;
}

/** Far more than a hundred pupils need, so that a wrong paste is refused before it is read. */
export const MAX_LIST_LENGTH = 200_000;

const EMAIL = /[<([]?(?:mailto:)?[^\s<>()[\],;:"]{1,64}@[^\s<>()[\],;"]+[>)\]]?/g;
const NUMBERING = /^(?:[#(]?\p{Nd}+[.):\s-]+|[-–•*·]\s*)/u;
/** Rows of a register that are not pupils. */
const NOT_A_PUPIL = /^(points possible|test student|student, test|total\b.*)$/i;

/** Whether this is more than one line of names, which `players` reads as it is. */
export const isTable = (text: string) => /[\n\r\t@]/.test(text.trim());

export function readClassList(text: string): ClassList {
  const lines = linesOf(text).filter((line) => line.trim());
  const cells = tableOf(lines);
  const headingRow = headingRowIn(cells);
  const rows = cells.map((row, at) => at > headingRow && !isAside(row, at, cells));
  const body = cells.filter((_, at) => rows[at]);
  const headings = cells[headingRow]?.map(headingOf) ?? [];

  const given = headings.indexOf('given');
  // Beside a given name, a plain "Name" is the surname, as in German.
  const surname = headings.indexOf(headings.includes('surname') ? 'surname' : 'name');
  let chosen = [given, surname].filter((column) => column >= 0);
  if (given < 0 && headings.includes('name')) {
    chosen = [headings.indexOf('name'), headings.indexOf('surname')].filter(
      (column) => column >= 0,
    );
  }
  const isTurned = chosen[0] > chosen[1];
  if (!chosen.length) chosen = likelyNames(body);
  const columns = (cells[0] ?? []).map((_, column) => chosen.includes(column));
  return { cells, rows, columns, surnameFirst: isTurned, byCell: false };
}

/** The entries of `players` for the pupils that are marked. */
export function entriesIn(list: ClassList): string[] {
  const rows = markedCells(list).map((row) => row.map(nameIn).filter(Boolean));
  const pupils = list.byCell ? rows.flat().map((name) => [name]) : rows;
  return pupils
    .filter((parts) => parts.length)
    .map((parts) => {
      const pieces = parts.length > 1 || !list.surnameFirst ? parts : parts[0].split(/ ?, ?/);
      if (list.surnameFirst) pieces.push(pieces.shift()!);
      return entryFor(pieces.join(' '));
    });
}

function tableOf(lines: string[]): string[][] {
  const asColumn = (names: string[]) => squared(names.map((name) => [name.trim()]));
  const text = lines.join('\n');
  // An email's recipients, on as many lines as they were wrapped to.
  if (/(>[,;]|@[^\s,;]+[,;] [^\n]*@)\s*\S/.test(text) && !text.includes('\t')) {
    return asColumn(
      text
        .replace(/^(to|cc|bcc):/i, '')
        .replaceAll('\n', ' ')
        .replace(/(@[^\s,;<>]+>?)\s*[,;]/g, '$1\n')
        .split('\n'),
    );
  }
  const isOneRecord =
    /^\d+\t|\t.*@/.test(text) || splitEntries(text).every((cell) => headingOf(cell));
  if (lines.length === 1 && !isOneRecord) return asColumn(splitEntries(text));
  // A list that goes on over the end of each line.
  const goesOn = lines.slice(0, -1).every((line) => /[^,;\s][,;] ?$/.test(line));
  if (
    lines.length > 1 &&
    goesOn &&
    !/[,;] ?$/.test(lines.at(-1)!) &&
    !lines.some((line) => line.split(/[,;]/).some(headingOf))
  ) {
    return asColumn(splitEntries(text));
  }

  const delimiter = delimiterOf(lines);
  // Typed `Okafor, Ada` has a space after its one comma. A CSV file has none.
  const isTyped =
    delimiter === ',' &&
    lines.every((line) => /^[^,]*(, [^,@]+)?$/.test(line) && !/^\d+,/.test(line));
  if (isTyped) return asColumn(lines);
  const spaced = delimiter ? lines : lines.map((line) => line.trim().replace(/ {2,}/g, '\t'));
  return cellsOf(spaced, delimiter);
}

/** The row with the most kinds of heading, below any titles. -1 if there is none. */
function headingRowIn(cells: string[][]): number {
  // "Student" may also be every pupil's role, and "No" a name.
  const isHeading = (cell: string, column: number) =>
    cells.filter((row) => row[column] === cell).length === 1 && headingOf(cell);
  const kinds = cells.slice(0, 6).map((row, at) => {
    const found = new Set(row.map(isHeading).filter(Boolean));
    const isDoubtful = at > 0 && found.size === 1 && found.has('other');
    return isDoubtful || row.some((cell) => cell.includes('@')) ? 0 : found.size;
  });
  const most = Math.max(0, ...kinds);
  return most ? kinds.lastIndexOf(most) : -1;
}

/** A title such as `Class 7B:`, or a row that a gradebook adds. */
function isAside(row: string[], at: number, cells: string[][]): boolean {
  const filled = row.filter(Boolean);
  const hasDigit = (cell: string) => /\d/.test(nameIn(cell));
  const isTitle =
    at === 0 &&
    cells.length > 1 &&
    filled.length === 1 &&
    (/[:：]$/.test(filled[0]) ||
      (hasDigit(filled[0]) &&
        !filled[0].includes(':') &&
        !cells.slice(1).some(([first]) => hasDigit(first) && /\p{L}/u.test(first))));
  return isTitle || filled.some((cell) => NOT_A_PUPIL.test(cell));
}

/** With no headings: the first column of names, and the next if the two make up whole names. */
function likelyNames(body: string[][]): number[] {
  const share = (column: number, test: (name: string) => boolean) =>
    body.filter((row) => test(nameIn(row[column]))).length / body.length;
  if (body[0]?.length === 1) return [0];
  const isName = (name: string) => /\p{L}\P{L}*\p{L}|\p{sc=Han}/u.test(name) && !/\d|@/.test(name);
  const all = [...(body[0] ?? []).keys()];
  const [first, second] = all.filter((column) => share(column, isName) >= 0.5);
  if (first === undefined)
    return all.filter((column) => share(column, (name) => /\p{L}/u.test(name)) > 0).slice(0, 1);
  if (second !== first + 1) return [first];
  const kinds = new Set(body.map((row) => row[second])).size;
  const isCategory = body.length > 2 && kinds <= body.length / 3;
  const isWhole = share(first, (name) => name.includes(',')) > 0.5;
  return isCategory || isWhole ? [first] : [first, second];
}

/** A cell without its numbering, email address or quotes. An address alone stays. */
function nameIn(cell: string): string {
  const bare = cell.replace(NUMBERING, '').trim();
  const name = bare.replace(EMAIL, '').replace(/^[\s,;–-]+|[\s,;–-]+$/g, '');
  return (name || bare).replace(/^"([^"]*)"$/, '$1').replace(/\s+/g, ' ');
}

/** `Robo:hold-at-20` is a computer, and any other colon is part of a name. */
function entryFor(name: string): string {
  let isComputer = true;
  const seat = seatOf(name, () => (isComputer = false));
  return entryOf(isComputer ? seat : { name });
}
