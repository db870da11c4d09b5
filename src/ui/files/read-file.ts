// The one reader of the files that a teacher adds.
import { detect } from 'chardet';
import { sum } from 'd3-array';
import { csvFormatRows } from 'd3-dsv';
import readWorkbook from 'read-excel-file/universal';
import { listing } from './zip.js';

/** Why a file has no text. A `workbook` is one of a kind that cannot be read. */
export type Fault = 'tooLarge' | 'workbook' | 'damaged';

export interface Content {
  /** The file's text, or each sheet of a workbook as CSV. */
  texts: string[];
  /** Set if the encoding was a guess, so that letters with accents may have been misread. */
  isGuessed?: boolean;
}

const WORKBOOK = /\.xls[xm]$/i;
const OTHER_WORKBOOK = /\.(xlsb|numbers)$/i;
/** An old workbook begins with this byte. Blackboard also gives the name `.xls` to plain text. */
const OLD_WORKBOOK = 0xd0;

export function decoded(bytes: Uint8Array): Content {
  const encoding = detect(bytes) ?? 'UTF-8';
  return {
    texts: [new TextDecoder(encoding).decode(bytes)],
    isGuessed: !/^(UTF|ASCII)/.test(encoding),
  };
}

const cellText = (cell: unknown) =>
  cell instanceof Date ? cell.toISOString().slice(0, 19).replace('T', ' ') : String(cell ?? '');

/** `mostBytes` limits a file, and what a workbook unpacks to. */
export async function contentOf(
  name: string,
  bytes: Uint8Array<ArrayBuffer>,
  mostBytes: number,
): Promise<Content | Fault> {
  if (OTHER_WORKBOOK.test(name) || (/\.xls$/i.test(name) && bytes[0] === OLD_WORKBOOK))
    return 'workbook';
  try {
    if (!WORKBOOK.test(name)) return decoded(bytes);
    if (sum(listing(bytes), ({ size }) => size) > mostBytes) return 'tooLarge';
    const sheets = await readWorkbook(new Blob([bytes]), { trim: false });
    return { texts: sheets.map(({ data }) => csvFormatRows(data.map((row) => row.map(cellText)))) };
  } catch {
    return 'damaged';
  }
}

/** A dropped folder cannot be read, so it counts as damaged. */
export const bytesIn = async (file: Blob, mostBytes: number) =>
  file.size > mostBytes
    ? ('tooLarge' as const)
    : file.arrayBuffer().then(
        (buffer) => new Uint8Array(buffer),
        () => 'damaged' as const,
      );

export async function readFile(file: File, mostBytes: number): Promise<Content | Fault> {
  const bytes = await bytesIn(file, mostBytes);
  return typeof bytes === 'string' ? bytes : contentOf(file.name, bytes, mostBytes);
}
