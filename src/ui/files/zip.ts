import { sort } from 'd3-array';
import { strFromU8, unzipSync } from 'fflate';

export interface ZipEntry {
  path: string;
  /** In bytes, once it is unpacked. */
  size: number;
  time: number;
}

export type Unpacked = Uint8Array<ArrayBuffer> | 'tooLarge' | 'damaged';

export const isZip = (path: string) => /\.zip$/i.test(path);

/** What a computer adds to a folder or a zip by itself. */
export const isSystemFile = (path: string) =>
  /(^|[/\\])(__MACOSX[/\\]|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/.test(path);

/** A Mac writes names in UTF-8 without saying so, and with each accent apart from its letter. */
const filenameDecoder = (name: Uint8Array) => strFromU8(name).normalize();

/** Lists a zip's files without unpacking any. It throws if the bytes are no zip. */
export function listing(zip: Uint8Array): ZipEntry[] {
  const entries: ZipEntry[] = [];
  unzipSync(zip, {
    filenameDecoder,
    filter({ name, originalSize, mtime }) {
      entries.push({ path: name, size: originalSize, time: Number(mtime) || 0 });
      return false;
    },
  });
  return entries.filter(({ path }) => !path.endsWith('/') && !isSystemFile(path));
}

/** One damaged file spoils a whole pass, so the paths are halved until it stands alone. */
function unpackAll(zip: Uint8Array, paths: string[]): [string, Unpacked][] {
  const wanted = new Set(paths);
  try {
    const files = unzipSync(zip, { filenameDecoder, filter: ({ name }) => wanted.delete(name) });
    return Object.entries(files) as [string, Unpacked][];
  } catch {
    if (paths.length < 2) return paths.map((path) => [path, 'damaged']);
    const half = paths.length >> 1;
    return [paths.slice(0, half), paths.slice(half)].flatMap((some) => unpackAll(zip, some));
  }
}

/** Unpacks these entries in one pass. Where they would come to more than `mostBytes`, the largest are left packed. */
export function unpack(zip: Uint8Array, entries: ZipEntry[], mostBytes: number) {
  let room = mostBytes;
  const fitting = sort(entries, ({ size }) => size).filter(({ size }) => (room -= size) >= 0);
  return new Map<string, Unpacked>([
    ...entries.map(({ path }) => [path, 'tooLarge'] as const),
    ...unpackAll(
      zip,
      fitting.map(({ path }) => path),
    ),
  ]);
}
