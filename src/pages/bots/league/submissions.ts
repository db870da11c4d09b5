import { strFromU8, unzipSync, type UnzipFileInfo } from 'fflate';
import { languageOfFile } from '../language.js';
import { MAX_CODE_LENGTH } from '../sandbox/run-bot.js';
import { definesBot, type Entrant } from './entrants.js';
import { isAnyones, ownerOfFile, ownersOf, type Student } from './owners.js';

const MOST_BYTES = 20_000_000;
/** Only this much of a file is read. It always holds one character over the limit, so a file that is too long is noticed. */
const BYTES_READ = 4 * MAX_CODE_LENGTH + 4;

/** An error whose message tells the teacher why nothing was added. */
export class Refusal extends Error {}

export interface Submissions {
  entrants: Entrant[];
  /** The names of the students or files that had no code. */
  empty: string[];
}

const CLUTTER =
  /(^|\/)(\.|__MACOSX\/|__pycache__\/|node_modules\/|venv\/|index\.html$|Thumbs\.db$|test_\w+\.py$)|\.test\.js$|\/$/;

const isZip = (path: string) => /\.zip$/i.test(path);
const mayBeCode = (path: string) => !!languageOfFile(path) || /\.txt$/i.test(path);

const codeIn = (path: string, text: string) => ({
  code: text.slice(0, MAX_CODE_LENGTH + 1),
  language: languageOfFile(path),
});

/** Lists a zip's paths and adds up their unpacked size, without unpacking anything. */
function listing(bytes: Uint8Array) {
  const listed: UnzipFileInfo[] = [];
  unzipSync(bytes, { filter: (file) => listed.push(file) < 0 });
  return {
    paths: listed.map(({ name }) => name).filter((path) => !CLUTTER.test(path)),
    size: listed.reduce((sum, { originalSize }) => sum + originalSize, 0),
  };
}

const unpack = (bytes: Uint8Array, isWanted: (path: string) => boolean) =>
  unzipSync(bytes, { filter: ({ name }) => isWanted(name) && !CLUTTER.test(name) });

/** Maps each path in a zip to its text, or to `''` if it cannot be code. A zip inside it is read as a folder. */
function textsIn(bytes: Uint8Array, zipName: string, mostBots: number): Map<string, string> {
  let room = MOST_BYTES;
  const spend = (size: number) => {
    room -= size;
    if (room < 0) throw new Refusal(`${zipName} holds more than 20 MB, so it was not unpacked.`);
  };
  const { paths, size } = listing(bytes);
  spend(size);
  const withCode = paths.filter((path) => languageOfFile(path) || isZip(path));
  if (withCode.length && ownersOf(withCode).length > mostBots)
    throw new Refusal(`${zipName} holds more than ${mostBots} bots, so it was not unpacked.`);

  const textOf = (file?: Uint8Array) => (file ? strFromU8(file.subarray(0, BYTES_READ)) : '');
  function inside(path: string, zip: Uint8Array): [string, string][] {
    try {
      spend(listing(zip).size);
      const folder = path.slice(0, -'.zip'.length);
      return Object.entries(unpack(zip, mayBeCode)).map(([name, file]) => [
        `${folder}/${name}`,
        textOf(file),
      ]);
    } catch (error) {
      // One student's damaged zip is skipped, so that the rest of the class is still added.
      if (error instanceof Refusal) throw error;
      return [];
    }
  }
  const files = unpack(bytes, (path) => mayBeCode(path) || isZip(path));
  return new Map(
    paths.flatMap((path): [string, string][] => {
      if (!isZip(path)) return [[path, textOf(files[path])]];
      const found = inside(path, files[path]);
      return found.length ? found : [[path, '']];
    }),
  );
}

/** Picks a student's files that define a bot. If none does, it picks their first code file, so the league can say what is wrong. */
function botFilesOf({ files }: Student, texts: Map<string, string>) {
  const code = files.filter(({ path }) => languageOfFile(path));
  const bots = (code.length ? code : files).filter(({ path }) => definesBot(texts.get(path)!));
  return bots.length ? bots : code.slice(0, 1);
}

function readZip(bytes: Uint8Array, zipName: string, mostBots: number): Submissions {
  const texts = textsIn(bytes, zipName, mostBots);
  if (!texts.size) return { entrants: [], empty: [zipName] };
  const owners = ownersOf([...texts.keys()]);
  const found: Submissions = { entrants: [], empty: [] };
  for (const owner of owners) {
    const { name, lmsId } = owner;
    const files = botFilesOf(owner, texts);
    if (!files.length) found.empty.push(name);
    // A student with no code is still entered, so that they have a row in the marks.
    if (!files.length && owner.isStudent) found.entrants.push({ name, lmsId, code: '' });
    for (const { path, rest } of files) {
      // A folder may be a whole section, with a student's folder inside it.
      const hasOwnFolder = !lmsId && !rest.split('/').slice(0, -1).every(isAnyones);
      const names =
        files.length > 1 || hasOwnFolder ? { name: `${name} (${rest})`, student: name } : { name };
      found.entrants.push({ ...names, lmsId, ...codeIn(path, texts.get(path)!) });
    }
  }
  const [bot, ...others] = found.entrants.filter(({ code }) => definesBot(code));
  const isOneStudents = bot && !others.length && isAnyones(bot.student ?? bot.name);
  return isOneStudents
    ? { entrants: [{ ...bot, student: undefined, ...ownerOfFile(zipName) }], empty: [] }
    : found;
}

async function readFile(file: File, mostBots: number): Promise<Submissions> {
  const { name } = file;
  if (!isZip(name)) {
    const entrant = {
      ...ownerOfFile(name),
      ...codeIn(name, await file.slice(0, BYTES_READ).text()),
    };
    return mayBeCode(name) || definesBot(entrant.code)
      ? { entrants: [entrant], empty: [] }
      : { entrants: [], empty: [name] };
  }
  if (file.size > 2 * MOST_BYTES)
    throw new Refusal(`${name} holds more than 20 MB, so it was not unpacked.`);
  return readZip(new Uint8Array(await file.arrayBuffer()), name, mostBots);
}

/** Finds the bots in loose files, or in a zip downloaded from a learning platform (LMS). */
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
