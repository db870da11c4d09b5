// First guesses at what in a pasted sheet is no pupil. The teacher sees each one, and can tick it back.
import { plainCell } from './name-headings.js';

/** What a gradebook puts where a name would be, in English and the six other languages. */
const LABEL = new RegExp(
  '^(?:(?:due )?date|(?:max(?:imum)? )?(?:points|marks|score)(?: possible)?|test student|student,? test|' +
    '(?:class |overall )?(?:average|mean|median)|(?:grand )?totals?\\b.*|sum|count|present|absent|attendance|' +
    'fecha|puntos|media|promedio|presentes?|ausentes?|moyenne|presents|absents?|datum|punkte|summe|gesamt|' +
    'durchschnitt|anwesend|abwesend|data|pontos|日期|总计|合计|平均分?|出勤|التاريخ|المجموع|المتوسط|الحضور)(?: \\d+)?$',
);

const STAFF_ROLE =
  /^(?:(?:non-editing |co-|class |head |student )?teacher|staff|(?:teaching )?assistant|ta|instructor|manager|profesora?|professora?|professeur|enseignante?|lehrer(?:in)?|lehrkraft|trainer\/in|教师|老师|معلمة?)$/;
const STAFF_TITLE = /^(?:mr|mrs|ms|miss|mx|dr|prof|sra?|mme|herr|frau) \S/;

/** Whether a row is a gradebook's own, or a member of staff. `nameColumns` are where its name would be. */
export function isNoPupil(row: string[], nameColumns: number[]): boolean {
  const cells = row.map(plainCell);
  const parts = nameColumns.map((column) => cells[column]).filter(Boolean);
  const name = parts.join(' ');
  return (
    LABEL.test(name) ||
    // A sheet's last row has its label in any column, and a count where a name would be.
    (/^\d+$/.test(name) && cells.some((cell) => LABEL.test(cell))) ||
    (!name && nameColumns.length > 0) ||
    STAFF_TITLE.test(name) ||
    cells.some((cell, column) => !nameColumns.includes(column) && STAFF_ROLE.test(cell))
  );
}

/** A class has a few namesakes and long names. A copied page repeats itself, and prose has long lines. */
export function looksLikeNames(names: string[]): boolean {
  const repeats = names.length - new Set(names).size;
  const isRepetitive = names.length >= 12 && repeats > names.length / 4 && new Set(names).size > 8;
  const sentences = names.filter((name) => name.length > 80 || name.split(' ').length > 7);
  return !isRepetitive && sentences.length <= names.length / 4;
}
