import { MARK } from '../../elements/lab/index.js';
import type { Filed } from '../../stored/summary.js';
import { bytesIn, contentOf, type Fault } from '../../ui/files/read-file.js';
import { tableIn } from '../../ui/files/rows.js';
import { isZip, listing, unpack, type Unpacked } from '../../ui/files/zip.js';
import { namedByLms } from '../owners.js';
import { codeInPhotograph } from './read-picture.js';

/** Reports never come near this size, so nothing larger is unpacked or read. */
export const MOST_BYTES = 20_000_000;

/** Some text that may hold reports. Pasted text has no name. */
export interface Source {
  text: string;
  name?: string;
  /** Why a file has no text. */
  fault?: Fault | 'noPicture';
}

/** These are zips of XML, in which a pasted report is still one run of text. */
const DOCUMENT = /\.(docx|od[st])$/i;
const DOCUMENT_TEXT = /(document|content)\.xml$/;
const PICTURE = /\.(png|jpe?g|webp|gif|hei[cf]|avif|bmp)$/i;
const MARKUP = /\.(html?|xml)$/i;

/** A cell or a paragraph ends in a space, and any other tag may be in the middle of a report. */
const withoutTags = (markup: string) =>
  markup
    .replace(/<\/(tr|table:table-row)>/g, '\n')
    .replace(/<\/(p|td|w:p|text:p)>/g, ' ')
    .replace(/<[^<>]*>|&(shy|#8203);/g, '');

async function sourcesOf(name: string, bytes: Unpacked, isInZip = false): Promise<Source[]> {
  const unread = (fault: Fault) => [{ name, text: '', fault }];
  if (typeof bytes === 'string') return unread(bytes);
  if (PICTURE.test(name)) {
    const text = await codeInPhotograph(new Blob([bytes]));
    return [{ name, text: text ?? '', fault: text ? undefined : 'noPicture' }];
  }
  const isDocument = DOCUMENT.test(name);
  if (!isDocument && (!isZip(name) || isInZip)) {
    const content = await contentOf(name, bytes, MOST_BYTES);
    if (typeof content === 'string') return unread(content);
    const text = content.texts.join('\n');
    return [{ name, text: MARKUP.test(name) ? withoutTags(text) : text }];
  }
  try {
    const entries = listing(bytes).filter(({ path }) => !isDocument || DOCUMENT_TEXT.test(path));
    const inside: Source[] = [];
    for (const [path, content] of unpack(bytes, entries, MOST_BYTES))
      inside.push(...(await sourcesOf(path, content, true)));
    if (!inside.length) return [{ name, text: '' }];
    return isDocument ? inside.map((one) => ({ ...one, name })) : inside;
  } catch {
    return unread('damaged');
  }
}

/** The text of a file, or of each file in an assignment's zip. */
export const sourcesIn = async (file: File) =>
  sourcesOf(file.name, await bytesIn(file, MOST_BYTES));

/** Whose file this is, if an LMS has named it or its folder. */
export function senderOf({ name: path = '' }: Source): Filed['sender'] {
  const owner = path.split('/').map(namedByLms).find(Boolean);
  return owner && { id: owner.id, name: owner.name };
}

const NAME_HEADING = /name|\bnom|apellido|姓名|اسم/i;

/** The people in a sheet, such as a grading worksheet, whose rows have no code. */
export function rowsWithoutCode(text: string): string[] {
  const [headings = [], ...rows] = tableIn(text).rows;
  if (headings.length < 2 || headings.join().includes(MARK)) return [];
  const columns = [...headings.keys()].filter(
    (at) => headings[at].length < 25 && NAME_HEADING.test(headings[at]),
  );
  return rows
    .filter((row) => !row.some((cell) => cell.includes(MARK)))
    .map((row) =>
      columns
        .map((at) => row[at] ?? '')
        .join(' ')
        .trim(),
    )
    .filter(Boolean);
}
