// Finds whose a submission is on a sheet. Anything less than an identifier, or a name that is one of a kind, finds nobody.
import { compareNames, wordsIn } from '../../../../core/people/names.js';
import type { Submission } from '../../../../stored/bots.js';
import { isBlackboards } from '../../../owners.js';
import type { LmsSheet, Person } from './lms-sheet.js';

/** Moodle's zip drops some marks from a name, and writes `&` as `amp;`. */
const cleaned = (name: string) => wordsIn(name.replace(/&?amp;/g, '')).join('');

/** A team's folder has the team's number, which may be some participant's too. */
function inMoodle({ name, lmsId }: Submission, people: Person[]): Person[] {
  const numbered = people.filter((one) => one.lmsId === lmsId);
  if (numbered.some((one) => cleaned(one.name) === cleaned(name))) return numbered;
  const teamOf = ({ teams }: Person) =>
    teams?.find((team) => cleaned(team) && cleaned(team) === cleaned(name));
  const team = people.filter(teamOf);
  if (team.length) return new Set(team.map(teamOf)).size === 1 ? team : [];
  return numbered.filter((one) => compareNames(one.name, name) !== 'different');
}

/** The people whom an LMS's own identifier names: one student, a team, or nobody. */
export function peopleById(submission: Submission, { lms, people }: LmsSheet): Person[] {
  const { name, lmsId, from } = submission;
  if (lms === 'Moodle') return from === 'lms' ? inMoodle(submission, people) : [];
  // Brightspace's folders have a number that its sheet lacks.
  if (lms === 'Brightspace' && from === 'lms') return [];
  const isTheirs = (person: Person) =>
    lms === 'Blackboard' && isBlackboards(submission)
      ? name.toLowerCase().endsWith(`_${person.lmsId.toLowerCase()}`)
      : person.lmsId.toLowerCase() === (lmsId ?? name).toLowerCase();
  const found = people.filter(isTheirs);
  return found.length === 1 ? found : [];
}
