// Joins the marks in a backup with the ones that are here, as when grading is shared between two computers.
import type { Decision, Decisions, SheetFile, Submission } from '../../../stored/bots.js';
import { chosenSheet } from './sheet/lms-sheet.js';
import { chosenFilesIn, fileId, withWork } from './work/files.js';

/** What one browser holds of an assignment. */
export interface Marks {
  submissions: Submission[];
  decisions: Decisions;
  sheet?: SheetFile;
}

type Field = Exclude<keyof Decision, 'edits'>;

export const hasClass = ({ submissions, sheet }: Marks) => submissions.length > 0 || !!sheet;

const uploadsIn = ({ submissions }: Marks) =>
  submissions.flatMap(({ id, files }) =>
    files.map((file) => JSON.stringify([id, file.path, file.time, fileId(file)])),
  );

/** A class has the same students in every assignment, so only the very same upload shows that two are one. */
export function isSameAssignment(ours: Marks, theirs: Marks): boolean {
  const [here, there] = [ours, theirs].map(({ sheet }) => sheet && chosenSheet(sheet)?.column);
  if (here && there && here.title !== there.title) return false;
  const known = new Set(uploadsIn(ours));
  return uploadsIn(theirs).some((upload) => known.has(upload));
}

/** A file that a later download has replaced here does not come back. */
function joinedWork(ours: Submission[], theirs: Submission[], chosen: string[]): Submission[] {
  const lasting = new Set(withWork(theirs, ours, chosen).flatMap(({ files }) => files));
  const added = theirs.map((one) => ({
    ...one,
    files: one.files.filter((file) => lasting.has(file)),
  }));
  return withWork(ours, added, chosen);
}

/** Whether one side had seen the other's latest edit of a field. No clock is asked, as two computers' may differ. */
function hasSeen(side: Decision, other: Decision, field: Field): boolean {
  const latest = other.edits?.[field]?.at(-1);
  return latest ? !!side.edits?.[field]?.includes(latest) : other[field] === undefined;
}

/** Where each side has changed a field without seeing the other's change, ours stays and `onClash` is called. */
function joinedDecision(ours: Decision, theirs: Decision, onClash: () => void): Decision {
  const { edits = {}, sent, ...fields } = theirs;
  let joined = ours;
  for (const field of new Set([...Object.keys(fields), ...Object.keys(edits)]) as Set<Field>) {
    if (hasSeen(ours, theirs, field)) continue;
    if (!hasSeen(theirs, ours, field)) {
      if (JSON.stringify(ours[field]) !== JSON.stringify(theirs[field])) onClash();
      continue;
    }
    joined = { ...joined, [field]: theirs[field] };
    if (edits[field]) joined.edits = { ...joined.edits, [field]: edits[field] };
  }
  // A grade or a comment that was given on other files than ours becomes a question.
  if (joined.grade !== ours.grade || joined.comment !== ours.comment)
    joined.seen = theirs.seen?.filter((id) => joined.seen?.includes(id));
  return sent ? { ...joined, sent: [...new Set([...(ours.sent ?? []), ...sent])] } : joined;
}

/** `hasClash` says that the backup has a decision which differs from one that was kept. */
export function joinedMarks(ours: Marks, theirs: Marks) {
  let hasClash = false;
  const about = { ...ours.decisions.about };
  for (const [id, decision] of Object.entries(theirs.decisions.about))
    about[id] = joinedDecision(about[id] ?? {}, decision, () => (hasClash = true));
  const nameParts = { ...theirs.decisions.nameParts, ...ours.decisions.nameParts };
  const decisions = { about, nameParts };
  const submissions = joinedWork(ours.submissions, theirs.submissions, chosenFilesIn(decisions));
  return { submissions, decisions, hasClash };
}
