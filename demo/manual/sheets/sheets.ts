// The pupils' sheets of the teacher's pack, as HTML in each language. They need a die and no computer.
import { DEFAULT_RULES } from '../../../src/core/engine/rules.js';
import { ownNameOf } from '../../../src/core/language/format.js';
import {
  wordsFor as labWordsFor,
  type Words as LabWords,
} from '../../../src/elements/lab/index.js';
import { PIPS } from '../../../src/ui/controls/dice.js';
import { BOTS, LESSON, YOUNG } from './questions.js';
import { phrasebook } from './words.js';

import.meta.glob(['./locales/*.ts', '../../../src/locales/*/lab.ts'], { eager: true });

type Words = ReturnType<typeof phrasebook.wordsFor>;

/** A heading, with what comes under it. */
type Task = [heading: string, ...content: string[]];

const { faces } = DEFAULT_RULES;

function die(face: number): string {
  const pips = [...PIPS[face]]
    .map(Number)
    .map((cell) => `M${6 + 6 * (cell % 3)} ${6 + 6 * Math.floor(cell / 3)}h0`);
  return `<svg viewBox="0 0 24 24" role="img" aria-label="${face}"><rect x="1" y="1" width="22" height="22" rx="5"/><path stroke-width="4" d="${pips.join('')}"/></svg>`;
}

const text = (sentence: string) => `<p>${sentence}</p>`;
/** A question with a line to write on. */
const blank = (question = '') => `<p class="blank">${question}</p>`;
const boxes = (count: number) => '<td></td>'.repeat(count);
const headings = (...cells: string[]) =>
  cells.map((cell) => (cell ? `<th scope="col">${cell}</th>` : '<td></td>')).join('');
const labelled = (label: string, count: number) => `<th scope="row">${label}</th>${boxes(count)}`;
const table = (rows: string[], look = '') =>
  `<div class="table" tabindex="0"><table class="${look}">${rows.map((row) => `<tr>${row}</tr>`).join('')}</table></div>`;

function lessonTasks({ lesson, turnTotal, howManyNothing, nextTime, n }: Words): Task[] {
  const { run, rolls, totals, turns, holdAt, position } = LESSON;
  const dice = faces.map(die);
  return [
    [
      lesson.due,
      blank(lesson.afterRun(run)),
      text(lesson.roll(rolls)),
      table([boxes(rolls / 2), boxes(rolls / 2)]),
      table(
        [
          headings('', ...dice),
          ...[lesson.counted, lesson.expected].map((label) => labelled(label, 6)),
        ],
        'worded',
      ),
    ],
    [
      lesson.worth,
      text(lesson.change),
      table(
        [
          headings(turnTotal, ...dice, lesson.mean),
          ...totals.map((total) => labelled(n(total), 7)),
        ],
        'worded',
      ),
      blank(lesson.stopsPaying),
    ],
    [
      lesson.turns,
      text(lesson.play(turns, holdAt)),
      table([boxes(turns)]),
      blank(howManyNothing),
      blank(lesson.yourMean),
    ],
    [
      lesson.winning,
      text(lesson.position(position.score, position.opponentScore, position.turnTotal)),
      blank(),
      blank(nextTime),
    ],
  ];
}

function youngTasks({ young, howManyNothing, nextTime }: Words, lab: LabWords): Task[] {
  const { events, rolls, total, turns, stopAfter } = YOUNG;
  const chances = Object.values(lab.young.chances);
  const rows = events.map(([kind, face]) => labelled(young[kind](face), chances.length));
  return [
    [young.howLikely, table([headings(young.iRoll, ...chances), ...rows], 'worded')],
    [
      young.colour(rolls),
      table(faces.map((face) => labelled(die(face), rolls / 2))),
      blank(young.compare),
    ],
    [young.pile(total), table([headings(...faces.map(die)), boxes(faces.length)])],
    [young.play(turns, stopAfter), table([boxes(turns)]), blank(howManyNothing), blank(nextTime)],
  ];
}

function botTasks({ bots, turnTotal, n }: Words): Task[] {
  const { holdAt, danger, positions, games, target, low, high } = BOTS;
  const rows = positions.map(
    (one) =>
      Object.values(one)
        .map((value) => `<td>${n(value)}</td>`)
        .join('') + boxes(2),
  );
  return [
    [
      bots.follow,
      text(bots.twoBots(holdAt, danger)),
      table([headings(bots.score, bots.opponent, turnTotal, 'A', 'B'), ...rows], 'worded'),
    ],
    [
      bots.test,
      text(bots.play(games, target, low, high)),
      table([boxes(games)]),
      blank(bots.enough),
      blank(),
    ],
    [bots.own, text(bots.everyPosition), blank().repeat(7)],
  ];
}

const TASKS = { lesson: lessonTasks, young: youngTasks, bots: botTasks };
type SheetName = keyof typeof TASKS;

const fileOf = (name: SheetName, tag: string) => `sheet-${name}-${tag}.html`;

function sheet(name: SheetName, tag: string): string {
  const [words, lab] = [phrasebook.wordsFor(tag), labWordsFor(tag)];
  const links = phrasebook.loadedTags.map(
    (one) =>
      `<a lang="${one}" href="${fileOf(name, one)}"${one === tag ? ' aria-current="page"' : ''}>${ownNameOf(one)}</a>`,
  );
  const tasks = TASKS[name](words, lab).map(
    ([heading, ...content], at) => `<h2>${words.n(at + 1)}. ${heading}</h2>${content.join('')}`,
  );
  return `<nav class="languages" aria-label="Language" data-pagefind-ignore>${links.join('')}</nav>
<div class="sheet" lang="${tag}" dir="${lab.rtl ? 'rtl' : 'ltr'}">
<h1>${words[name].title}</h1>${blank(words.name)}${text(words.rules)}${tasks.join('')}
</div>`;
}

/** Each sheet's file name and content. */
export const allSheets = () =>
  (Object.keys(TASKS) as SheetName[]).flatMap((name) =>
    phrasebook.loadedTags.map((tag) => [fileOf(name, tag), sheet(name, tag)]),
  );
