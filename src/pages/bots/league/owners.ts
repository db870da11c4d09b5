/** A student, and their files in a zip. */
export interface Student {
  name: string;
  lmsId?: string;
  /** Whether the LMS or a folder names them. A loose file may be nobody's. */
  isStudent: boolean;
  /** Each file's path, and what of it follows the student's name. */
  files: { path: string; rest: string }[];
}

/** How each LMS puts a student's name in a file's or a folder's. */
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

/** What anyone might call their file or folder. */
export const isAnyones = (name: string) =>
  /^(my|pig)?[-_ ]?(bot|main|pig|src|code|solution)$/i.test(name);

/** With no extension, and without the mark that a browser gives a second download. */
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

/** Whose each file is: by the LMS's pattern, or else its first folder that is not everyone's, or else its own name. */
export function ownersOf(paths: string[]): Student[] {
  const split = paths.map((path) => path.split(/[/\\]/));
  let shared = 0;
  while (split.every((parts) => parts.length > shared + 1 && parts[shared] === split[0][shared]))
    shared++;
  // A lone `Ada/bot.py` is Ada's.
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
