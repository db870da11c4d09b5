// Turns loose files and zips into submissions. Whatever is wrong with a student's files costs only that student.
import { group } from 'd3-array';
import type { Submission, HandedIn } from '../../../../stored/bots.js';
import { bytesIn, decoded, type Fault } from '../../../../ui/files/read-file.js';
import { isZip, listing, unpack, type ZipEntry, type Unpacked } from '../../../../ui/files/zip.js';
import { MOST_FILE_BYTES, codeIn, mayHoldCode, noCode, notCode } from './file-code.js';
import { inOrder, MOST_FILES, fileId, definesBot } from './files.js';
import { namedByLms, isAnyones, ownerOfFile, ownersOf, type Owner } from '../../../owners.js';

const MOST_ZIP_BYTES = 500_000_000;
/** The most that is unpacked for one student, their own zips included. */
const MOST_STUDENT_BYTES = 60_000_000;

/** What tools leave in a project. None of it is a student's work. */
const CLUTTER =
  /(^|[/\\])(\.|(__MACOSX|__pycache__|node_modules|venv|site-packages)[/\\]|Thumbs\.db$|desktop\.ini$)/;

interface Found {
  file: HandedIn;
  owner: Owner;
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
      const found = (file: HandedIn) => [
        { file: { ...file, time: entry.time, attempt: owner.attempt }, owner },
      ];
      const isInner = isZip(path) && !within;
      const bytes = files.get(entry.path) ?? 'tooLarge';
      if (!isInner && !mayHoldCode(path)) return found(notCode(path));
      if (bytes === 'tooLarge') return found(noCode(path, 'tooLarge'));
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
        return inside.length ? inside : found(noCode(path, 'noBot'));
      } catch {
        return found(noCode(path, 'damaged'));
      }
    });
}

function submissionOf({ id, name, from, lmsId }: Owner, found: Found[]): Submission {
  const all = inOrder(found.map(({ file }) => file));
  const more = all.length > MOST_FILES ? [noCode(`+${all.length - MOST_FILES}`, 'more')] : [];
  const files = [...all.slice(0, MOST_FILES), ...more];
  // Anyone's file may be called `bot.js`, so that name is no sign of being the same work.
  const isGeneric = from === 'file' && isAnyones(name) && files.length > 0;
  return { id: isGeneric ? `${id} ${fileId(files[0])}` : id, name, from, lmsId, files };
}

function readZip(name: string, zip: Uint8Array): Submission[] {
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
  // A zip with one `bot.py` and little else is one student's, and is named after them. So is one that an LMS has named.
  if (isProject || !ownWork.length || namedByLms(name)) {
    const found = readEntries(files, ownWork);
    if (namedByLms(name) || found.filter(({ file }) => definesBot(file.code)).length < 2)
      return [submissionOf(ownerOfFile(name), found)];
  }
  return [...group(entries, ([, owner]) => owner.id).values()]
    .filter((some) => {
      const [[, { from, name }]] = some;
      return (
        some.some(([{ path }]) => !CLUTTER.test(path)) ||
        (from !== 'file' && !CLUTTER.test(`${name}/`))
      );
    })
    .map((some) => submissionOf(some[0][1], readEntries(files, some)));
}

async function readLoose(file: File): Promise<Found> {
  const { name, lastModified: time } = file;
  const owner = ownerOfFile(name);
  const bytes = mayHoldCode(name) ? await bytesIn(file, MOST_FILE_BYTES) : undefined;
  const read =
    typeof bytes === 'string'
      ? noCode(name, bytes)
      : bytes
        ? codeIn(name, decoded(bytes).texts[0])
        : notCode(name);
  return { file: { ...read, time, attempt: owner.attempt }, owner };
}

/** Gives the submissions, and the zips that could not be opened. */
export async function readSubmissions(files: File[]) {
  const loose = await Promise.all(files.filter(({ name }) => !isZip(name)).map(readLoose));
  const byOwner = group(loose, (one) => (one.owner.from === 'lms' ? one.owner.id : one));
  const all = [...byOwner.values()].map((found) => submissionOf(found[0].owner, found));
  const unread: { name: string; fault: Fault }[] = [];
  for (const file of files.filter(({ name }) => isZip(name))) {
    const bytes = await bytesIn(file, MOST_ZIP_BYTES);
    try {
      if (typeof bytes === 'string') unread.push({ name: file.name, fault: bytes });
      else all.push(...readZip(file.name, bytes));
    } catch {
      unread.push({ name: file.name, fault: 'damaged' });
    }
  }
  // Two files that come together under one name, from two folders, are two students'.
  const namesakes = group(all, ({ id }) => id);
  const submissions = all.map((one) =>
    one.from === 'lms' || namesakes.get(one.id)!.length < 2
      ? one
      : { ...one, id: `${one.id} ${one.files.map(fileId)}` },
  );
  return { submissions, unread };
}
