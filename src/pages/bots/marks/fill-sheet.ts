import { group } from 'd3-array';
import { wordsIn, compareNames } from '../../../core/people/names.js';
import { gradeColumn, type LmsSheet } from './lms-sheet.js';
import type { Mark } from './marks.js';

type Person = LmsSheet['people'][number];

/** The rows of the sheet that a mark belongs in: one student's, a whole team's, or none. */
function rowsFor(
  { student: { name, student = name, lmsId } }: Mark,
  { lms, people, cells }: LmsSheet,
): Person[] {
  const byId = people.filter(({ id }) => id.toLowerCase() === lmsId?.toLowerCase());
  if (lms !== 'Moodle' && lmsId) return byId;
  // In Moodle a team's folder has the team's number, which may be some participant's too.
  const own = byId.filter(({ row }) =>
    wordsIn(cells[row].slice(0, 2).join(' ')).some((word) => wordsIn(student).includes(word)),
  );
  if (own.length) return own;
  const team =
    lms === 'Moodle' ? people.filter(({ row }) => cells[row].slice(2).includes(student)) : [];
  if (team.length) return team;
  // With no identifier, or after the teacher has renamed the row, a name will do if only one person has it.
  const named =
    !lmsId || name !== student
      ? people.filter((one) => compareNames(one.name, name) === 'same' || one.id === name)
      : [];
  return named.length === 1 ? named : [];
}

/** Which mark goes in which row. Two marks for one row are both left out, as either could be wrong. */
export function matched(marks: Mark[], sheet: LmsSheet) {
  const pairs = marks.flatMap((mark) => rowsFor(mark, sheet).map((person) => ({ mark, person })));
  const found = [...group(pairs, ({ person }) => person).values()]
    .filter(({ length }) => length === 1)
    .flat();
  return {
    found,
    unmatched: marks.filter((mark) => !found.some((pair) => pair.mark === mark)),
    absent: sheet.people.filter((person) => !pairs.some((pair) => pair.person === person)),
  };
}

/** The sheet with the grades in it, scaled to its column, and every other cell as it was. */
export function filledIn(marks: Mark[], sheet: LmsSheet, chosen?: number): string {
  const { at, outOf } = gradeColumn(sheet, chosen)!;
  const { delimiter, feedbackAt } = sheet;
  const decimalMark = /,\d\d?$/.test(outOf) ? ',' : '.';
  const most = Number(outOf.replace(/[.,](?=\d{3})/g, '').replace(',', '.'));
  const cells = sheet.cells.map((row) => [...row]);
  for (const { mark, person } of matched(marks, sheet).found) {
    if (mark.grade !== undefined)
      cells[person.row][at] = ((mark.grade * most) / 100).toFixed(2).replace('.', decimalMark);
    // What the teacher has written to a student stays. Only an earlier line of this page's is replaced.
    const written = feedbackAt === undefined ? '' : (cells[person.row][feedbackAt] ?? '');
    if (feedbackAt !== undefined && /^(<p>)?(Goals met: |Not scored\. |$)/.test(written))
      // Moodle and Blackboard show feedback as HTML, and it may quote the student's own error message.
      cells[person.row][feedbackAt] = mark
        .feedback!.replaceAll('&', '&amp;')
        .replaceAll('<', '&lt;');
  }
  // Blackboard needs every cell of a CSV in quotes, and the others allow it.
  const quoted = (cell = '') => `"${cell.replaceAll('"', '""')}"`;
  return `\ufeff${cells.map((row) => (row.some(Boolean) ? Array.from(row, (cell) => quoted(cell)).join(delimiter) : '')).join('\r\n')}\r\n`;
}
