import { dsvFormat } from 'd3-dsv';
import type { Mark } from '../marks.js';
import { numberIn, type ChosenSheet } from './lms-sheet.js';

/** Moodle and Blackboard show a comment as HTML, and it may quote a student's own text. A spreadsheet must not take it for a formula. */
function cellOf(comment: string, { lms }: ChosenSheet): string {
  if (lms === 'Brightspace') return comment.replace(/^(?=[=+\-@])/, ' ');
  return comment
    .replace(/[&<]|^[=+\-@]/g, (mark) => `&#${mark.charCodeAt(0)};`)
    .replaceAll('\n', ' <br>');
}

/** An LMS may give a comment back with other tags and entities than it was sent with. */
export const essenceOf = (cell: string) =>
  cell.replace(/<\/?[a-z][^<>]*>|&#?\w+;|[^\p{L}\p{N}]/gu, '');

function commentCell({ student, feedback }: Mark, written: string, sheet: ChosenSheet): string {
  const { comment = '', sent = [] } = student.decided;
  const isOurs = !written.trim() || sent.includes(essenceOf(written));
  const ours = cellOf([comment, feedback].filter(Boolean).join('\n'), sheet);
  if (isOurs) return ours || written;
  // What the teacher wrote in the LMS stays whole. A comment that they typed here follows it.
  const added = cellOf(comment, sheet);
  return essenceOf(written).includes(essenceOf(added)) ? written : `${written} ${added}`;
}

/** The sheet with the marks in it and every other cell as it was, and what was put in each student's row. */
export function filledIn(marks: Mark[], sheet: ChosenSheet) {
  const { lms, commentsAt } = sheet;
  const { at, outOf } = sheet.column!;
  const decimalMark =
    /,\d\d?$/.test(outOf) || (lms === 'Moodle' && outOf.includes(',')) ? ',' : '.';
  const cells = sheet.cells.map((row) => [...row]);
  const sent = new Map<Mark, string[]>();
  for (const mark of marks.filter(({ student }) => student.person)) {
    const row = cells[mark.student.person!.row];
    const ours: string[] = [];
    if (mark.grade !== undefined && !mark.isTheSheets) {
      // A grade that the teacher gave in the LMS does not become ours by being the same.
      if (numberIn(row[at], sheet) !== mark.grade) ours.push(String(mark.grade));
      row[at] = mark.grade.toFixed(2).replace('.', decimalMark);
    }
    if (commentsAt !== undefined) {
      const written = row[commentsAt];
      row[commentsAt] = commentCell(mark, written, sheet);
      if (row[commentsAt] && !(written && row[commentsAt].startsWith(written)))
        ours.push(essenceOf(row[commentsAt]));
    }
    sent.set(mark, ours);
  }
  return { text: textOf(cells, sheet), sent };
}

function textOf(cells: string[][], { lms, delimiter }: ChosenSheet): string {
  // Canvas reads semicolons as a sign of decimal commas, and its parser refuses a byte order mark before a quote.
  if (lms === 'Canvas') return `${dsvFormat(delimiter === ';' ? ';' : ',').formatRows(cells)}\n`;
  if (lms !== 'Blackboard') return `\ufeff${dsvFormat(',').formatRows(cells)}\n`;
  // Blackboard needs every cell in quotes.
  const lineOf = (row: string[]) =>
    row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(delimiter === '\t' ? '\t' : ',');
  return `\ufeff${cells.map(lineOf).join('\r\n')}\r\n`;
}
