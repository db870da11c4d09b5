import { sum } from 'd3-array';
import { distinctFaces, type FullRules } from '../../../core/engine/rules.js';

const COUNT_HEADING = /count|freq|tally|total|times|how (many|often)/i;

/** A slip such as `6l`, which must be named and not left out. */
export const isTypo = (cell: string) => /^\d{1,2}\p{L}$/u.test(cell);

/** `Roll 1` and `Roll 2` have the same, and so have `1st` and `2nd`, or `A` and `B`. */
const stemOf = (heading = '') =>
  heading
    .toLowerCase()
    .replace(/\d+\p{L}{0,3}|(^| )\p{L}$/gu, '')
    .trim();

/** 1, 2, 3, or 1, 1, 2, 2, or 1, 2, 1, 2: it numbers rolls or pairs. A row may have been skipped. */
function isNumbering(values: number[], isHeaded: boolean): boolean {
  const stepsOn = (value: number, at: number) =>
    !at || value === 1 || [0, 1, 2].includes(value - values[at - 1]);
  return (
    values.length >= (isHeaded ? 2 : 3) &&
    values[0] === 1 &&
    values.includes(2) &&
    values.every(stepsOn)
  );
}

/** The columns that plainly hold rolls. Where there is doubt it gives none, and the teacher is asked. */
export function rollColumns(
  body: string[][],
  headings: string[],
  rules: FullRules,
  isNumeric: (cell: string) => boolean,
) {
  const faces = distinctFaces(rules.faces);
  const cellsIn = (column: number) => body.map((row) => row[column]).filter(Boolean);
  const numeric = [...(body[0] ?? []).keys()].filter((column) => {
    const cells = cellsIn(column);
    return (
      2 * cells.filter(isNumeric).length >= Math.max(1, cells.length) ||
      (cells.length === 1 && isTypo(cells[0]))
    );
  });
  const found = (columns: number[], isTally = false) => ({ counted: new Set(columns), isTally });
  if (numeric.length < 2) return found(numeric);

  const isHeaded = numeric.every((column) => headings[column]);
  const listsFaces = (values: number[]) =>
    values.length > 2 &&
    values.every((value, at) => faces.includes(value) && (!at || value > values[at - 1]));
  // With the faces across the top, each row is one pair's tally. But the headings may only number
  // the rolls, so a tally needs a sign: pairs who all rolled equally often, or a count that is no face.
  const underFaces = numeric.filter(
    (column) => headings[column] && faces.includes(Number(headings[column])),
  );
  if (`${underFaces.map((column) => headings[column])}` === `${faces}`) {
    const counts = body.map((row) => underFaces.map((column) => Number(row[column])));
    const areEquallyMany = counts.every((row) => sum(row) === sum(counts[0]));
    if (body.length === 1) return found([]);
    if (areEquallyMany || counts.flat().some((count) => !faces.includes(count)))
      return found(underFaces, true);
  }
  if (body.length === 1) return found(numeric);
  if (numeric.length === 2 && listsFaces(cellsIn(numeric[0]).map(Number)))
    return COUNT_HEADING.test(headings[numeric[1]] ?? '') ? found(numeric, true) : found([]);

  const stems = headings.map(stemOf);
  const hasTwin = (column: number) =>
    isHeaded && numeric.some((other) => other !== column && stems[other] === stems[column]);
  const isSomethingElse = (column: number) => {
    const values = cellsIn(column).map(Number);
    const mayNumber = isHeaded || column === numeric[0] || column === numeric.at(-1);
    const strays = values.filter((value) => value > faces.at(-1)!);
    return (mayNumber && isNumbering(values, isHeaded)) || (isHeaded && strays.length > 1);
  };
  // The stems of a very wide table are not compared pair by pair.
  const left =
    numeric.length > 200
      ? numeric
      : numeric.filter((column) => hasTwin(column) || !isSomethingElse(column));
  const areAlike = !isHeaded || left.every((column) => stems[column] === stems[left[0]]);
  return found(areAlike ? left : []);
}
