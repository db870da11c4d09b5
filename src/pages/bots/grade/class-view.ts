import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { button } from '../../../ui/controls/buttons.js';
import { selectField } from '../../../ui/controls/fields.js';
import { whyNoCode, workIn, type Mark } from './marks.js';
import { fileLabel, ownerMenu } from './questions.js';
import type { Student } from './roster.js';
import { chooseFile, leaveOut, setGrade, type GradeScene } from './scene.js';
import { fileId } from './work/files.js';

function noteOn(
  { student, issue, feedback, isWaitingForRun, isTheSheets, proposed }: Mark,
  { words: { grade }, book }: GradeScene,
): string {
  if (book.sheet && !student.person) return grade.notOnSheet;
  if (issue) return grade.waitsForYou;
  if (student.decided.grade !== undefined && !feedback)
    return proposed === undefined ? grade.yours : grade.yoursOver(proposed);
  if (!student.file) return grade.nothing;
  if (isTheSheets) return grade.theSheets;
  return isWaitingForRun ? grade.ready : (feedback ?? '');
}

function gradeField(scene: GradeScene, { student, grade }: Mark) {
  const { outOf, words } = scene;
  const onChange = ({ target }: Event) => {
    const field = target as HTMLInputElement;
    const text = field.value.trim();
    const typed = Number(text.replace(',', '.'));
    const isSound = typed >= 0 && typed <= outOf;
    field.setCustomValidity(isSound ? '' : words.grade.badGrade(outOf));
    if (field.reportValidity()) setGrade(scene, student, text ? typed : undefined);
  };
  // The value is not bound with `live`, as another student's mark may arrive while the teacher is typing.
  const shown = String(grade ?? '');
  const onBlur = ({ target }: Event) => {
    const field = target as HTMLInputElement;
    if (!field.value.trim()) field.value = shown;
  };
  return html`<input
    class="grade"
    inputmode="decimal"
    autocomplete="off"
    aria-label=${words.grade.gradeFor(student.label)}
    .value=${shown}
    @change=${onChange}
    @blur=${onBlur}
  />`;
}

function commentField({ book, words }: GradeScene, student: Student) {
  const onInput = ({ target }: Event) =>
    book.decide(student, {
      comment: (target as HTMLTextAreaElement).value || undefined,
      // A comment must not settle a question about a grade that was given earlier.
      seen: student.decided.grade === undefined ? workIn(student) : student.decided.seen,
    });
  return html`<textarea
    rows="1"
    aria-label=${words.grade.commentFor(student.label)}
    .value=${live(student.decided.comment ?? '')}
    @input=${onInput}
  ></textarea>`;
}

function details(scene: GradeScene, student: Student) {
  const { book, words } = scene;
  const { file, files, submissions } = student;
  const rename = ({ target }: Event) =>
    book.decide(student, { name: (target as HTMLInputElement).value.trim() || undefined });
  function setApart(): void {
    const from = submissions.find((one) => one.files.includes(file!))!;
    const change =
      from.files.length > 1
        ? { apart: [...(student.decided.apart ?? []), fileId(file!)] }
        : { joins: from.id };
    book.decideAbout([[from.id, change]]);
  }
  const others = book.roster.students.filter((one) => one !== student);
  return html`<div class="details">
    <div class="row ends">
      <label class="field"
        ><span .textContent=${words.grade.name}></span
        ><input .value=${student.name} @change=${rename}
      /></label>
      ${
        files.length > 1
          ? selectField(
              'file',
              words.grade.fileToMark,
              files.map((one) => [fileId(one), fileLabel(one, student, scene)]),
              fileId(file!),
              (id) => chooseFile(scene, student, id),
            )
          : ''
      }
      ${file && others.length ? ownerMenu(scene, student, words.grade.sameAs, others) : ''}
      ${files.length > 1 || (file && student.person) ? button({ label: words.grade.setApart, act: setApart }) : ''}
      ${submissions.length ? button({ label: words.ask.leaveOut, act: () => leaveOut(scene, student) }) : ''}
    </div>
    ${file ? html`<pre tabindex="0" role="group" dir="ltr" aria-label=${words.grade.codeOf(student.label)} .textContent=${file.code || whyNoCode(file, words)}></pre>` : ''}
  </div>`;
}

/** A row for each student. It is a list, so that each row can wrap on a phone. */
export function classView(scene: GradeScene) {
  const { marks, book, words, outOf, opened } = scene;
  const row = (mark: Mark) => {
    const { student } = mark;
    const isOpen = student.id === opened;
    return html`<li class=${mark.issue ? 'student asks' : 'student'}>
      <button
        class="who"
        aria-expanded=${isOpen}
        aria-label=${student.label}
        @click=${() => scene.open(isOpen ? undefined : student.id)}
      >
        <bdi translate="no" .textContent=${student.label}></bdi>
        <small
          translate="no"
          .textContent=${student.file ? fileLabel(student.file, student, scene) : ''}
        ></small>
      </button>
      ${gradeField(scene, mark)}
      <p .textContent=${noteOn(mark, scene)}></p>
      ${commentField(scene, student)} ${isOpen ? details(scene, student) : ''}
    </li>`;
  };
  const putBack = ({ id, name }: { id: string; name: string }) =>
    button({
      label: words.grade.putBack(name),
      look: 'quiet',
      act: () => book.decideAbout([[id, { isLeftOut: undefined }]]),
    });
  return html`<div class="student headings" aria-hidden="true">
      ${[words.grade.student, words.grade.outOf(outOf), words.grade.feedback, words.grade.comment].map((text) => html`<b .textContent=${text}></b>`)}
    </div>
    <ul class="students" aria-label=${words.grade.students}>
      ${repeat(marks, ({ student }) => student.id, row)}
    </ul>
    <div class="row">${book.roster.leftOut.map(putBack)}</div>`;
}
