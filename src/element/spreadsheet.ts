import { csvFormatRows, tsvFormatRows } from 'd3-dsv';
import { download } from './export.js';

/** A number is a value. Text stays text. */
export type Cell = string | number | undefined;

/** A spreadsheet takes `=A1` for a formula and `007` for a number, unless an apostrophe comes first. */
function written(cell: Cell): string {
  if (typeof cell === 'number') return String(Math.round(cell * 1e10) / 1e10);
  const isMisread = /^\s*([=+\-@]|[\d\s.,:/%$-]+$|(true|false)$)/i.test(cell ?? '');
  return isMisread ? `'${cell}` : (cell ?? '');
}

const rowsOf = (rows: Cell[][]) => rows.map((row) => row.map(written));

/** With tabs, because a spreadsheet pastes commas into one column. */
export const textToPaste = (rows: Cell[][]) => tsvFormatRows(rowsOf(rows));

export function downloadCsv(name: string, rows: Cell[][]): void {
  const text = csvFormatRows(rowsOf(rows));
  // Excel reads a file as UTF-8 only if it opens with a byte order mark.
  download(name, 'text/csv', /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text);
}
