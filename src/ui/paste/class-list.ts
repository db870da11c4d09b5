import { hash } from '../../core/engine/hash.js';
import { MAX_SEATS } from '../../core/engine/rules.js';
import { numberedPlayers, splitEntries } from '../../core/settings/players.js';
import { whole } from '../../core/settings/readers.js';
import { cellsOf, delimiterOf, linesOf, markedCells, squared, type Grid } from './grid.js';
import { entryFor, isComputer, nameIn } from './name-cell.js';
import { headingRowIn, nameColumns } from './name-columns.js';
import { plainCell, headingOf } from './name-headings.js';
import { isNoPupil, looksLikeNames } from './not-pupils.js';

/** A class list as it was pasted, with a first guess at what in it are the names. */
export interface ClassList extends Grid {
  /** Whether to turn `Okafor, Ada` round. */
  surnameFirst: boolean;
  /** Whether each cell is a pupil, and not each row. */
  byCell: boolean;
  /** For a list that only says how many there are, as "28" or "28 pupils". */
  count?: number;
  /** Lines such as `Robo:hold-at-20`, and how many lines came before each. */
  computers: { entry: string; at: number }[];
  /** Whether it looks like other text, such as a whole web page. No row is then ticked. */
  isNotAList: boolean;
}

/** Where a sheet has its names. */
export type Layout = Pick<ClassList, 'columns' | 'surnameFirst'> & { headings?: number };

/** Far more than a hundred pupils need, so that a wrong paste is refused before it is read. */
export const MAX_LIST_LENGTH = 200_000;
export const MAX_LIST_LINES = 2000;

export const isTooLong = (text: string) =>
  text.length > MAX_LIST_LENGTH || (text.match(/\S.*/g)?.length ?? 0) > MAX_LIST_LINES;

/** Matches a list such as `Okafor, Ada; Smith, Ben`. */
const SURNAMES_FIRST = /^[^,;"]+,[^,;"]+(;[^,;"]+,[^,;"]+)+[; ]*$/;

/** Whether this is more than one line of names, which `players` reads as it is. */
export const isTable = (text: string) => /[\n\r\t@]/.test(text.trim()) || SURNAMES_FIRST.test(text);

export function readClassList(text: string): ClassList {
  const allLines = linesOf(text).filter((line) => line.trim());
  const isComputerLine = (line: string) =>
    !/[,;\t|]/.test(line.trim()) && isComputer(nameIn(line.trim()));
  const lines = allLines.filter((line) => !isComputerLine(line));
  const lastPupil = allLines.lastIndexOf(lines.at(-1)!);
  const computers = allLines.flatMap((line, at) =>
    isComputerLine(line)
      ? { entry: entryFor(nameIn(line.trim())), at: at > lastPupil ? Infinity : at }
      : [],
  );
  const [, digits] = /^(\p{Nd}+) *\p{L}*$/u.exec(lines.join('\n').trim()) ?? [];
  const count = digits ? whole(0, Infinity).read(digits) : undefined;

  const cells = digits ? [] : tableOf(lines);
  const headingRow = headingRowIn(cells);
  const body = cells.map((row, at) => at > headingRow && !isAside(row, at, cells));
  const chosen = nameColumns(
    cells.filter((_, at) => body[at]),
    cells[headingRow]?.map(headingOf) ?? [],
  );
  const columns = (cells[0] ?? []).map((_, column) => chosen.includes(column));
  const rows = cells.map((row, at) => body[at] && !isNoPupil(row, chosen));
  const names = markedCells({ cells, rows, columns }).map((row) => row.join(' '));
  const isNotAList = !looksLikeNames(names);
  return {
    cells,
    rows: isNotAList ? rows.map(() => false) : rows,
    isNotAList,
    columns,
    surnameFirst: chosen[0] > chosen[1],
    byCell: false,
    count,
    computers,
  };
}

/** Whether reading it took any guess that the teacher might change. */
export const hasChoices = ({ cells, rows, columns }: ClassList) =>
  columns.length > 1 || rows.includes(false) || cells.some(([cell]) => cell.includes(','));

/** A hash that is the same for every sheet with these headings. */
const headingsOf = ({ cells }: ClassList) =>
  hash(JSON.stringify([cells[0]?.length, cells[headingRowIn(cells)]?.map(plainCell)]));

