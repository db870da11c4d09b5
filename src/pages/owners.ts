// Reads from a file's path whose work it is. It takes only what an LMS or a folder says.
import { nameKey } from '../core/people/names.js';
import type { Submission } from '../stored/bots.js';

export interface Owner extends Omit<Submission, 'files'> {
  /** A number that is larger for a later attempt, where the path gives one. */
  attempt?: number;
}

/** Each LMS has its own way to put a student's name in the name of a file or folder. */
const LMS_NAMES = [
  // Moodle. A team's default group has no number.
  /^(?<name>.+?)(_(?<id>\d+))?_assignsubmission_/,
  // Blackboard, where the assignment's title comes before the username. Either may hold underscores.
  /^(?<name>.+_(?<id>[^_]+))_attempt_(?<serial>\d{4}(-\d\d){5})/,
  // Canvas: an upload has the file's number, and a text entry or a link has none.
  /^(?<name>[^_\sA-Z]+)_(LATE_|late_)?(?<id>\d+)_((?<serial>\d{3,})_|(text|link)\.html$)/,
  // Canvas, when it is marked anonymously.
  /^(late_)?(?<name>anon_[a-z\d]{5})_((?<serial>\d+)_|(text|link)\.html$)/i,
  // Brightspace
  /^(?<id>\d+)-\d+ - (?<name>.+?) ?- (?<date>[^-]*)/,
];

/** Whether this is a generic name, such as "bot (2)" or "src", which does not identify a student. */
export const isAnyones = (name: string) =>
  /^(my|pig|test)?[-_ ]?(bot|main|pig|src|code|solution|readme|index)([-_ ]?\(?\d+\)?)?$/i.test(
    name,
  );

/** Brightspace writes a date as `Mar 3, 2026 1000 AM`. */
const timeOf = (date = '') =>
  Date.parse(date.replace(/ (\d\d?)(\d\d) ?([AP]M).*/i, ' $1:$2 $3')) || undefined;

export function namedByLms(part: string): Owner | undefined {
  const { name, id, serial, date } =
    LMS_NAMES.map((pattern) => pattern.exec(part)).find(Boolean)?.groups ?? {};
  const attempt = serial ? Number(serial.replaceAll('-', '')) : timeOf(date);
  if (!name) return undefined;
  return { id: `lms ${id ?? ''} ${nameKey(name)}`, name, lmsId: id, from: 'lms', attempt };
}

export const ownerOfFolder = (name: string): Owner => ({
  id: `folder ${nameKey(name)}`,
  name,
  from: 'folder',
});

/** With no identifier, a file is its own student, under its whole name. */
export const ownerOfFile = (fileName: string): Owner =>
  namedByLms(fileName) ?? {
    id: `file ${fileName.toLowerCase()}`,
    name: fileName.replace(/\.[a-z]\w{0,4}$/i, ''),
    from: 'file',
  };

/** The owner of each path in a zip. Folders that all of the paths share say nothing. */
export function ownersOf(paths: string[]): Owner[] {
  const split = paths.map((path) => path.split(/[/\\]/));
  let shared = 0;
  while (
    split.length &&
    split.every((parts) => parts.length > shared + 1 && parts[shared] === split[0][shared])
  )
    shared++;
  // If all that there is is `Ada/bot.py`, the folder names the student.
  if (shared && paths.length === 1 && isAnyones(ownerOfFile(split[0][shared]).name)) shared--;

  return split.map((parts) => {
    const folders = parts.slice(shared, -1);
    // A folder may be a whole section, with each student's folder inside it.
    const named = [
      folders[0],
      ...folders.slice(1, 2).filter((folder) => !isAnyones(folder) && !/^tests?$/i.test(folder)),
    ];
    const inFolder = folders.length ? ownerOfFolder(named.join(' / ')) : undefined;
    return parts.map(namedByLms).find(Boolean) ?? inFolder ?? ownerOfFile(parts.at(-1)!);
  });
}

/** Blackboard's names have the assignment's title before the username. */
export const isBlackboards = ({ name, lmsId }: Omit<Owner, 'id'>) =>
  !!lmsId && name.endsWith(`_${lmsId}`);
