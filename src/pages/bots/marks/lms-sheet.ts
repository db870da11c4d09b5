// Reads the sheet of grades that an LMS exports. Its headings may be in any language, so each kind is known by its shape.
import { tableIn } from '../../../ui/files/rows.js';

interface GradeColumn {
  at: number;
  title: string;
  /** The most points that it takes, as the sheet writes that. */
  outOf: string;
}

export interface LmsSheet {
  lms: 'Moodle' | 'Canvas' | 'Blackboard';
  delimiter: string;
  /** Every row, the headings included. */
  cells: string[][];
  people: { row: number; id: string; name: string }[];
  columns: GradeColumn[];
  feedbackAt?: number;
}

type Shape = Omit<LmsSheet, 'delimiter' | 'cells'>;

export const isSheetName = (name: string) => /\.(csv|tsv|xlsx?)$/i.test(name);

const FEEDBACK = /feedback|comment|coment|kommentar|评语|反馈|تعليق/i;
const POINTS = /^\d+[.,]\d+$/;

const peopleIn = (cells: string[][], read: (row: string[]) => { id?: string; name: string }) =>
  cells.flatMap((cellsOfRow, row) => {
    const { id, name } = read(cellsOfRow);
    return row && id ? { row, id, name: name.trim() } : [];
  });

/** Every row begins as `Participant 7`, and the grade comes just before the maximum grade. */
function moodle(cells: string[][]): Shape | undefined {
  const [headings] = cells;
  const people = peopleIn(cells, ([identifier, name = '']) => ({
    id: /^\D+?(\d+)$/.exec(identifier)?.[1],
    name,
  }));
  // A teacher may have added a row or two of totals.
  if (!people.length || people.length < cells.length - 3) return undefined;
  const first = cells[people[0].row];
  const isMaximum = (at: number) =>
    POINTS.test(first[at]) && people.every(({ row }) => cells[row][at] === first[at]);
  const at = [...headings.keys()].findIndex((at) => isMaximum(at + 1) && !isMaximum(at + 2));
  const last = headings.length - 1;
  return {
    lms: 'Moodle',
    people,
    columns: at < 0 ? [] : [{ at, title: headings[at], outOf: first[at + 1] }],
    feedbackAt: FEEDBACK.test(headings[last]) ? last : undefined,
  };
}

/** An assignment's heading ends in its number, and a row with no ID has the points possible. */
function canvas(cells: string[][]): Shape | undefined {
  const [headings] = cells;
  const idAt = headings.indexOf('ID');
  if (idAt < 0 || !headings.includes('SIS Login ID')) return undefined;
  const points = cells.find(([first]) => first.trim() === 'Points Possible');
  return {
    lms: 'Canvas',
    people: peopleIn(cells, (row) => ({ id: row[idAt], name: row.slice(0, idAt).join(', ') })),
    columns: headings.flatMap((title, at) =>
      / \(\d+\)$/.test(title) ? { at, title, outOf: points?.[at] || '100' } : [],
    ),
  };
}

/** A column's heading ends as `[Total Pts: 100 Score] |123`. A calculated one has "up to". */
function blackboard(cells: string[][]): Shape | undefined {
  const [headings] = cells;
  if (!headings.some((title) => /\] ?\|\d+$/.test(title))) return undefined;
  const idAt = headings.includes('Username') ? headings.indexOf('Username') : 2;
  const feedbackAt = headings.indexOf('Feedback to Learner');
  return {
    lms: 'Blackboard',
    people: peopleIn(cells, (row) => ({ id: row[idAt], name: `${row[1]} ${row[0]}` })),
    columns: headings.flatMap((heading, at) => {
      const [, title, outOf] = /^(.*) \[[^:\]]+: (\d[\d.,]*)[^\]]*\] ?\|\d+$/.exec(heading) ?? [];
      return title ? { at, title, outOf } : [];
    }),
    feedbackAt: feedbackAt < 0 ? undefined : feedbackAt,
  };
}

export function sheetIn(text: string): LmsSheet | undefined {
  const { delimiter, rows: cells } = tableIn(text);
  const shape =
    cells.length > 1 ? (canvas(cells) ?? blackboard(cells) ?? moodle(cells)) : undefined;
  return shape && { ...shape, delimiter, cells };
}

/** The column that the teacher chose, or else the only one that could be meant. A wrong guess would overwrite real grades. */
export function gradeColumn({ columns }: LmsSheet, chosen?: number): GradeColumn | undefined {
  const likely =
    columns.length > 1 ? columns.filter(({ title }) => /\b(pig|bots?)\b/i.test(title)) : columns;
  return columns.find(({ at }) => at === chosen) ?? (likely.length === 1 ? likely[0] : undefined);
}
