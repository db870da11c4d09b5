import { dsvFormat } from 'd3-dsv';

/** A pasted table, with the rows and columns that count. */
export interface Grid {
  cells: string[][];
  rows: boolean[];
  columns: boolean[];
}

/** Tidies what differs between keyboards and programs, but means the same. */
export const linesOf = (text: string) =>
  text
    .replace(/[\ufeff\u200b\u200e\u200f]/g, '')
    .replace(/[，،、]/g, ',')
    .replace(/[；؛]/g, ';')
    .replace(/[^\S\t\r\n]/g, ' ')
    // Two spaces may part columns, and a longer run would make the patterns below slow.
    .replace(/ {3,}/g, '  ')
    // A cell in quotes may have line breaks in it.
    .replace(/(^|[\t,;])"[^"]{0,200}"(?=[\t,;]|$)/gm, (cell) => cell.replace(/[\r\n]+/g, ' '))
    .split(/\r\n?|\n/)
    // A spreadsheet's `sep=;`, and Markdown's fences and rules.
    .map((line) => (/^(sep=.|```\w*|[\s|:+]*[-=]{2}[\s|:+=-]*)$/i.test(line) ? '' : line));

/** The likeliest separator of cells, if there is any. Commas come last, as names and notes hold them. */
export function delimiterOf(lines: string[]): string | undefined {
  const unquoted = lines.map((line) => line.replace(/"[^"]*"/g, ''));
  const linesWith = (mark: string) => unquoted.filter((line) => line.includes(mark)).length;
  const present = ['\t', '|', ';', ','].filter(linesWith);
  return present.find((mark) => 2 * linesWith(mark) >= lines.length) ?? present[0];
}

/** Rows of trimmed cells, with no empty row or column, and all of one length. */
export function cellsOf(lines: string[], delimiter = '\t'): string[][] {
  const format = dsvFormat(delimiter);
  const spacesByQuote = new RegExp(`(^|[${delimiter}]) +"|" +([${delimiter}]|$)`, 'g');
  const tidied = (line: string) => line.replace(spacesByQuote, '$1"$2');
  // A quote that does not wrap a whole cell is part of its text, as in `"Bo" Lind`.
  const wrapsCells = (line: string) =>
    !line
      .replace(new RegExp(`(^|[${delimiter}])"(?:[^"]|"")*"(?=[${delimiter}]|$)`, 'g'), '')
      .includes('"');
  const rowOf = (line: string) =>
    line.includes('"') && wrapsCells(tidied(line))
      ? format.parseRows(tidied(line))[0]
      : line.split(delimiter);
  return squared(lines.map((line) => rowOf(line).map((cell) => cell.trim())));
}

export function squared(ragged: string[][]): string[][] {
  const rows = ragged.filter((row) => row.some(Boolean));
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  // One very long row among many short ones is no table, and filling it out would take gigabytes.
  const cells = rows.reduce((sum, row) => sum + row.length, 0);
  if (rows.length * width > 10 * cells + 10_000) return rows.map((row) => [row.join(' ').trim()]);
  const used = [...Array(width).keys()].filter((column) => rows.some((row) => row[column]));
  return rows.map((row) => used.map((column) => row[column] ?? ''));
}

/** The cells that count, row by row. */
export const markedCells = ({ cells, rows, columns }: Grid) =>
  cells.filter((_, row) => rows[row]).map((row) => row.filter((cell, at) => cell && columns[at]));
