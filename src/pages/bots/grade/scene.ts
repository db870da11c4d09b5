import type { Words } from '../words.js';
import type { Gradebook } from './gradebook.js';
import { gradeOnSheet, workIn, type Mark } from './marks.js';
import type { Student } from './roster.js';
import { numberIn } from './sheet/lms-sheet.js';
import { fileId } from './work/files.js';

/** What every part of the Grade tab draws from. */
export interface GradeScene {
  book: Gradebook;
  marks: Mark[];
  outOf: number;
  words: Words;
  /** The id of the student whose code is on show. */
  opened?: string;
  /** `control` selects what gets the focus in that row. */
  open(id?: string, control?: string): void;
}

/** Says what is to become of the grade that the sheet has for a student, as it now is. */
export function aboutSheetGrade({ book: { sheet } }: GradeScene, student: Student, stays: boolean) {
  const written = gradeOnSheet(student, sheet);
  return {
    sheetGrade: written
      ? { grade: String(numberIn(written, sheet!) ?? written), stays }
      : undefined,
  };
}

/** A grade that is typed over the sheet's replaces it. With none, the page's own comes back. */
export function setGrade(scene: GradeScene, student: Student, grade?: number): void {
  const { book, outOf } = scene;
  if (grade === undefined) book.decide(student, { grade, sheetGrade: undefined });
  else
    book.decide(student, {
      grade: (100 * grade) / outOf,
      seen: workIn(student),
      ...aboutSheetGrade(scene, student, false),
    });
}

export function chooseFile({ book }: GradeScene, student: Student, id: string): void {
  book.decide(student, { file: { id, among: student.bots.map(fileId) } });
}

/** Puts all of a row's work into another row, which gets both comments. */
export function join({ book }: GradeScene, student: Student, into: Student): void {
  const comment =
    [into, student].flatMap(({ decided }) => decided.comment ?? []).join('\n') || undefined;
  book.decideAbout(student.submissions.map(({ id }) => [id, { joins: into.id, name: undefined }]));
  const joined = book.roster.students.find(({ id }) => id === into.id);
  if (joined && comment) book.decide(joined, { comment });
}

export function leaveOut({ book }: GradeScene, { submissions }: Student): void {
  book.decideAbout(submissions.map(({ id }) => [id, { isLeftOut: true }]));
}
