import { dataTable } from '../controls/data-table.js';
import type { Cell } from '../controls/spreadsheet.js';
import type { ChartWords } from './words.js';

export interface Column {
  name: string;
  /** Returns the value in a row, or `undefined` for a gap. */
  at(row: number): Cell;
  format?(value: number): string;
}

export interface Data {
  rows: number;
  /** The first one names the rows. */
  columns: Column[];
}

/** A picture, and the data that it shows. */
export interface Figure {
  title: string;
  picture: unknown;
  /** The numbers behind the picture. A picture that can simply be counted has none. */
  data?(): Data;
}

export const column = (
  name: string,
  values: readonly (number | undefined)[],
  format?: Column['format'],
): Column => ({ name, at: (row) => values[row], format });

/** Some rows of a figure's data. With a label they scroll in a box. */
export function tableOf(words: ChartWords, { columns }: Data, rows: number[], label?: string) {
  const text = ({ at, format = words.number }: Column, row: number) => {
    const value = at(row);
    return typeof value === 'number' ? format(value) : (value ?? words.unknown);
  };
  return dataTable({
    label,
    columns: columns.map(({ name }) => name),
    rows: rows.map((row) => columns.map((one) => text(one, row))),
  });
}
