import { html } from 'lit';
import { withPlainDigits } from '../../../core/settings/readers.js';
import type { Cell } from '../../../ui/controls/spreadsheet.js';
import type { Settings } from '../settings.js';
import type { Words } from '../words.js';
import { pose } from './pose.js';
import type { Control } from './question.js';
import { reportOf, type Report } from './report.js';
import type { SavedReport } from '../../../stored/lab.js';

/** Each question, with what the pupil said and what was right. */
export function reportPage({ lesson, ...words }: Words, { activities }: Report) {
  const right = activities.filter(({ check }) => check === 'right').length;
  const pair = (label: string, value: string | null) =>
    html`<div>
      <dt .textContent=${label}></dt>
      <dd dir="auto" .textContent=${value ?? lesson.report.notYet}></dd>
    </div>`;
  const asked = (text: string | null) =>
    text ? html`<p class="asked" dir="auto" .textContent=${text}></p>` : '';
  const section = (one: Report['activities'][number]) => {
    const { firstPrediction, prediction, chosen, correct, check } = one;
    const mark = check && `${check === 'right' ? '✓' : '✗'} ${lesson[check]}`;
    return html`<section>
      <h3 .textContent=${words[one.name].tab}></h3>
      <div>
        ${asked(one.question)}
        <dl>
          ${firstPrediction && firstPrediction !== prediction ? pair(lesson.report.first, firstPrediction) : ''}
          ${pair(lesson.prediction, prediction)} ${pair(lesson.answer, one.answer)}
        </dl>
        ${asked(one.checkQuestion)}
        <dl>
          ${chosen ? pair(lesson.report.chosen, chosen) : ''}
          ${correct && correct !== chosen ? pair(lesson.report.correct, correct) : ''}
          ${pair(lesson.steps.check, mark)}
        </dl>
        <dl>${pair(lesson.report.sentence, one.conclusion)}</dl>
      </div>
    </section>`;
  };
  return html`<p
      part="status"
      aria-live="polite"
      .textContent=${lesson.report.score(right, activities.length)}
    ></p>
    ${activities.map(section)}`;
}

/** A prediction for a spreadsheet: a number, a share as a fraction of 1, or the choice. */
export function cellOf(control: Control, value?: number): Cell {
  if (value === undefined) return undefined;
  if ('choices' in control) return control.choices[value];
  return control.isPercentage ? value / 100 : value;
}

/** A choice that is only a number is written as one. */
export function choiceCell({ number }: Words, text?: string | null): Cell {
  const [thousands, point] = [number(10_000), number(0.5)].map(
    (sample) => /\P{Nd}/u.exec(sample)?.[0] ?? '',
  );
  const digits = withPlainDigits(text ?? '')
    .replaceAll(thousands, '')
    .replace(point, '.');
  const [, value, percent] = /^([\d.]+)[\s\p{Cf}]*([%٪])?\p{Cf}*$/u.exec(digits) ?? [];
  return value ? Number(value) / (percent ? 100 : 1) : (text ?? undefined);
}

/** The report as rows of a spreadsheet. New columns go last, as teachers' sheets rely on the order. */
export function reportCells(words: Words, saved: SavedReport, settings: Settings): Cell[][] {
  const { lesson } = words;
  const { report } = lesson;
  const rows = reportOf(saved, settings).activities.map((one) => {
    const {
      variation = saved.variation,
      prediction,
      first = prediction,
    } = saved.entries[one.name] ?? {};
    const { control } = pose(settings, one.name, variation).ask(words);
    return [
      saved.name,
      words[one.name].tab,
      cellOf(control, prediction?.value),
      choiceCell(words, one.answer),
      one.check ? lesson[one.check] : undefined,
      one.conclusion ?? undefined,
      one.question ?? undefined,
      one.firstPrediction ? cellOf(control, first?.value) : undefined,
      one.checkQuestion ?? undefined,
      choiceCell(words, one.chosen),
      choiceCell(words, one.correct),
    ];
  });
  const headings = [
    report.name,
    report.activity,
    lesson.prediction,
    lesson.answer,
    lesson.steps.check,
    report.sentence,
  ];
  return [
    [
      ...headings,
      report.question,
      report.first,
      report.checkQuestion,
      report.chosen,
      report.correct,
    ],
    ...rows,
  ];
}
