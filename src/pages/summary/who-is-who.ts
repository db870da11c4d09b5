// Works out which reports count, from those that came in and what the teacher has said of them.
import { sort } from 'd3-array';
import { compareNames, wordsIn } from '../../core/people/names.js';
import type { PupilReport } from './read-codes.js';

/** Two reports that may be one pupil's. */
export interface Pair {
  key: string;
  earlier: PupilReport;
  later: PupilReport;
}

/** The teacher's answers, by each pair's key: whether the two are one pupil's. */
export type SamePupil = Record<string, boolean>;

const pairOf = (earlier: PupilReport, later: PupilReport): Pair => ({
  key: [earlier.id, later.id].sort().join(' and '),
  earlier,
  later,
});

/** A report counts unless the teacher has said that a later one is the same pupil's. */
export function sortedOut(reports: PupilReport[], answers: SamePupil) {
  const counted: PupilReport[] = [];
  const unsettled: Pair[] = [];
  const spellings = new Map(reports.map((one) => [one, String(wordsIn(one.name))]));
  const mayBeOnePupils = (a: PupilReport, b: PupilReport) =>
    a.sender && b.sender
      ? false
      : a.device === b.device
        ? compareNames(a.name, b.name) !== 'different'
        : !!a.name && spellings.get(a) === spellings.get(b);
  for (const report of sort(reports, ({ time }) => -time)) {
    const pairs = counted
      .filter((later) => mayBeOnePupils(report, later))
      .map((later) => pairOf(report, later));
    if (pairs.some(({ key }) => answers[key])) continue;
    counted.push(report);
    unsettled.push(...pairs.filter(({ key }) => !(key in answers)).slice(0, 1));
  }
  return { counted, unsettled };
}
