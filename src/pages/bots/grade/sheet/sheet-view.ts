import { html } from 'lit';
import { button } from '../../../../ui/controls/buttons.js';
import { selectField, type Option } from '../../../../ui/controls/fields.js';
import type { GradeScene } from '../scene.js';

/** Says which sheet is kept and which of its columns were taken, and lets the teacher pick others. */
export function sheetView({ book, words: { sheet: words } }: GradeScene) {
  const { sheet, sheetFile } = book;
  if (!sheet) return html`<p class="soft" .textContent=${words.invite}></p>`;
  const grades = sheet.columns.map(({ at, title }): Option => [String(at), title]);
  const comments = sheet.commentColumns.map((at): Option => [String(at), sheet.cells[0][at]]);
  return html`<section class="sheet" aria-label=${words.title}>
    <p .textContent=${words.kept(sheet.lms, sheetFile!.name, sheet.people.length)}></p>
    <div class="row ends">
      ${selectField('column', words.grades, sheet.column ? grades : [['', words.chooseOne], ...grades], String(sheet.column?.at ?? ''), (at) => book.changeSheet({ column: Number(at) }))}
      ${comments.length ? selectField('comments', words.comments, [...comments, ['-1', words.none]], String(sheet.commentsAt ?? -1), (at) => book.changeSheet({ commentColumn: Number(at) })) : ''}
      ${button({ label: words.remove, look: 'quiet', act: () => book.removeSheet() })}
    </div>
    ${sheet.commentsAt === undefined ? html`<p .textContent=${words.noComments}></p>` : ''}
  </section>`;
}
