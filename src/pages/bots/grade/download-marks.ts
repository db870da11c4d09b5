import { download } from '../../../ui/controls/export.js';
import { downloadCsv, type Cell } from '../../../ui/controls/spreadsheet.js';
import type { Decision } from '../../../stored/bots.js';
import type { GradeScene } from './scene.js';
import { filledIn } from './sheet/fill-sheet.js';

/** This many of the cells that were sent for a student are remembered. */
const MOST_SENT = 20;

/** The marks as a spreadsheet, for a teacher who has no sheet from an LMS. */
const cellsOf = ({ marks }: GradeScene): Cell[][] => [
  ['Identifier', 'Name', 'Grade', 'Feedback', 'File'],
  ...marks.map(({ student: { submissions, name, label, file, decided }, grade, feedback }) => {
    const { lmsId } = submissions[0];
    const identifier = /^[1-9]\d{0,14}$/.test(lmsId ?? '') ? Number(lmsId) : (lmsId ?? label);
    return [
      identifier,
      name,
      grade,
      [decided.comment, feedback].filter(Boolean).join(' '),
      file?.path,
    ];
  }),
];

export function downloadMarks(scene: GradeScene): void {
  const { book, marks } = scene;
  const { sheet, sheetFile } = book;
  if (!sheet) return void downloadCsv('pig-marks.csv', cellsOf(scene));
  const { text, sent } = filledIn(marks, sheet);
  download(sheetFile!.name.replace(/\.\w+$/, '.csv'), 'text/csv', text);
  book.decideAbout(
    [...sent].map(([{ student }, cells]): [string, Decision] => [
      student.ids[0],
      { sent: [...new Set([...(student.decided.sent ?? []), ...cells])].slice(-MOST_SENT) },
    ]),
  );
  // Once this file has been imported, the LMS has grades that the kept sheet lacks.
  if (!book.isSheetOld) book.changeSheet({ freshUntil: Date.now() });
}
