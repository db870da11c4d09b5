import { diceIn, distinctFaces, type FullRules } from '../../../core/engine/rules.js';
import { markedCells } from '../../../ui/paste/grid.js';
import type { Words } from '../words.js';
import { MAX_ROLLS, valuesOf, type RollGrid } from './read-rolls.js';
import type { Batch } from '../../../stored/lab.js';

export type Message = (words: Words) => string;

const numberOf = (text: string) => (/^\d+(\.0+)?$/.test(text) ? Number(text) : NaN);

/** The dice in the marked cells, or what is wrong with them. */
export function countMarked(table: RollGrid, rules: FullRules): Batch | Message {
  if (table.rows.includes(true) && !table.columns.includes(true))
    return ({ own }) => own.tickColumns;
  const runs = table.isTally ? fromTally(table, rules) : fromRolls(table, rules);
  if (!Array.isArray(runs)) return runs;
  const dice = runs.flat();
  if (!dice.length) return ({ own }) => own.empty;
  if (dice.length > MAX_ROLLS * diceIn(rules)) return ({ own }) => own.tooMany(MAX_ROLLS);
  if (dice.length % diceIn(rules)) return ({ own }) => own.unpaired(dice.length);
  const lengths = runs.map(({ length }) => length).filter(Boolean);
  const areWhole = lengths.length > 1 && lengths.every((length) => length % diceIn(rules) === 0);
  return { dice, isTally: table.isTally, ...(areWhole && { runs: lengths }) };
}

/** Whether the marked cells could be read by rows or by columns. */
export const hasRuns = ({ cells, rows, columns, isTally, isPlain }: RollGrid, rules: FullRules) =>
  !isTally &&
  !isPlain &&
  rows.filter(Boolean).length > 1 &&
  // A row's rolls may be in several cells, or all in one.
  cells.some(
    (row, at) =>
      rows[at] &&
      row.flatMap((cell, column) => (columns[column] ? valuesOf(cell) : [])).length > diceIn(rules),
  );

function fromRolls(table: RollGrid, rules: FullRules): number[][] | Message {
  const { cells, rows, columns, lines } = table;
  const { faces } = rules;
  const by = hasRuns(table, rules) ? table.runs : 'all';
  const runs: number[][] = [];
  for (const [row, line] of lines.entries()) {
    for (const [column, cell] of rows[row] ? cells[row].entries() : []) {
      for (const value of columns[column] ? valuesOf(cell) : []) {
        if (!faces.includes(numberOf(value))) {
          return ({ own }) =>
            own.notAFace(value.slice(0, 40), line, column + 1, distinctFaces(faces));
        }
        (runs[{ row, column, all: 0 }[by]] ??= []).push(numberOf(value));
      }
    }
  }
  return runs;
}

/** Each face with a count: from a heading over each column, down two columns, or in pairs along a row. */
function pairsIn(table: RollGrid, faces: readonly number[]): number[][] {
  const { cells, rows, columns } = table;
  const numbersIn = (row: string[] = []) =>
    row.filter((_, at) => columns[at]).map((cell) => numberOf(cell || '0'));
  const areFaces = (row: number[]) =>
    row.every((face) => faces.includes(face)) && new Set(row).size === row.length;
  const under = (headings: number[], counts: number[][]) =>
    counts.flatMap((row) => row.map((count, at) => [headings[at], count]));
  const all = cells.filter((_, at) => rows[at]).map(numbersIn);
  const above = rows.indexOf(true) > 0 ? numbersIn(cells[rows.indexOf(true) - 1]) : [];
  if (above.length > 1 && areFaces(above)) return under(above, all);
  if (all.length > 1 && all[0].length > 2) return under(all[0], all.slice(1));
  const marked = markedCells(table).map((row) => row.map(numberOf));
  if (marked.length > 1) return marked;
  return marked.flat().flatMap((face, at, row) => (at % 2 ? [] : [[face, row[at + 1]]]));
}

function fromTally(table: RollGrid, { faces }: FullRules): number[][] | Message {
  const pairs = pairsIn(table, faces);
  if (
    !pairs.every(([face, count, ...rest]) => faces.includes(face) && count >= 0 && !rest.length)
  ) {
    return ({ own }) => own.badTally;
  }
  if (pairs.reduce((sum, [, count]) => sum + count, 0) > 2 * MAX_ROLLS)
    return ({ own }) => own.tooMany(MAX_ROLLS);
  return [pairs.flatMap(([face, count]) => Array<number>(count).fill(face))];
}
