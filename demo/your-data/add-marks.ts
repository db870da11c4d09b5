// The bot page holds one assignment, whose work, decisions and sheet must not mix with another's.
import type { Format, Store } from '../../src/core/state/store.js';
import {
  hasClass,
  isSameAssignment,
  joinedMarks,
  type Marks,
} from '../../src/pages/bots/grade/join-marks.js';
import { withFilesOf } from '../../src/pages/bots/grade/work/files.js';
import { takenApart } from '../../src/pages/bots/grade/work/first-desk.js';
import { BOTS_KEY, DECISIONS, DESK, SHEET, WORK } from '../../src/stored/bots.js';

const valueIn = <Value>(store: Store, format: Format<Value>) =>
  store.load({ format, storageKey: BOTS_KEY }).value;

const marksIn = (store: Store): Marks => ({
  submissions: valueIn(store, WORK)?.submissions ?? [],
  decisions: valueIn(store, DECISIONS) ?? DECISIONS.fresh,
  sheet: valueIn(store, SHEET)?.file,
});

/** The marks, with any students that 1.0 stored. */
function wholeClassIn(store: Store): Marks {
  const marks = marksIn(store);
  const first = takenApart(valueIn(store, DESK)?.entrants ?? []);
  return { ...marks, submissions: withFilesOf(marks.submissions, first.submissions) };
}

export function isAnotherAssignment(store: Store, backup: Store): boolean {
  const [ours, theirs] = [store, backup].map(wholeClassIn);
  return hasClass(ours) && hasClass(theirs) && !isSameAssignment(ours, theirs);
}

/** Gives the work and the decisions to store, by their formats. */
export function marksWith(store: Store, backup: Store) {
  const { submissions, decisions, hasClash } = joinedMarks(marksIn(store), marksIn(backup));
  const joined = new Map<unknown, object>([
    [WORK, { submissions }],
    [DECISIONS, decisions],
  ]);
  return { joined, hasClash };
}
