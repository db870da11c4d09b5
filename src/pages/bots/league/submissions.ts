// Turns loose files and zips into one row for each student. Whatever is wrong with a student's files costs only that row.
import { group } from 'd3-array';
import { nameKey } from '../../../core/people/names.js';
import {} from '../../../ui/controls/file-picker.js';
import { decoded } from '../../../ui/files/read-file.js';
import { isZip, listing, unpack, type ZipEntry, type Unpacked } from '../../../ui/files/zip.js';
import { definesBot, withFiles } from './entrants.js';
import { MOST_FILE_BYTES, codeIn, mayHoldCode, noCode, notCode } from './file-code.js';
import { isAnyones, ownerOfFile, ownersOf, type Owner } from './owners.js';
import type { HandedIn, Entrant } from '../../../stored/bots.js';

const MOST_ZIP_BYTES = 500_000_000;
/** The most that is unpacked for one student, their own zips included. */
const MOST_STUDENT_BYTES = 60_000_000;
/** A student keeps this many files, as the browser's storage is small. */
const MOST_FILES = 10;

/** An error whose message tells the teacher why nothing was added. */
export class Refusal extends Error {}

/** What tools leave in a project. None of it is a student's work. */
const CLUTTER =
  /(^|[/\\])(\.|(__MACOSX|__pycache__|node_modules|venv|site-packages)[/\\]|Thumbs\.db$|desktop\.ini$)/;

const TEST = /(^|[/_])tests?[/_]|[._]test\.\w+$/i;

interface Found {
  file: HandedIn;
  owner: Owner;
  time: number;
}

/** The file to mark comes first: one that defines a bot, in a file of code that is no test, from the latest attempt. */
function inOrder(found: Found[]): HandedIn[] {
  const worth = ({ file, owner, time }: Found) => [
    Number(definesBot(file.code)),
    Number(!!file.language),
    Number(!!file.code),
    Number(!TEST.test(file.path!)),
    owner.attempt ?? 0,
    time,
  ];
  const { compare } = new Intl.Collator('en', { numeric: true });
  const byWorth = (a: Found, b: Found) =>
    worth(b)
      .map((value, at) => value - worth(a)[at])
      .find(Boolean) ?? compare(b.file.path!, a.file.path!);
  const files = [...found].sort(byWorth).map(({ file }) => file);
  if (files.length <= MOST_FILES) return files;
  const why = `Only the latest ${MOST_FILES} files were kept. To mark another, add it by itself.`;
  return [...files.slice(0, MOST_FILES), noCode(`${files.length - MOST_FILES} more files`, why)];
}

const isWanted = ({ path, size }: ZipEntry) =>
  !CLUTTER.test(path) && (isZip(path) || (mayHoldCode(path) && size <= MOST_FILE_BYTES));

/** Reads one student's entries of a zip, and of any zip of their own inside it. */
function readEntries(
  files: Map<string, Unpacked>,
  entries: [ZipEntry, Owner][],
  within = '',
): Found[] {
  return entries
    .filter(([{ path }]) => !CLUTTER.test(path))
    .flatMap(([entry, owner]) => {
      const path = within + entry.path;
      const found = (file: HandedIn) => [{ file, owner, time: entry.time }];
      const isInner = isZip(path) && !within;
      const bytes = files.get(entry.path) ?? 'tooLarge';
      if (!isInner && !mayHoldCode(path)) return found(notCode(path));
      if (bytes === 'tooLarge') return found(noCode(path, 'This file is too large to be a bot.'));
      try {
        if (bytes === 'damaged') throw new Error(bytes);
        if (!isInner) return found(codeIn(path, decoded(bytes).texts[0]));
        const inner = listing(bytes);
        const unpacked = unpack(bytes, inner.filter(isWanted), MOST_STUDENT_BYTES);
        const inside = readEntries(
          unpacked,
          inner.map((one) => [one, owner]),
          `${path}/`,
        );
        return inside.length ? inside : found(noCode(path, 'This zip has no code in it.'));
      } catch {
        return found(noCode(path, 'This file is damaged, or locked with a password.'));
      }
    });
}

