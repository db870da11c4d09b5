import { cellOf, choiceCell } from '../../elements/lab/index.js';
import { ACTIVITY_NAMES } from '../../stored/lab.js';
import { dataTable } from '../../ui/controls/data-table.js';
import type { Cell } from '../../ui/controls/spreadsheet.js';
import { isNearAnswer, type Marked, type MarkedPupil } from './marking.js';
import type { SummaryScene } from './scene.js';

const activitiesOf = (pupils: MarkedPupil[]) =>
  ACTIVITY_NAMES.filter((name) => pupils.some(({ report }) => report.activities[name]));

const rightIn = (work: Marked[]) => work.filter(({ chosen }) => chosen?.id === 'right').length;

/** Shows each pupil's last prediction in each activity, and whether they got its check question right. */
export function pupilTable({ words, lab }: SummaryScene, pupils: MarkedPupil[]) {
  const names = activitiesOf(pupils);
  const tick = (isRight?: boolean) =>
    ({ true: '✓', false: '✗', undefined: lab.unknown })[`${isRight}`];
  const brief = (one?: Marked) => {
    if (one?.last === undefined) return [lab.unknown, lab.unknown];
    const { control, last, chosen } = one;
    const prediction = 'choices' in control ? control.choices[last] : control.write(last);
    return [`${tick(isNearAnswer(one))} ${prediction}`, tick(chosen && chosen.id === 'right')];
  };
  const steps = [lab.lesson.steps.predict, lab.lesson.steps.check];
  return dataTable({
    label: words.pupils,
    hasNames: true,
    columns: [
      words.name,
      words.right,
      ...names.flatMap((name) => steps.map((step) => lab.of(lab[name].tab, step))),
    ],
    rows: pupils.map(({ name, work }) => [
      name,
      words.share(rightIn(work), work.length),
      ...names.flatMap((activity) => brief(work.find((one) => one.activity === activity))),
    ]),
  });
}

/** Gives every pupil's full answers as rows for a spreadsheet. */
export function pupilCells({ words, lab }: SummaryScene, pupils: MarkedPupil[]): Cell[][] {
  const { report } = lab.lesson;
  const columns: [string, (one: Marked) => Cell][] = [
    [report.question, ({ question }) => question],
    [words.first, ({ control, first }) => cellOf(control, first)],
    [words.last, ({ control, last }) => cellOf(control, last)],
    [lab.lesson.answer, ({ solved }) => choiceCell(lab, solved?.answerText)],
    [report.checkQuestion, ({ solved }) => solved?.check],
    [words.chose, ({ chosen }) => choiceCell(lab, chosen?.text)],
    [lab.lesson.right, ({ chosen }) => chosen && Number(chosen.id === 'right')],
    [words.sentence, ({ sentence }) => sentence],
  ];
  const names = activitiesOf(pupils);
  return [
    [
      words.name,
      words.right,
      ...names.flatMap((name) => columns.map(([title]) => lab.of(lab[name].tab, title))),
    ],
    ...pupils.map(({ name, work }) => [
      name,
      rightIn(work),
      ...names.flatMap((activity) => {
        const one = work.find((other) => other.activity === activity);
        return columns.map(([, cell]) => one && cell(one));
      }),
    ]),
  ];
}
