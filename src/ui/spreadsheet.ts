import { csvFormatRow, tsvFormatRows } from 'd3-dsv';
import { inSlices, type Steps } from '../engine/work.js';
import { download } from './export.js';

/** A number is a value. Text stays text. */
export type Cell = string | number | undefined;

/** A spreadsheet takes `=A1` for a formula and `007` for a number, unless an apostrophe comes first. */
function written(cell: Cell): string {
  if (typeof cell === 'number') return String(Math.round(cell * 1e10) / 1e10);
  const isMisread = /^\s*([=+\-@]|[\d\s.,:/%$-]+$|(true|false)$)/i.test(cell ?? '');
  return isMisread ? `'${cell}` : (cell ?? '');
}

/** With tabs, because a spreadsheet pastes commas into one column. */
export const textToPaste = (rows: Cell[][]) => tsvFormatRows(rows.map((row) => row.map(written)));

/** In slices, as the lab's largest table has a million cells. */
export async function downloadCsv(name: string, rows: Iterable<Cell[]>): Promise<void> {
  const lines: string[] = [];
  function* writeLines(): Steps<void> {
    for (const row of rows) {
      lines.push(csvFormatRow(row.map(written)));
      yield 0;
    }
  }
  await inSlices(writeLines());
  const text = lines.join('\n');
  // Excel reads a file as UTF-8 only if it opens with a byte order mark.
  download(name, 'text/csv', /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text);
}
