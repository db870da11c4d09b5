import { chartEnglish } from '../../ui/charts/words.js';
import type { Format } from '../../core/language/format.js';
import { numbersFor, withNumbers, type WithNumbers } from '../../core/language/numbers.js';
import { Phrasebook } from '../../core/language/phrasebook.js';
import { lessonEnglish } from './lesson/words.js';
import { youngEnglish } from './young/words.js';

export type Phrases = ReturnType<typeof english>;
export type Words = WithNumbers<Phrases>;

/** Every phrase of the lab. Each lab.ts in locales/ has the same shape. */
export const english = (format: Format) => {
  const { number, counted } = numbersFor(format.tag);
  const rollsOf = (many: number) => counted(many, { one: '# roll', other: '# rolls' });
  return {
    ...chartEnglish(format),
    own: {
      series: 'Your rolls',
      open: 'Use your own rolls',
      label: 'Type or paste real rolls, in the order they came.',
      pairs: 'Each two numbers are one roll.',
      coin: 'Use 1 for heads and 0 for tails.',
      use: 'Count these rolls',
      useMarked: 'Count the marked cells',
      show: 'Show your rolls',
      look: 'Check the table. Tick the rows and columns that hold rolls, then count them.',
      askClear: (rolls: number) => `Clear the ${rollsOf(rolls)} that you counted?`,
      tickColumns: 'Which columns hold the rolls? Tick them.',
      total: (rolls: number) => `That makes ${rollsOf(rolls)}.`,
      undo: 'Undo',
      oneRun: 'One run of rolls is',
      runs: { row: 'Each row', column: 'Each column', all: 'The whole table, row by row' },
      isTally: 'This is a tally: each face, and how often it came up',
      read: (rolls: number) => `Read ${rollsOf(rolls)}.`,
      added: 'They were added to your earlier rolls.',
      noOrder: 'A tally has no order, so it counts only in the chart of faces.',
      empty: 'There are no rolls here yet. Type some, such as 4 2 6 1 3.',
      tooMany: (limit: number) => `That is more than ${number(limit)} rolls. Paste fewer.`,
      unpaired: (dice: number) =>
        `Each roll has two dice, but there are ${number(dice)} numbers. One is missing or extra.`,
      badTally: 'A tally needs the faces in one row or column, and their counts beside them.',
      notAFace: (value: string, row: number, place: number, faces: number[]) =>
        `"${value}" (row ${number(row)}, value ${number(place)}) is not a face. ` +
        `The faces are ${faces.join(', ')}, with a space or comma between rolls.`,
      table: 'The pasted table',
      row: (row: number) => `Row ${number(row)}`,
      column: (column: number) => `Column ${number(column)}`,
      more: 'The rest of the table is not shown.',
    },

    young: youngEnglish(format.tag),
    lesson: lessonEnglish(format.tag),
  };
};

export const wordsFor = withNumbers(new Phrasebook('lab', english));
