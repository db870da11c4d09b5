import { diceIn, distinctFaces, type FullRules } from '../engine/rules.js';
import { words } from './words.js';

const MAX_ROLLS = 100_000;
/** Far more than the most rolls need, so that a wrong paste is refused before it is read. */
const MAX_CHARACTERS = 40 * MAX_ROLLS;

const CELL_ENDS = /[,;\t|]/;
const SEPARATORS = /[\s,;:|/\\&+"'()[\]{}_*>→•·、。،؛\u200b–—]+/u;

interface Row {
  /** From 1, counting empty rows, as a spreadsheet does. */
  number: number;
  values: string[];
}

type Pasted = { rolls: number[][]; report: string } | { problem: string };

/** Reads rolls as people type them or copy them from a spreadsheet. */
export function readRolls(text: string, rules: FullRules): Pasted {
  const { faces } = rules;
  const say = words.dice;
  if (text.length > MAX_CHARACTERS) return { problem: say.tooMany(MAX_ROLLS) };
  const lines = text.normalize('NFKC').split(/\r\n?|\n/);
  const heading = removeHeading(lines);
  const rows = lines
    .map((line, index) => ({ number: index + 1, values: valuesOf(line) }))
    .filter(({ values }) => values.length);
  const countsUp = firstColumnCounts(rows);
  if (countsUp && /count|frequency|tally/i.test(heading)) return { problem: say.tally };
  // Real dice can show 1, 2, 3 by chance. They hardly ever go on to 5, and never past their faces.
  const numbered = countsUp && rows.length > Math.min(4, Math.max(...faces));

  const dice: number[] = [];
  for (const { number, values } of rows) {
    for (let place = numbered ? 1 : 0; place < values.length; place++) {
      const face = /^\d+(\.0+)?$/.test(values[place]) ? Number(values[place]) : NaN;
      if (!faces.includes(face)) {
        const known = distinctFaces(faces);
        return { problem: say.notAFace(shortened(values[place]), number, place + 1, known) };
      }
      dice.push(face);
    }
  }

  const size = diceIn(rules);
  const length = dice.length / size;
  if (!length) return { problem: say.empty };
  if (length > MAX_ROLLS) return { problem: say.tooMany(MAX_ROLLS) };
  if (dice.length % size) return { problem: say.unpaired(dice.length) };
  const report = [
    say.read(length),
    heading && say.skippedHeading(shortened(heading)),
    numbered ? say.skippedNumbers : countsUp && say.maybeNumbers,
  ];
  return {
    rolls: Array.from({ length }, (_, roll) => dice.slice(roll * size, (roll + 1) * size)),
    report: report.filter(Boolean).join(' '),
  };
}

/** A dash or a full stop only separates where it cannot be a minus sign or a decimal point. */
const valuesOf = (line: string) =>
  line
    .replace(/(\d)-/g, '$1 ')
    .replace(/[-.](?!\d)/g, ' ')
    .replace(/[\d.]+/g, (run) => (run.split('.').length > 2 ? run.replaceAll('.', ' ') : run))
    .split(SEPARATORS)
    .filter(Boolean);

const shortened = (text: string) => (text.length > 40 ? `${text.slice(0, 40)}…` : text);

/** Blanks out the titles above the first roll, and returns them. */
function removeHeading(lines: string[]): string {
  const titles: string[] = [];
  for (const [index, line] of lines.entries()) {
    if (!valuesOf(line).length) continue;
    const title = titleOf(line);
    lines[index] = line.slice(title.length);
    titles.push(title);
    if (valuesOf(lines[index]).length) break;
  }
  return titles.join(' ').trim();
}

/** A whole line of titles, such as `Die 1, Die 2`, or a label before the rolls, such as `Rolls:`. */
function titleOf(line: string): string {
  // It has words, and neither opens with a number nor has two in a row.
  const isTitle = (cell: string) =>
    /\p{L}|#/u.test(cell) && !/^[^\p{L}#\d]*\d+\b|\d[^\p{L}\d]+\d/u.test(cell);
  const label = /^\W*\p{L}[^:]{0,80}:/u.exec(line.slice(0, 100))?.[0] ?? '';
  if (label && !/\p{L}/u.test(line.slice(label.length))) return label;
  const cells = line.split(CELL_ENDS).filter((cell) => valuesOf(cell).length);
  return cells.every(isTitle) ? line : '';
}

const firstColumnCounts = (rows: Row[]) =>
  rows.length > 2 &&
  rows.every(({ values }, index) => values.length > 1 && Number(values[0]) === index + 1);
