import { dsvFormat } from 'd3-dsv';
import { strFromU8 } from 'fflate';
import { unpack } from '../../ui/controls/zip.js';
import { MARK } from '../../elements/lab/index.js';
import { delimiterOf } from '../../ui/paste/grid.js';

/** Reports never come near this size, so nothing larger is unpacked or read. */
export const MOST_BYTES = 20_000_000;

/** Some text that may hold reports. Pasted text has no name. */
export interface Source {
  text: string;
  name?: string;
  /** Why a file has no text. */
  fault?: 'tooLarge' | 'workbook';
}

const ZIP = /\.zip$/i;
/** These are zips of XML, in which a pasted word is still one run of text. */
const OFFICE = /\.(xlsx|docx|od[st])$/i;
const OFFICE_TEXT = /(sharedStrings|document|content|sheet\d+)\.xml$/;
const OTHER_WORKBOOK = /\.(xls|numbers)$/i;
const MARKUP = /\.(html?|xml)$/i;
const CLUTTER = /(^|\/)(__MACOSX\/|\.)|\/$/;

/** A cell or a paragraph ends in a space, and any other tag may be in the middle of a word. */
const withoutTags = (markup: string) =>
  markup
    .replace(/<\/(tr|row|table:table-row)>/g, '\n')
    .replace(/<\/(p|td|si|c|w:p|text:p)>/g, ' ')
    .replace(/<[^<>]*>|&(shy|#8203);/g, '');

/** The files in a zip, and the names of those that would take it past the limit. */
function unpacked(bytes: Uint8Array, isWanted: (path: string) => boolean) {
  const tooLarge: string[] = [];
  let room = MOST_BYTES;
  const files = unpack(bytes, ({ name, originalSize }) => {
    if (!isWanted(name)) return false;
    if (originalSize > room) tooLarge.push(name);
    else room -= originalSize;
    return !tooLarge.includes(name);
  });
  return { files: Object.entries(files), tooLarge };
}

function sourcesOf(name: string, bytes: Uint8Array, isInZip = false): Source[] {
  if (OTHER_WORKBOOK.test(name)) return [{ name, text: '', fault: 'workbook' }];
  try {
    if (OFFICE.test(name)) {
      const { files } = unpacked(bytes, (path) => OFFICE_TEXT.test(path));
      return [{ name, text: files.map(([, xml]) => withoutTags(strFromU8(xml))).join('\n') }];
    }
    if (ZIP.test(name) && !isInZip) {
      const { files, tooLarge } = unpacked(bytes, (path) => !CLUTTER.test(path));
      const inside = [
        ...files.flatMap(([path, content]) => sourcesOf(path, content, true)),
        ...tooLarge.map((path): Source => ({ name: path, text: '', fault: 'tooLarge' })),
      ];
      return inside.length ? inside : [{ name, text: '' }];
    }
  } catch {
    // A damaged zip is named as a file with no report in it.
    return [{ name, text: '' }];
  }
  const text = new TextDecoder().decode(bytes);
  return [{ name, text: MARKUP.test(name) ? withoutTags(text) : text }];
}

/** The text of a file, or of each file in an assignment's zip. */
export async function sourcesIn(file: File): Promise<Source[]> {
  if (file.size > MOST_BYTES) return [{ name: file.name, text: '', fault: 'tooLarge' }];
  // A dropped folder cannot be read, so it is treated as a file with no report in it.
  const bytes = await file.arrayBuffer().catch(() => new ArrayBuffer(0));
  return sourcesOf(file.name, new Uint8Array(bytes));
}

const NAME_HEADING = /name|\bnom|apellido|姓名|اسم/i;

/** The people in a sheet, such as a grading worksheet, whose rows have no word. */
export function rowsWithoutWord(text: string): string[] {
  const top = text.slice(0, 5000).split('\n', 1);
  const delimiter = delimiterOf(top);
  if (!delimiter || top[0].includes(MARK)) return [];
  const [headings, ...rows] = dsvFormat(delimiter).parseRows(text);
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
