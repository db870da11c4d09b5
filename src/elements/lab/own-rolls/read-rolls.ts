import { diceIn, type FullRules } from '../../../core/engine/rules.js';
import { cellsOf, delimiterOf, linesOf, squared, type Grid } from '../../../ui/paste/grid.js';
import { withPlainDigits } from '../../../core/settings/readers.js';
import { isTypo, rollColumns } from './roll-columns.js';

export const MAX_ROLLS = 100_000;
/** Far more than the most rolls need, so that a wrong paste is refused before it is read. */
const MAX_CHARACTERS = 40 * MAX_ROLLS;

/** A row may have two dice and two other small numbers, such as a group's. */
const MAX_NUMBERS = 4 * MAX_ROLLS;

/** Says at a glance whether text is far past the limit, as reading it properly would take seconds. */
export function isFarTooLong(text: string): boolean {
  if (text.length > MAX_CHARACTERS) return true;
  const smallNumber = /[\s,;]\d\d?(?=[\s,;])/g;
  let count = 0;
  while (count <= MAX_NUMBERS && smallNumber.test(text)) count++;
  return count > MAX_NUMBERS;
}

export type Runs = 'row' | 'column' | 'all';

/** Pasted rolls, with a first guess at which cells they are. */
export interface RollGrid extends Grid {
  /** Each row's line in the text, from 1, counting empty ones as a spreadsheet does. */
  lines: number[];
  /** Whether it holds faces and their counts, and not rolls. */
  isTally: boolean;
  /** What one run of rolls is. A run does not go on into the next. */
  runs: Runs;
  /** Whether it can be read only one way. If not, the teacher must look first. */
  isPlain: boolean;
}

const SEPARATORS = /[\s,;:|/\\&+"'()[\]{}_*>→•·。–—]+/u;
const LABEL = /^\(?\p{Nd}+[).:]$|:$/u;
const SUMMARY = /^(total|sum|mean|average)s?\b/i;

const hasLetters = (cell: string) => /\p{L}|#/u.test(cell);
const isNumeric = (cell: string) => !!cell && !hasLetters(cell) && !LABEL.test(cell);

/** A dash or a full stop only separates where it cannot be a minus sign or a decimal point. */
export const valuesOf = (cell: string) =>
  withPlainDigits(cell)
    .replace(/(\d)-/g, '$1 ')
    .replace(/[-.](?!\d)/g, ' ')
    .replace(/[\d.]+/g, (run) => (run.split('.').length > 2 ? run.replaceAll('.', ' ') : run))
    .split(SEPARATORS)
    .filter(Boolean);

export function readRollGrid(text: string, rules: FullRules): RollGrid {
  const all = linesOf(text.normalize('NFKC'));
  const lines = [...all.keys()].filter((at) => valuesOf(all[at]).length);
  const cells = cellsIn(
    lines.map((at) => all[at]),
    rules,
  );
  const width = cells[0]?.length ?? 0;
  const rows = cells.map(
    (row, at) => (row.some(isNumeric) || (at > 0 && isTypo(row.join('')))) && !SUMMARY.test(row[0]),
  );
  // `1 2 3 4 5 6` over other rows is more likely headings than rolls.
  const top = rows.indexOf(true);
  const hasNumberedHeadings =
    width > 2 && rows.includes(true, top + 1) && countsUp(cells[top].filter(isNumeric));
  if (hasNumberedHeadings) rows[top] = false;
  const body = cells.filter((_, at) => rows[at]);
  const headings = cells[rows.indexOf(true) - 1] ?? [];
  const { counted, isTally } =
    listColumns(body, rules) ?? rollColumns(body, headings, rules, isNumeric);
  const columns = Array.from({ length: width }, (_, at) => counted.has(at));

  const isPlain =
    rows.every(Boolean) &&
    cells.every((row) => row.every((cell) => !cell || isNumeric(cell))) &&
    !/\d{3}|[:([{]/.test(text.normalize('NFKC')) &&
    !mayHoldMore(body, rules);
  return {
    cells,
    rows,
    columns: isPlain ? columns.fill(true) : columns,
    lines: lines.map((at) => at + 1),
    isTally,
    runs: 'row',
    isPlain,
  };
}

/** The columns in which most cells are each a list of rolls, if there are any. */
function listColumns(body: string[][], { faces }: FullRules) {
  const isList = (cell: string) => {
    const values = valuesOf(cell);
    return (
      values.length > 2 &&
      2 * values.filter((value) => faces.includes(Number(value))).length > values.length &&
      !/\d[/:-]\d\d/.test(cell)
    );
  };
  const columns = [...(body[0] ?? []).keys()].filter(
    (at) => 2 * body.filter((row) => isList(row[at])).length >= body.length,
  );
  return columns.length ? { counted: new Set(columns), isTally: false } : undefined;
}

function cellsIn(lines: string[], rules: FullRules): string[][] {
  const { faces } = rules;
  const delimiter = lines.length > 1 || lines[0]?.includes('\t') ? delimiterOf(lines) : undefined;
  // A form's export has headings, and then a time, a name and all of one pupil's rolls in a cell.
  const table = delimiter ? cellsOf(lines, delimiter) : [];
  if (table[0]?.length > 1 && table[0].every(hasLetters) && listColumns(table.slice(1), rules))
    return table;
  const isLabelled = lines.some((line) => /^[^,;|\t]*(:|\d[).] )/.test(line));
  if (delimiter === '\t' || (delimiter && !isLabelled)) {
    const cells = cellsOf(lines, delimiter);
    // A cell with several numbers may have its own label or numbering, so that is split too.
    if (cells.every((row) => row.every((cell) => hasLetters(cell) || valuesOf(cell).length < 2))) {
      return cells;
    }
  }
  const isRunOn = (value: string) =>
    /^\d{3,}$/.test(value) && [...value].every((digit) => faces.includes(Number(digit)));
  const split = (piece: string) =>
    valuesOf(piece).flatMap((value) =>
      isRunOn(value) && Math.max(...faces) < 10 ? [...value] : value,
    );
  // Labels such as `Pair 1:` and `2)` stay whole, as cells of their own.
  const LABELS = /(\p{L}[\p{L} ]{0,40}\d{0,3} ?:|(?:^|\s)\(?\d{1,6}(?:\)|[.:](?=\s)))/u;
  return squared(
    lines.map((line) =>
      line.split(LABELS).flatMap((piece, at) => (at % 2 ? piece.trim() : split(piece))),
    ),
  );
}

/** 1, 2, 3 and so on. */
const countsUp = (cells: string[]) =>
  cells.length >= 3 && cells.every((cell, at) => Number(cell) === at + 1);

/** Whether some of these numbers may be numbering, groups, totals or a tally. Only the teacher knows. */
function mayHoldMore(body: string[][], rules: FullRules): boolean {
  const rows = body.map((row) => row.filter(Boolean));
  const isGrid = rows.length > 1 && rows.some((row) => row.length > 1);
  if (isGrid && !(diceIn(rules) === 2 && rows.every((row) => row.length === 2))) return true;
  // Every other value, from the first or from the second, is where numbering or faces would be.
  const values = rows.flat().slice(0, 8).map(Number);
  return [0, 1].some((from) => {
    const others = values.filter((_, at) => at % 2 === from);
    const steps = others.slice(1, 3).map((value, at) => value - others[at]);
    const rises = steps.every((step) => step >= (isGrid ? 0 : 1) && step <= 2);
    return others[0] === 1 && steps.length >= (isGrid ? 1 : 2) && rises;
  });
}
