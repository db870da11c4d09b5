import { dsvFormat, tsvFormatRows } from 'd3-dsv';
import { inSlices, type Steps } from '../../core/engine/work.js';
import { download } from './export.js';

/** A number is a value. Text stays text. */
export type Cell = string | number | undefined;

/** What a spreadsheet would take for a formula, a number, a date or a truth value. */
const MISREAD = /^\s*([=+\-@]|[\d\s.,:/%()\p{Sc}-]+(e[+-]?\d+\s*)?$|(true|false)$)/iu;

/** The decimal mark for a spreadsheet: a point or a comma, whatever the language's own digits. */
const decimalMarkOf = (tag: string) => ((0.5).toLocaleString(tag).includes(',') ? ',' : '.');

function written(cell: Cell, decimalMark: string): string {
  if (typeof cell === 'number')
    return String(Math.round(cell * 1e10) / 1e10).replace('.', decimalMark);
  return MISREAD.test(cell ?? '') ? `'${cell}` : (cell ?? '');
}

/** Joins cells with tabs, because a spreadsheet pastes text with commas into one column. */
export function textToPaste(rows: Cell[][], tag = 'en'): string {
  const mark = decimalMarkOf(tag);
  return tsvFormatRows(rows.map((row) => row.map((cell) => written(cell, mark))));
}

/** Builds the file in slices, as the lab's largest table has a million cells. */
export async function downloadCsv(name: string, rows: Iterable<Cell[]>, tag = 'en'): Promise<void> {
  const mark = decimalMarkOf(tag);
  const { formatRow } = dsvFormat(mark === ',' ? ';' : ',');
  const lines: string[] = [];
  function* writeLines(): Steps<void> {
    for (const row of rows) {
      lines.push(formatRow(row.map((cell) => written(cell, mark))));
      yield 0;
    }
  }
  await inSlices(writeLines());
  const text = lines.join('\n');
  // Excel reads a file as UTF-8 only if it opens with a byte order mark.
  download(name, 'text/csv', /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text);
}
