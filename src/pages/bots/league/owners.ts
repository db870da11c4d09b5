/** A student, and their files in a zip. */
export interface Student {
  name: string;
  lmsId?: string;
  /** Whether the name came from a learning platform or a folder. A loose file may not be a student's work. */
  isStudent: boolean;
  /** `rest` is the part of each file's path that follows the student's name. */
  files: { path: string; rest: string }[];
}

/** Each learning platform (LMS) has its own way to put a student's name in the name of a file or folder. */
const LMS_NAMES = [
  // Moodle
  /^(?<name>.+?)_(?<id>\d+)_assignsubmission_(file_?)?/,
  // Blackboard
  /^[^_]+_(?<name>.+?)_attempt_(?=\d{4}-)/,
  // Canvas
  /^(?<name>[^_]+)_(late_)?(?<id>\d+)_(?=\d+_)/i,
  // Brightspace
  /^(?<id>\d+)-\d+ - (?<name>.+?) ?- /,
];

/** Whether this is a generic name, such as "bot" or "src", which does not identify a student. */
export const isAnyones = (name: string) =>
  /^(my|pig)?[-_ ]?(bot|main|pig|src|code|solution)$/i.test(name);

/** Strips a file name's extension, and the " (1)" that a browser adds to a second download. */
const stemOf = (name: string) => name.replace(/\.[a-z]\w{0,4}$/i, '').replace(/ ?\(\d+\)$/, '');

function namedByLms(part: string) {
  const found = LMS_NAMES.map((pattern) => pattern.exec(part)).find(Boolean);
  return (
    found && {
      name: found.groups!.name,
      lmsId: found.groups!.id,
      rest: part.slice(found[0].length),
    }
  );
}

export function ownerOfFile(fileName: string): Pick<Student, 'name' | 'lmsId'> {
  const { name = stemOf(fileName), lmsId } = namedByLms(fileName) ?? {};
  return { name, lmsId };
}

/**
 * Groups a zip's paths by student. The name comes from a learning platform's pattern if one matches,
 * or else from the first folder that not all paths share, or else from the file's own name.
 */
export function ownersOf(paths: string[]): Student[] {
  const split = paths.map((path) => path.split(/[/\\]/));
  let shared = 0;
  while (split.every((parts) => parts.length > shared + 1 && parts[shared] === split[0][shared]))
    shared++;
  // If the only path is `Ada/bot.py`, the folder names the student.
  if (paths.length === 1 && shared && isAnyones(stemOf(split[0][shared]))) shared--;

  const owners = new Map<string, Student>();
  for (const [index, parts] of split.entries()) {
    const lmsAt = parts.findIndex(namedByLms);
    const at = lmsAt < 0 ? shared : lmsAt;
    const isFolder = at < parts.length - 1;
    const {
      name = isFolder ? parts[at] : stemOf(parts[at]),
      lmsId,
      rest = isFolder ? '' : parts[at],
    } = namedByLms(parts[at]) ?? {};
    const key = `${name} ${lmsId}`;
    if (!owners.has(key))
      owners.set(key, { name, lmsId, isStudent: isFolder || lmsAt >= 0, files: [] });
    owners.get(key)!.files.push({
      path: paths[index],
      rest: [rest, ...parts.slice(at + 1)].filter(Boolean).join('/'),
    });
  }
  return [...owners.values()];
}
