import { greatest, mode } from 'd3-array';
import { dsvFormat } from 'd3-dsv';

export interface Table {
  delimiter: string;
  /** The headings, and every row under them that is not blank. A title above the headings is left out. */
  rows: string[][];
}

/** This much of a file shows what separates its cells. */
const SAMPLE_LENGTH = 50_000;

const filledIn = (row: string[]) => row.filter((cell) => cell.trim()).length;

const rowsWith = (delimiter: string, text: string) =>
  dsvFormat(delimiter).parseRows(text).filter(filledIn);

/** The right separator gives many rows of one length. Any other splits them unevenly, or not at all. */
function evenCellsIn(rows: string[][]): number {
  const widths = rows.map(({ length }) => length).filter((width) => width > 1);
  const usual = mode(widths);
  return widths.filter((width) => width === usual).length * Math.log(usual || 1);
}

/** Reads CSV or TSV as a spreadsheet saves it. */
export function tableIn(saved: string): Table {
  const text = saved.replace(/^\s*"?sep=.?"?[,;\t]*\r?\n/i, '');
  const sample = text.slice(0, SAMPLE_LENGTH);
  const delimiter = greatest([',', ';', '\t', '|'], (one) => evenCellsIn(rowsWith(one, sample)))!;
  const rows = rowsWith(delimiter, text);
  // A title is one cell, or two. Headings may be far fewer than the cells of a row.
  const fullest = Math.max(...rows.slice(0, 20).map(filledIn));
  const top = rows.findIndex((row) => filledIn(row) > Math.min(2, fullest / 2));
  return { delimiter, rows: rows.slice(top) };
}