export function layoutOf(list: ClassList): Layout | undefined {
  const { columns, surnameFirst, byCell } = list;
  return columns.length > 1 && columns.includes(true) && !byCell
    ? { columns, surnameFirst, headings: headingsOf(list) }
    : undefined;
}

/** Ticks the columns that were chosen in the latest sheet like this one. */
export function withKnownLayout(list: ClassList, layouts: Layout[]): ClassList {
  const known = layouts.find(({ headings }) => headings === headingsOf(list));
  return known ? { ...list, columns: known.columns, surnameFirst: known.surnameFirst } : list;
}

/** Whether the teacher has yet to point at the names. */
export const needsColumns = ({ rows, columns }: ClassList) =>
  rows.includes(true) && !columns.includes(true);

/** The entries of `players` for all who are marked. A count stops just past the most who can play. */
export function entriesIn(list: ClassList): string[] {
  const entries = list.count
    ? numberedPlayers(Math.min(list.count, MAX_SEATS + 1))
    : pupilsIn(list);
  for (const { entry, at } of list.computers) entries.splice(at, 0, entry);
  return entries;
}

/**
 * Reads a list that was shown one to a line and then edited, or gives `undefined` for any other text.
 * A line that is left as it was is not read again. A new row of a sheet is read by that sheet's `layout`.
 */
export function editedEntries(
  text: string,
  shown: string[],
  layout?: Layout,
): string[] | undefined {
  const lines = text.split('\n').filter((line) => line.trim());
  const isShown = (line: string) => shown.includes(line.trim());
  const unchanged = lines.filter(isShown).length;
  const hasHeading = lines.length > 0 && !isShown(lines[0]) && !!headingOf(lines[0]);
  if (!unchanged || hasHeading || (!isShown(lines[0]) && 2 * unchanged < lines.length))
    return undefined;
  const read = (line: string) => {
    const [tidied] = linesOf(line);
    const cells = cellsOf([tidied], delimiterOf([tidied]));
    const list = readClassList(line);
    // Among other lines, `Okafor, Ada` is one pupil.
    if (/^[^,\t]*, [^,\t]*$/.test(tidied)) return entryFor(nameIn(tidied));
    if (layout && cells[0]?.length === layout.columns.length)
      return pupilsIn({ ...list, ...layout, cells, rows: [true] });
    return /^[^,\t]*,[^,\t]*$/.test(tidied) ? entryFor(nameIn(tidied)) : entriesIn(list);
  };
  return lines.flatMap((line) => (isShown(line) ? line.trim() : read(line)));
}

function pupilsIn(list: ClassList): string[] {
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
  // Moodle's page of participants has each name in the label of its tick box, and the role two lines on.
  const participants = lines.flatMap((line, at) => {
    const [, name] = /^[^'"\t]+ ['"](.+)['"]$/.exec(line.trim()) ?? [];
    return name && lines[at + 1]?.includes(name) ? [[name, lines[at + 2]?.trim() ?? '']] : [];
  });
  if (participants.length > 1) return [['Name', 'Role'], ...participants];
  // An email's recipients, on as many lines as they were wrapped to.
  const unquoted = text.replace(/"[^"]*"/g, '');
  if (
    /^.*@/.test(unquoted) &&
    /(>[,;]|@[^\s,;]+[,;] [^\n]*@)\s*\S/.test(unquoted) &&
    !text.includes('\t')
  ) {
    return asColumn(
      text
        .replace(/^(to|cc|bcc):/i, '')
        .replaceAll('\n', ' ')
        .replace(/(@[^\s,;<>]+>?)\s*[,;]/g, '$1\n')
        .split('\n'),
    );
  }
  if (lines.length === 1 && SURNAMES_FIRST.test(text)) return asColumn(text.split(';'));
  const isOneRecord =
    /^\d+\t|^[^\t]*\t.*@/.test(text) || splitEntries(text).every((cell) => headingOf(cell));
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

/** A title such as `Class 7B:`, or a last row that lacks the number that all the others have. */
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
  const isUnnumberedEnd =
    at > 2 &&
    at === cells.length - 1 &&
    !row[0] &&
    cells.slice(1, at).every(([first]) => /^\d+\.?$/.test(first));
  return isTitle || isUnnumberedEnd;
}