const keyOf = ({ name, lmsId }: Owner) => `${nameKey(name)} ${lmsId}`;

function rowOf({ name, lmsId }: Owner, found: Found[]): Entrant {
  const files = found.length ? inOrder(found) : [noCode('', 'No code was handed in.')];
  return withFiles({ name, lmsId }, files);
}

const tooMany = (most: number) =>
  new Refusal(`A league takes up to ${most} students, so none of these was added.`);

async function readZip(file: File, mostStudents: number): Promise<Entrant[]> {
  if (file.size > MOST_ZIP_BYTES)
    throw new Refusal(`${file.name} is over 500 MB, so it was not opened.`);
  const zip = new Uint8Array(await file.arrayBuffer());
  const all = listing(zip);
  const files = unpack(zip, all.filter(isWanted), MOST_ZIP_BYTES);
  const owners = ownersOf(all.map(({ path }) => path));
  const entries = all.map((entry, at): [ZipEntry, Owner] => [entry, owners[at]]);
  const ownWork = entries.filter(([{ path }]) => !CLUTTER.test(path));
  const generic = ownWork.filter(
    ([{ path }, owner]) => isAnyones(owner.name) && /\.(py|[cm]?js|ipynb)$/i.test(path),
  );
  const isProject =
    generic.length === 1 && ownWork.every(([, owner]) => !owner.lmsId) && ownWork.length < 5;
  // A zip with one `bot.py` and little else is one student's, and is named after them.
  if (isProject || !ownWork.length) {
    const found = readEntries(files, ownWork);
    if (found.filter(({ file }) => definesBot(file.code)).length < 2)
      return [rowOf(ownerOfFile(file.name), found)];
  }

  const hasStudents = owners.some(({ isStudent }) => isStudent);
  const students = [...group(entries, ([, owner]) => keyOf(owner)).values()].filter(
    (some) =>
      some.some(([{ path }]) => !CLUTTER.test(path)) ||
      (some[0][1].isStudent && !CLUTTER.test(`${some[0][1].name}/`)),
  );
  if (students.length > 2 * mostStudents) throw tooMany(mostStudents);
  const rows: Entrant[] = [];
  for (const some of students) {
    const [[, owner]] = some;
    const row = rowOf(owner, readEntries(files, some));
    const isStray = !owner.isStudent && !row.code && (hasStudents || isAnyones(owner.name));
    rows.push(isStray ? { ...row, name: '' } : row);
  }
  return rows;
}

async function readLoose(file: File): Promise<Found> {
  const { name, size, lastModified } = file;
  const read = async () =>
    size > MOST_FILE_BYTES
      ? noCode(name, 'This file is too large to be a bot.')
      : codeIn(name, decoded(new Uint8Array(await file.arrayBuffer())).texts[0]);
  const handedIn = mayHoldCode(name)
    ? await read().catch(() => noCode(name, 'This file could not be read.'))
    : notCode(name);
  return { file: handedIn, owner: ownerOfFile(name), time: lastModified };
}

export async function readSubmissions(files: File[], mostStudents: number): Promise<Entrant[]> {
  const loose = await Promise.all(files.filter(({ name }) => !isZip(name)).map(readLoose));
  // Two files called `bot.js`, from two folders, are two students'.
  const byOwner = group(loose, (one) => (isAnyones(one.owner.name) ? one : keyOf(one.owner)));
  const rows = [...byOwner.values()].map((found) => rowOf(found[0].owner, found));
  for (const file of files.filter(({ name }) => isZip(name))) {
    try {
      rows.push(...(await readZip(file, mostStudents)));
    } catch (error) {
      if (error instanceof Refusal) throw error;
      if (files.length === 1)
        throw new Refusal(`${file.name} could not be read, so nothing was added.`);
      rows.push(withFiles(ownerOfFile(file.name), [noCode(file.name, 'This zip is damaged.')]));
    }
  }
  if (rows.filter(({ name }) => name).length > mostStudents) throw tooMany(mostStudents);
  return rows;
}
