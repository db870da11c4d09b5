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
    .split(/\r\n?|\n/)
    // A spreadsheet's `sep=;`, and the rule under a Markdown table's headings.
    .map((line) => (/^(sep=.|[\s|:+]*[-=]{2}[\s|:+=-]*)$/i.test(line) ? '' : line));

/** The likeliest separator of cells, if there is any. Commas come last, as names and notes hold them. */
export function delimiterOf(lines: string[]): string | undefined {
  const unquoted = lines.join('\n').replace(/"[^"\n]*"/g, '');
  return ['\t', '|', ';', ','].find((mark) => unquoted.includes(mark));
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
  const used = [...Array(width).keys()].filter((column) => rows.some((row) => row[column]));
  return rows.map((row) => used.map((column) => row[column] ?? ''));
}

/** The cells that count, row by row. */
export const markedCells = ({ cells, rows, columns }: Grid) =>
  cells.filter((_, row) => rows[row]).map((row) => row.filter((cell, at) => cell && columns[at]));
