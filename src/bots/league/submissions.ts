import { strFromU8, unzipSync, type UnzipFileInfo } from 'fflate';
import { languageOfFile } from '../language.js';
import { MAX_CODE_LENGTH } from '../sandbox/run-bot.js';
import { definesBot, type Entrant } from './entrants.js';

const MOST_BYTES = 20_000_000;
/** Of a file: enough for one character too many, by which the league names it as too long. */
const BYTES_READ = 4 * MAX_CODE_LENGTH + 4;

/** Says why nothing was added. */
export class Refusal extends Error {}

export interface Submissions {
  entrants: Entrant[];
  /** Students, or files, with no code to be found. */
  empty: string[];
}

/** How each LMS puts a student's name in a file's or a folder's. */
const LMS_NAMES = [
  // Moodle
  /^(.+?)_\d+_assignsubmission_/,
  // Blackboard
  /^.+_([^_]+)_attempt_\d{4}-/,
  // Canvas
  /^([^_]+)_(?:late_)?\d+_\d+_/i,
  // Brightspace
  /^\d+-\d+ - (.+?) ?- /,
];

const CLUTTER =
  /(^|\/)(\.|__MACOSX\/|__pycache__\/|node_modules\/|venv\/|index\.html$|Thumbs\.db$)|\/$/;

const lmsNameIn = (part: string) =>
  LMS_NAMES.map((pattern) => pattern.exec(part)?.[1]).find(Boolean);

/** With no extension, and without the mark that a browser gives a second download. */
const stemOf = (path: string) =>
  path
    .split('/')
    .at(-1)!
    .replace(/\.[a-z]\w{0,4}$/i, '')
    .replace(/ ?\(\d+\)$/, '');

const entrantOf = (name: string, path: string, text: string): Entrant => ({
  name,
  code: text.slice(0, MAX_CODE_LENGTH + 1),
  language: languageOfFile(path),
});

/** Whose each file is: by the LMS's pattern, or else its first folder that is not everyone's, or else its own name. */
function ownersOf(paths: string[]): Map<string, { name: string; paths: string[] }> {
  const split = paths.map((path) => path.split(/[/\\]/));
  let shared = 0;
  while (split.every((parts) => parts.length > shared + 1 && parts[shared] === split[0][shared]))
    shared++;
  const owners = new Map<string, { name: string; paths: string[] }>();
  for (const [at, parts] of split.entries()) {
    const inFolder = parts.length > shared + 1;
    const fromLms = parts.find(lmsNameIn);
    const isLoneInFolder =
      paths.length === 1 && shared > 0 && /^(bot|main|pig)$/i.test(stemOf(paths[0]));
    let name = inFolder ? parts[shared] : stemOf(parts[shared]);
    if (isLoneInFolder) name = parts[shared - 1];
    if (fromLms) name = lmsNameIn(fromLms)!;
    // Two students may have one name, and the LMS gives each a number.
    const key = fromLms ? `${name} ${/_(\d+)_/.exec(fromLms)?.[1]}` : name;
    owners.set(key, { name, paths: [...(owners.get(key)?.paths ?? []), paths[at]] });
  }
  return owners;
}

const mayBeCode = (path: string) => !!languageOfFile(path) || /\.txt$/i.test(path);

function readZip(bytes: Uint8Array, zipName: string, mostBots: number): Submissions {
  const listed: UnzipFileInfo[] = [];
  unzipSync(bytes, { filter: (file) => listed.push(file) < 0 });
  if (listed.reduce((sum, { originalSize }) => sum + originalSize, 0) > MOST_BYTES)
    throw new Refusal(`${zipName} holds more than 20 MB, so it was not unpacked.`);
  const paths = listed.map(({ name }) => name).filter((path) => !CLUTTER.test(path));
  if (!paths.length) return { entrants: [], empty: [zipName] };
  const owners = [...ownersOf(paths).values()];
  if (owners.filter(({ paths }) => paths.some(languageOfFile)).length > mostBots)
    throw new Refusal(`${zipName} holds more than ${mostBots} bots, so it was not unpacked.`);

  const files = unzipSync(bytes, { filter: ({ name }) => mayBeCode(name) && !CLUTTER.test(name) });
  const textOf = (path: string) => strFromU8(files[path].subarray(0, BYTES_READ));
  const found: Submissions = { entrants: [], empty: [] };
  for (const { name, paths } of owners) {
    const bots = paths.filter((path) => mayBeCode(path) && definesBot(textOf(path)));
    // Code with no bot in it is entered, so that the league says what is wrong.
    const entered = bots.length ? bots : paths.filter(languageOfFile).slice(0, 1);
    if (!entered.length) found.empty.push(name);
    for (const path of entered)
      found.entrants.push(
        entrantOf(
          entered.length > 1 ? `${name} (${path.split('/').at(-1)})` : name,
          path,
          textOf(path),
        ),
      );
  }
  return found;
}

async function readFile(file: File, mostBots: number): Promise<Submissions> {
  const { name } = file;
  if (!/\.zip$/i.test(name)) {
    const entrant = entrantOf(
      lmsNameIn(name) ?? stemOf(name),
      name,
      await file.slice(0, BYTES_READ).text(),
    );
    return mayBeCode(name) || definesBot(entrant.code)
      ? { entrants: [entrant], empty: [] }
      : { entrants: [], empty: [name] };
  }
  if (file.size > 2 * MOST_BYTES)
    throw new Refusal(`${name} holds more than 20 MB, so it was not unpacked.`);
  return readZip(new Uint8Array(await file.arrayBuffer()), name, mostBots);
}

/** The bots in some files, or in the zip that an LMS gives. */
export async function readSubmissions(files: File[], mostBots: number): Promise<Submissions> {
  if (files.length > mostBots)
    throw new Refusal(`A league takes up to ${mostBots} bots, so none of these was added.`);
  const all = await Promise.all(
    files.map((file) =>
      readFile(file, mostBots).catch((error) => {
        throw error instanceof Refusal
          ? error
          : new Refusal(`${file.name} could not be read, so nothing was added.`);
      }),
    ),
  );
  return {
    entrants: all.flatMap(({ entrants }) => entrants),
    empty: all.flatMap(({ empty }) => empty),
  };
}
