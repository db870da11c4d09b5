import { html } from 'lit';
import { button } from '../../../ui/controls/buttons.js';
import { download } from '../../../ui/controls/export.js';
import { selectField } from '../../../ui/controls/fields.js';
import { downloadCsv } from '../../../ui/controls/spreadsheet.js';
import { filledIn, matched } from './fill-sheet.js';
import { gradeColumn, sheetIn, type LmsSheet } from './lms-sheet.js';
import { markCells, type Mark } from './marks.js';
import type { SheetFile } from '../../../stored/bots.js';

type SetSheet = (file?: SheetFile) => void;

/** Download marks, and what will happen to the LMS's sheet if there is one. */
export function marksView(marks: Mark[], file: SheetFile | undefined, setSheet: SetSheet) {
  const sheet = file && sheetIn(file.text);
  const areReady = marks.length > 0 && marks.every(({ feedback }) => feedback);
  const enabled = areReady && (!sheet || !!gradeColumn(sheet, file.column));
  const save = () => {
    if (sheet) download(file.name, 'text/csv', filledIn(marks, sheet, file.column));
    else void downloadCsv('pig-marks.csv', markCells(marks));
  };
  return html`<div class="row">
      ${button({ label: 'Download marks', look: enabled ? 'big primary' : 'big', enabled, act: save })}
    </div>
    ${sheet ? sheetReport(marks, sheet, file, setSheet) : html`<p class="soft">To fill in your LMS's own sheet, add Moodle's grading worksheet, or the gradebook export of Canvas or Blackboard.</p>`}`;
}

function sheetReport(marks: Mark[], sheet: LmsSheet, file: SheetFile, setSheet: SetSheet) {
  const { found, unmatched, absent } = matched(marks, sheet);
  const column = gradeColumn(sheet, file.column);
  const options = sheet.columns.map(({ at, title }): [string, string] => [String(at), title]);
  const names = (start: string, all: string[], look = '') =>
    all.length ? html`<p class=${look} .textContent=${`${start}: ${all.join('; ')}.`}></p>` : '';
  return html`<section class="sheet" aria-label="The LMS's sheet" aria-live="polite">
    <p
      .textContent=${`${sheet.lms}'s sheet, ${file.name}: ${found.length} of its ${sheet.people.length} people have a row here.`}
    ></p>
    ${
      options.length > 1
        ? selectField(
            'column',
            'The column for the grades',
            [['', 'Choose one'], ...options],
            String(column?.at ?? ''),
            (at) => setSheet({ ...file, column: Number(at) }),
          )
        : ''
    }
    ${names(
      'Not found in the sheet, so their marks will not be in it',
      unmatched.map(({ label }) => label),
      'problem',
    )}
    ${names(
      'No work was found, so their cells stay as they are',
      absent.map(({ name }) => name),
    )}
    <div class="row">
      ${button({ label: 'Remove the sheet', look: 'quiet', act: () => setSheet() })}
    </div>
  </section>`;
}
