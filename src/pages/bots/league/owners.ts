/** Whose a file is, by its path. */
export interface Owner {
  name: string;
  lmsId?: string;
  /** Whether the name came from a learning platform or a folder. A loose file may not be a student's work. */
  isStudent: boolean;
  /** A number that is larger for a later attempt, where the path gives one. */
  attempt?: number;
}

/** Each learning platform (LMS) has its own way to put a student's name in the name of a file or folder. */
const LMS_NAMES = [
  // Moodle. A team's default group has no number.
  /^(?<name>.+?)(_(?<id>\d+))?_assignsubmission_/,
  // Blackboard, whose identifier is the username.
  /^[^_]+_(?<id>(?<name>.+?))_attempt_(?<serial>\d{4}(-\d\d){5})/,
  // Canvas: an upload has the file's number, and a text entry or a link has none.
  /^(?<name>[^_]+)_(late_)?(?<id>\d+)_((?<serial>\d+)_|(text|link)\.html$)/i,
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

function namedByLms(part: string): Owner | undefined {
  const { name, id, serial, date } =
    LMS_NAMES.map((pattern) => pattern.exec(part)).find(Boolean)?.groups ?? {};
  const attempt = serial ? Number(serial.replaceAll('-', '')) : timeOf(date);
  return name ? { name, lmsId: id, isStudent: true, attempt } : undefined;
}

/** A loose file is named after its student, perhaps as Google's `bot - Ada.js` or as a second download's `Ada (1).js`. */
export function ownerOfFile(fileName: string): Owner {
  const stem = fileName.replace(/\.[a-z]\w{0,4}$/i, '');
  const [, bare, copy] = /^(.*?)(?: ?\((\d+)\))?$/s.exec(stem)!;
  const name = bare
    .split(' - ')
    .filter((part) => !isAnyones(part))
    .at(-1);
  // Files with a generic name are from different students, so each keeps its number.
  return (
    namedByLms(fileName) ?? { name: name ?? stem, isStudent: false, attempt: Number(copy ?? 0) }
  );
}

/** The owner of each path in a zip: by a learning platform's pattern, or else by its folders, or else by its own name. */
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
    const inFolder = folders.length ? { name: named.join(' / '), isStudent: true } : undefined;
    return parts.map(namedByLms).find(Boolean) ?? inFolder ?? ownerOfFile(parts.at(-1)!);
  });
}
