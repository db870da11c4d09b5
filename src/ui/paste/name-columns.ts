import { nameIn } from './name-cell.js';
import { headingOf, type Heading } from './name-headings.js';

const isName = (text: string) => /\p{L}\P{L}*\p{L}|\p{sc=Han}/u.test(text) && !/\d|@/.test(text);
const isData = (text: string) => /^[\p{Nd}\s.,:/%-]+$|@/u.test(text);

const MOST_TITLE_ROWS = 15;

/** The row of headings, below any titles. -1 if there is none. */
export function headingRowIn(cells: string[][]): number {
  // "Student" may also be every pupil's role, and "No" a name.
  const isHeading = (cell: string, column: number) =>
    cells.filter((row) => row[column] === cell).length === 1 && headingOf(cell);
  const kinds = cells.slice(0, MOST_TITLE_ROWS).map((row, at) => {
    // A title such as `Class:` labels the cell beside it, and not a column.
    if (/[:：]$/.test(row[0]) && row[1] && !/[:：]$/.test(row[1])) return 0;
    const found = new Set(row.map(isHeading).filter(Boolean));
    // Far down a list, one word that could be a heading is more likely a name.
    const isDoubtful = found.size === 1 && (found.has('other') ? at > 0 : at > 5);
    return isDoubtful || row.some((cell) => cell.includes('@')) ? 0 : found.size;
  });
  const most = Math.max(0, ...kinds);
  if (most) return kinds.lastIndexOf(most);

  // In any language, headings are words above a column of numbers or addresses.
  const [first, ...rest] = cells;
  const isAboveData = (cell: string, column: number) =>
    isName(cell) && rest.every((row) => isData(row[column]));
  return rest.length > 1 && first.length > 1 && first.some(isAboveData) ? 0 : -1;
}

/** The columns that make up a name, the given name first. None if the teacher must be asked. */
export function nameColumns(body: string[][], headings: (Heading | undefined)[]): number[] {
  const all = [...(body[0] ?? []).keys()];
  if (all.length === 1) return all;
  const mostly = (column: number, test: (name: string) => boolean) =>
    2 * body.filter((row) => test(nameIn(row[column]))).length >= body.length;
  const isCategory = (column: number) =>
    body.length > 2 && new Set(body.map((row) => row[column])).size <= body.length / 3;
  const lettered = all.filter((column) => mostly(column, (name) => /\p{L}/u.test(name)));
  const likely = lettered
    .filter((column) => mostly(column, isName) && headings[column] !== 'other')
    .filter((column, at) => at === 0 || !isCategory(column));

  const [given, name, surname] = (['given', 'name', 'surname'] as const).map((heading) =>
    lettered.find((column) => headings[column] === heading),
  );
  // Beside a given name, a plain "Name" is the surname, as in German.
  const headed = [given ?? name, given === undefined ? surname : (surname ?? name)].filter(
    (column) => column !== undefined,
  );
  const isHalfAName = headed.length === 1 && name === undefined;
  if (isHalfAName && likely.some((column) => column !== headed[0])) return [];
  if (headed.length) return headed;

  if (!likely.length) return lettered.slice(0, 1);
  const [first, second] = likely;
  if (likely.length === 1 || mostly(first, (name) => name.includes(','))) return [first];
  const isWholeAlready = mostly(first, (name) => name.includes(' ')) && body.length > 1;
  return likely.length === 2 && second === first + 1 && !isWholeAlready ? likely : [];
}
