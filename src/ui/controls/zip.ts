import { strFromU8, unzipSync, type UnzipFileInfo } from 'fflate';

/** A Mac writes names in UTF-8 without saying so, and with each accent apart from its letter. */
const filenameDecoder = (name: Uint8Array) => strFromU8(name).normalize();

/** Unpacks the files that are wanted, by their paths. */
export const unpack = (zip: Uint8Array, filter: (file: UnzipFileInfo) => boolean) =>
  unzipSync(zip, { filter, filenameDecoder });

/** Lists a zip's files without unpacking any. */
export function listing(zip: Uint8Array): UnzipFileInfo[] {
  const files: UnzipFileInfo[] = [];
  unpack(zip, (file) => files.push(file) < 0);
  return files.filter(({ name }) => !name.endsWith('/'));
}
