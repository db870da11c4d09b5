import type { FullRules } from '../../../core/engine/rules.js';
import type { Entrant, Goal, Scores, Outcome } from '../../../stored/bots.js';
import type { Cell } from '../../../ui/controls/spreadsheet.js';
import { inWords } from '../goals/goals-view.js';
import { gradeOf, judged } from '../goals/goals.js';
import { labelsOf } from '../league/entrants.js';
import { outcomeOf } from '../league/scores.js';
import { meanOf } from '../scoring.js';

export interface Mark {
  student: Entrant;
  /** The student's name, told apart from a namesake's. */
  label: string;
  /** Out of 100. A bot that has not been run, or could not be judged, has none. */
  grade?: number;
  /** One line for the student. It is missing until the bot has been run. */
  feedback?: string;
  isUnscored?: boolean;
}

function markOf(outcome: Outcome, goals: Goal[]): Omit<Mark, 'student' | 'label'> {
  if ('why' in outcome)
    return {
      grade: outcome.hasNoMark ? undefined : 0,
      feedback: `Not scored. ${outcome.why}`,
      isUnscored: true,
    };
  const all =
    'by' in outcome
      ? judged(
          goals,
          outcome.duels.map(({ rival }) => rival),
          outcome.duels.map(meanOf),
        )
      : judged(goals, outcome.rivals, outcome.marks);
  const next = all.find(({ isMet }) => !isMet);
  const lines = [
    `Goals met: ${all.filter(({ isMet }) => isMet).length} of ${all.length}.`,
    next && `Next, win ${inWords(next)}.`,
    'by' in outcome
      ? 'Its moves vary, so its score was simulated.'
      : outcome.habit && `Costliest habit: ${outcome.habit}`,
  ];
  return { grade: gradeOf(all), feedback: lines.filter(Boolean).join(' ') };
}

/** One mark for each student, in order. */
export function marksOf(
  students: Entrant[],
  rules: FullRules,
  scores: Scores,
  goals: Goal[],
): Mark[] {
  const labels = labelsOf(students);
  return students.map((student, at) => {
    const outcome = outcomeOf(scores, student, rules);
    return { student, label: labels[at], ...(outcome && markOf(outcome, goals)) };
  });
}

/** The marks as a spreadsheet, for a teacher who has no sheet from an LMS. */
export const markCells = (marks: Mark[]): Cell[][] => [
  ['Identifier', 'Name', 'Grade', 'Feedback', 'File'],
  ...marks.map(({ student: { lmsId, name, path }, label, grade, feedback }) => [
    /^[1-9]\d{0,14}$/.test(lmsId ?? '') ? Number(lmsId) : (lmsId ?? label),
    name,
    grade,
    feedback,
    path,
  ]),
];
