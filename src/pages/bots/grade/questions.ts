// Puts everything that the page will not guess into words, for Needs you.
import { sort } from 'd3-array';
import { html } from 'lit';
import { compareNames, likenessOf } from '../../../core/people/names.js';
import type { HandedIn } from '../../../stored/bots.js';
import { button } from '../../../ui/controls/buttons.js';
import type { OpenQuestion } from '../../../ui/controls/needs-you.js';
import { isAnyones } from '../../owners.js';
import { workIn, type Mark } from './marks.js';
import { nameParts, patternsIn, type NamePattern } from './name-patterns.js';
import type { Student } from './roster.js';
import { aboutSheetGrade, chooseFile, join, leaveOut, setGrade, type GradeScene } from './scene.js';
import { fileId } from './work/files.js';

type Asked = Omit<OpenQuestion, 'id'>;

/** A file's name, with as much of its path as tells it from the student's other files. */
export function fileLabel(file: HandedIn, { files }: Student, { words }: GradeScene): string {
  const short = ({ path }: HandedIn) => path?.split('/').at(-1) ?? words.grade.pasted;
  const namesakes = files.filter((other) => short(other) === short(file));
  if (namesakes.length < 2) return short(file);
  if (file.path && namesakes.filter(({ path }) => path === file.path).length < 2) return file.path;
  return (file === namesakes[0] ? words.grade.newer : words.grade.older)(short(file));
}

/** Arrow keys change a menu's value, so the rows are joined only by the button beside it. */
export function ownerMenu(scene: GradeScene, student: Student, label: string, others: Student[]) {
  const joinChosen = ({ currentTarget }: Event) => {
    const { value } = (currentTarget as Element).parentElement!.querySelector('select')!;
    const into = others.find(({ id }) => id === value);
    if (into) join(scene, student, into);
  };
  return html`<div class="row ends owner">
    <label class="field"
      ><span .textContent=${label}></span>
      <select aria-label=${label}>
        <option></option>
        ${others.map((one) => html`<option value=${one.id} .textContent=${one.label}></option>`)}
      </select>
    </label>
    ${button({ label: scene.words.ask.join, act: joinChosen })}
  </div>`;
}

function ownerQuestion(scene: GradeScene, student: Student): Asked {
  const {
    words: { ask },
    book,
  } = scene;
  const others = book.roster.students.filter((one) => (book.sheet ? one.person : one !== student));
  const alike = others.filter(({ name }) => compareNames(name, student.name) !== 'different');
  const likely = sort(
    alike,
    ({ name }) => -likenessOf(name, student.name),
    ({ files }) => files.length,
  ).slice(0, 3);
  return {
    text: ask.whose(
      student.submissions[0].from === 'file'
        ? (student.files[0]?.path ?? student.label)
        : student.label,
    ),
    answers: [
      ...likely.map((one, at) => ({
        label: one.label,
        isLikely: !at,
        act: () => join(scene, student, one),
      })),
      {
        label: ask.leaveOut,
        isLikely: !likely.length && !student.bots.length,
        act: () => leaveOut(scene, student),
      },
    ],
    other: ownerMenu(scene, student, ask.someoneElse, others),
  };
}

function markQuestion(scene: GradeScene, { student, issue, grade }: Mark): Asked {
  const { book, words } = scene;
  const { ask } = words;
  const { label } = student;
  const read = { label: ask.read, act: () => scene.open(student.id) };
  switch (issue!.kind) {
    case 'twoBots':
      return {
        text: (student.decided.file ? ask.newBot : ask.twoBots)(label),
        answers: [
          ...student.bots.slice(0, 4).map((bot, at) => ({
            label: fileLabel(bot, student, scene),
            isLikely: !at,
            act: () => chooseFile(scene, student, fileId(bot)),
          })),
          read,
        ],
      };
    case 'changed':
      return {
        text:
          student.decided.grade === undefined
            ? ask.changedComment(label)
            : ask.changed(label, grade ?? 0),
        answers: [
          {
            label: ask.markAgain,
            isLikely: true,
            act: () => book.decide(student, { grade: undefined, seen: workIn(student) }),
          },
          ...(student.decided.comment
            ? [{ label: ask.dropComment, act: () => book.decide(student, { comment: undefined }) }]
            : []),
          ...(student.decided.grade === undefined
            ? []
            : [
                { label: ask.keepMine, act: () => book.decide(student, { seen: workIn(student) }) },
              ]),
        ],
      };
    case 'unjudged':
      return {
        text: ask.unjudged(label, issue!.why),
        answers: [
          { label: ask.gradeByHand, isLikely: true, act: () => scene.open(student.id, '.grade') },
          { label: ask.giveZero, act: () => setGrade(scene, student, 0) },
        ],
      };
    case 'closeCall': {
      const call = (isMet: boolean) => () =>
        book.decide(student, { closeCall: { file: fileId(student.file!), isMet } });
      return {
        text: ask.closeCall(label, issue!.goal.atLeast, words.rival(issue!.goal.name)),
        answers: [
          { label: ask.countIt, isLikely: true, act: call(true) },
          { label: ask.doNotCount, act: call(false) },
        ],
      };
    }
    case 'onSheet': {
      const settle = (stays: boolean) => () =>
        book.decide(student, aboutSheetGrade(scene, student, stays));
      return {
        text: ask.onSheet(label, issue!.written, issue!.ours),
        answers: [
          { label: ask.keep(issue!.written), isLikely: true, act: settle(true) },
          { label: ask.use(issue!.ours), act: settle(false) },
        ],
      };
    }
  }
}

function patternQuestion(
  { book, words: { ask } }: GradeScene,
  { key, submissions, choices }: NamePattern,
): OpenQuestion {
  const [example] = submissions;
  const answer = (label: string, part: number) => ({
    label,
    isLikely: part === choices[0],
    act: () => book.setNamePart(key, part),
  });
  return {
    id: key,
    text: ask.whichPart(submissions.length, example.name),
    answers: [
      ...choices.map((at) => answer(nameParts(example)[at], at)),
      answer(ask.wholeName, -1),
    ],
  };
}

export function openQuestions(scene: GradeScene): OpenQuestion[] {
  const {
    book,
    marks,
    words: { ask },
  } = scene;
  const patterns = patternsIn(book.submissions).filter(({ key }) => !(key in book.nameParts));
  const awaitingPattern = new Set(
    patterns.flatMap(({ submissions }) => submissions.map(({ id }) => id)),
  );
  const hasNoOwner = ({ person, name, bots }: Student) =>
    book.sheet ? !person : isAnyones(name) && !bots.length;
  const ofStudents = marks.flatMap((mark) => {
    const { student, issue } = mark;
    if (hasNoOwner(student))
      return awaitingPattern.has(student.id)
        ? []
        : { id: `owner ${student.id}`, ...ownerQuestion(scene, student) };
    return issue ? { id: `${issue.kind} ${student.id}`, ...markQuestion(scene, mark) } : [];
  });
  const oldSheet = {
    id: 'sheet',
    text: ask.oldSheet,
    answers: [{ label: ask.useOldSheet, act: () => book.changeSheet({ freshUntil: Date.now() }) }],
  };
  return [
    ...(book.isSheetOld ? [oldSheet] : []),
    ...patterns.map((one) => patternQuestion(scene, one)),
    ...ofStudents,
  ];
}
