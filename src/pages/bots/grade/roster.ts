// Works out the class from the work that came in, the sheet and the teacher's decisions. It stores nothing.
import { group } from 'd3-array';
import { nameKey } from '../../../core/people/names.js';
import type { Decision, Decisions, HandedIn, Submission } from '../../../stored/bots.js';
import { nameParts, patternKeyOf } from './name-patterns.js';
import { peopleById } from './sheet/join-sheet.js';
import type { LmsSheet, Person } from './sheet/lms-sheet.js';
import { botsAmong, fileId, inOrder } from './work/files.js';
import { isBlackboards } from '../../owners.js';

/** One row of the class. */
export interface Student {
  id: string;
  name: string;
  /** The name, told apart from a namesake's. */
  label: string;
  person?: Person;
  submissions: Submission[];
  /** The ids under which decisions about this row may be stored. New ones go under the first. */
  ids: string[];
  decided: Decision;
  files: HandedIn[];
  bots: HandedIn[];
  /** The file to mark: the one that was chosen, or else the likeliest. */
  file?: HandedIn;
}

const personId = ({ lmsId }: Person, { lms }: LmsSheet) => `${lms} ${lmsId}`;

/** Gives each submission its student's name, and makes another of each file that the teacher set apart. */
function prepared(one: Submission, { about, nameParts: parts }: Decisions): Submission[] {
  const named = { ...one, name: nameParts(one)[parts[patternKeyOf(one)]] ?? one.name };
  const isApart = (file: HandedIn) => about[one.id]?.apart?.includes(fileId(file));
  return [
    { ...named, files: one.files.filter((file) => !isApart(file)) },
    ...one.files.filter(isApart).map((file): Submission => ({
      id: `${one.id} / ${fileId(file)}`,
      name: file.path?.split('/').at(-1) ?? one.name,
      from: 'paste',
      files: [file],
    })),
  ];
}

/** For each submission, the ids of the rows that it is in. Only a team's is in more than one. */
function rowsOf(submissions: Submission[], { about }: Decisions, sheet?: LmsSheet) {
  const byId = new Map(submissions.map((one) => [one.id, one]));
  const identified = new Map(
    submissions.map((one) => [
      one,
      sheet ? peopleById(one, sheet).map((person) => personId(person, sheet)) : [],
    ]),
  );
  const keyOf = ({ id, name }: Submission) => nameKey(about[id]?.name ?? name);
  const mayJoinByName = (one: Submission) =>
    !identified.get(one)!.length &&
    !about[one.id]?.joins &&
    (one.from !== 'lms' || sheet?.lms === 'Brightspace' || (!!sheet && !!about[one.id]?.name));
  const seekers = group(submissions.filter(mayJoinByName), keyOf);
  const known = sheet
    ? group(
        sheet.people.map((one) => ({ id: personId(one, sheet), key: nameKey(one.name) })),
        ({ key }) => key,
      )
    : group(
        submissions.filter(({ from }) => from === 'lms'),
        keyOf,
      );

  function rowsFor(one: Submission, visited: string[] = []): string[] {
    // The teacher may have joined two rows each to the other.
    if (visited.includes(one.id)) return [visited.slice(visited.indexOf(one.id)).sort()[0]];
    const { joins } = about[one.id] ?? {};
    if (joins) return byId.has(joins) ? rowsFor(byId.get(joins)!, [...visited, one.id]) : [joins];
    if (identified.get(one)!.length) return identified.get(one)!;
    const namesakes = known.get(keyOf(one));
    const isUnique =
      mayJoinByName(one) && seekers.get(keyOf(one))!.length === 1 && namesakes?.length === 1;
    if (!isUnique) return [one.id];
    const [{ id }] = namesakes;
    return byId.has(id) ? rowsFor(byId.get(id)!, [...visited, one.id]) : [id];
  }
  return new Map(submissions.map((one) => [one, rowsFor(one)]));
}

/** The name in a submission. Blackboard's has a title that the whole class shares. */
function nameIn(one: Submission, all: Submission[]): string {
  if (!isBlackboards(one)) return one.name;
  const others = all.filter((other) => other !== one && isBlackboards(other));
  const parts = one.name.split('_');
  const isTitle = (length: number) =>
    others.every(({ name }) => name.startsWith(`${parts.slice(0, length).join('_')}_`));
  let length = parts.length - 1;
  while (length > 1 && !isTitle(length)) length--;
  return parts.slice(length).join('_');
}

export function rosterOf(work: Submission[], decisions: Decisions, sheet?: LmsSheet) {
  const { about } = decisions;
  const all = work.flatMap((one) => prepared(one, decisions));
  const submissions = all.filter(({ id }) => !about[id]?.isLeftOut);
  const rows = rowsOf(submissions, decisions, sheet);
  const people = new Map(sheet?.people.map((one) => [personId(one, sheet), one]));
  const theirs = new Map<string, Submission[]>([...people.keys()].map((id) => [id, []]));
  for (const [one, ids] of rows)
    for (const id of ids) theirs.set(id, [...(theirs.get(id) ?? []), one]);

  const students = [...theirs].map(([id, found]): Student => {
    const person = people.get(id);
    const own = [...found].sort(
      (a, b) =>
        Number(b.id === id) - Number(a.id === id) ||
        Number(b.from === 'lms') - Number(a.from === 'lms'),
    );
    const alone = own.filter((one) => rows.get(one)!.length === 1).map((one) => one.id);
    // A decision goes with the work where it can, so that it outlasts the sheet. A team's members each have their own.
    const ids = [...new Set([...alone, id])];
    const decided: Decision = Object.assign(
      {},
      ...[...own.map((one) => one.id), ...ids].reverse().map((one) => about[one]),
      ...[...ids].reverse().map((one) => about[one]),
    );
    const files = inOrder(own.flatMap((one) => one.files));
    const file = files.find((one) => fileId(one) === decided.file?.id) ?? files[0];
    const name =
      (alone.length < own.length ? about[id]?.name : decided.name) ??
      person?.name ??
      nameIn(own[0], all);
    return {
      id,
      name,
      label: name,
      person,
      submissions: own,
      ids,
      decided,
      files,
      bots: botsAmong(files),
      file,
    };
  });
  for (const namesakes of group(students, ({ name }) => name).values()) {
    if (namesakes.length < 2) continue;
    for (const [at, one] of namesakes.entries()) {
      const lmsId = one.person?.lmsId ?? one.submissions[0].lmsId;
      const isTold =
        lmsId && namesakes.every((other) => other === one || other.person?.lmsId !== lmsId);
      one.label = isTold ? `${one.name} #${lmsId}` : `${one.name} (${at + 1})`;
    }
  }
  return { students, leftOut: all.filter(({ id }) => about[id]?.isLeftOut) };
}

export type Roster = ReturnType<typeof rosterOf>;
