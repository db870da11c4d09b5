// Proposes each student's mark, and names what the teacher must settle first.
import type { FullRules } from '../../../core/engine/rules.js';
import type { Goal, HandedIn, Outcome, Scores } from '../../../stored/bots.js';
import { gradeOf, judged, type Judged } from '../goals/goals.js';
import { languageOfFile } from '../language.js';
import { outcomeOf } from '../league/scores.js';
import type { Words } from '../words.js';
import type { Student } from './roster.js';
import { numberIn, type ChosenSheet } from './sheet/lms-sheet.js';
import { fileId } from './work/files.js';

/** What the teacher must settle about one student. */
export type Issue =
  | { kind: 'twoBots' | 'changed' }
  | { kind: 'unjudged'; why: string }
  | { kind: 'closeCall'; goal: Judged }
  | { kind: 'onSheet'; written: string; ours: number };

/** Its grades are out of the sheet's maximum, or else 100. */
export interface Mark {
  student: Student;
  /** What the bot earns. */
  proposed?: number;
  /** What the student gets. There is none while it waits for a run or for the teacher. */
  grade?: number;
  /** Set if `grade` is one that the sheet already had. */
  isTheSheets?: boolean;
  /** One line that is meant for the student. */
  feedback?: string;
  isWaitingForRun?: boolean;
  issue?: Issue;
}

export interface Marking {
  rules: FullRules;
  scores: Scores;
  goals: Goal[];
  sheet?: ChosenSheet;
  outOf: number;
  words: Words;
}

interface Proposal {
  percent?: number;
  feedback?: string;
  issue?: Issue;
}

/** Why a file has no code. Version 1.0 stored the sentence itself. */
export const whyNoCode = ({ why = 'empty' }: HandedIn, { grade }: Words) =>
  (grade.noCode as Record<string, string>)[why] ?? why;

function proposalOf(
  outcome: Outcome,
  { file, decided }: Student,
  { goals, words }: Marking,
): Proposal {
  if ('why' in outcome) {
    // Code that was cut out of a notebook or a text box may have been cut wrongly.
    const isOwnFault = !outcome.hasNoMark && (!file!.path || !!languageOfFile(file!.path));
    return isOwnFault
      ? { percent: 0, feedback: words.feedback.notScored(outcome.why) }
      : { issue: { kind: 'unjudged', why: outcome.why } };
  }
  const isSimulated = 'by' in outcome;
  const rivals = isSimulated ? outcome.duels.map(({ rival }) => rival) : outcome.rivals;
  const at = (end: number) =>
    judged(
      goals,
      rivals,
      isSimulated ? outcome.duels.map(({ interval }) => interval[end]) : outcome.marks,
    );
  const [worst, best] = [at(0), at(1)];
  const goal = best.find(({ isMet }, index) => isMet !== worst[index].isMet);
  const answer = decided.closeCall?.file === fileId(file!) ? decided.closeCall : undefined;
  if (goal && !answer) return { issue: { kind: 'closeCall', goal } };
  const all = answer?.isMet ? best : worst;
  if (!all.length) return {};
  const next = all.find(({ isMet }) => !isMet);
  const lines = [
    words.feedback.met(all.filter(({ isMet }) => isMet).length, all.length),
    next && words.feedback.next(next.atLeast, words.rival(next.name)),
    isSimulated ? words.feedback.simulated : outcome.habit && words.feedback.habit(outcome.habit),
  ];
  return { percent: gradeOf(all), feedback: lines.filter(Boolean).join(' ') };
}

function proposalFor(student: Student, marking: Marking): Proposal | undefined {
  const { file, bots, decided } = student;
  const { words, scores, rules } = marking;
  if (!file) return {};
  if (!file.code.trim()) {
    const why = whyNoCode(file, words);
    const isEmpty = student.files.every((one) => (one.why ?? 'empty') === 'empty');
    return isEmpty
      ? { percent: 0, feedback: words.feedback.notScored(why) }
      : { issue: { kind: 'unjudged', why } };
  }
  const isChosen = decided.file?.id === fileId(file);
  const isOpen = isChosen
    ? bots.some((bot) => !decided.file!.among.includes(fileId(bot)))
    : bots.length > 1;
  const issue: Issue | undefined = isOpen ? { kind: 'twoBots' } : undefined;
  if (issue && !isChosen) return { issue };
  const outcome = outcomeOf(scores, file, rules);
  if (!outcome) return issue && { issue };
  const proposal = proposalOf(outcome, student, marking);
  return { ...proposal, issue: issue ?? proposal.issue };
}

/** The work that a grade or a comment is about. */
export const workIn = ({ bots, files }: Student) => (bots.length ? bots : files).map(fileId);

/** What an LMS itself puts in a cell that has no grade. The statuses are Blackboard's. */
const NO_GRADE = /^(-|needs (grading|marking)|in progress)$/i;

/** Any other text is the teacher's, such as a letter, or the EX with which Canvas excuses a student. */
export const gradeOnSheet = ({ person }: Student, sheet?: ChosenSheet) =>
  person && sheet?.column
    ? sheet.cells[person.row][sheet.column.at].trim().replace(NO_GRADE, '')
    : '';

export function markOf(student: Student, marking: Marking): Mark {
  const { sheet, outOf } = marking;
  const { decided } = student;
  const scaled = (percent?: number) =>
    percent === undefined ? undefined : Math.round(percent * outOf) / 100;
  const proposal = proposalFor(student, marking);
  const [typed, proposed] = [scaled(decided.grade), scaled(proposal?.percent)];

  const hasChanged =
    (typed !== undefined || !!decided.comment) &&
    workIn(student).some((id) => !decided.seen?.includes(id));
  const ours = typed ?? (hasChanged ? undefined : proposed);
  const ofWork = typed === undefined || hasChanged ? proposal?.issue : undefined;
  const issue: Issue | undefined =
    hasChanged && ofWork?.kind !== 'twoBots' ? { kind: 'changed' } : ofWork;
  // A line about goals would be at odds with a grade that the teacher has changed.
  const feedback = ours === proposed ? proposal?.feedback : undefined;
  const mark: Mark = {
    student,
    proposed,
    grade: ours,
    feedback,
    issue,
    isWaitingForRun: !proposal && typed === undefined,
  };

  const written = gradeOnSheet(student, sheet);
  if (!written) return mark;
  const theirs = numberIn(written, sheet!);
  const answer =
    decided.sheetGrade?.grade === String(theirs ?? written) ? decided.sheetGrade : undefined;
  const mayReplace = answer
    ? !answer.stays
    : theirs === ours || decided.sent?.includes(String(theirs));
  if (ours !== undefined && mayReplace) return mark;
  const clash: Issue | undefined =
    ours === undefined || answer ? undefined : { kind: 'onSheet', written, ours };
  return { ...mark, grade: theirs, isTheSheets: true, feedback: undefined, issue: issue ?? clash };
}
