import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { strToU8, zipSync } from 'fflate';
import { contentOf } from '../../../src/ui/files/read-file.ts';
import { tableIn } from '../../../src/ui/files/rows.ts';
import { listing, unpack } from '../../../src/ui/files/zip.ts';

const ROWS = [
  ['Identifier', 'Full name', 'Feedback comments'],
  ['Participant 1', 'Zoë Müller', 'Très bien'],
  ['Participant 2', 'Ben Carter', ''],
];
const joined = (mark, end = '\r\n') => ROWS.map((row) => row.join(mark) + end).join('');

async function rowsIn(name, bytes) {
  const { texts } = await contentOf(name, new Uint8Array(bytes), 1e6);
  return tableIn(texts[0]).rows;
}

describe("a teacher's sheet", () => {
  for (const [kind, bytes] of Object.entries({
    'UTF-8 with a byte order mark': Buffer.from(`\ufeff${joined(',')}`),
    'Windows-1252 with semicolons': Buffer.from(joined(';'), 'latin1'),
    "Excel's Unicode text": Buffer.from(`\ufeff${joined('\t')}`, 'utf16le'),
    "an old Mac's line ends": Buffer.from(joined(',', '\r')),
    'a sep= line': Buffer.from(`sep=;\r\n${joined(';')}`),
    'a title and blank rows': Buffer.from(`Marks for 8B,,\n,,\n${joined(',')}   \n,,\n`),
  })) {
    it(`has the same rows as ${kind}`, async () => {
      expect(await rowsIn('marks.csv', bytes)).to.eql(ROWS);
    });
  }

  it('is read from a workbook, or refused with the cause', async () => {
    const workbook = new Uint8Array(readFileSync('test/samples/scorm-interactions.xlsx'));
    expect(await rowsIn('report.XLSX', workbook)).to.have.length(14);
    expect([
      await contentOf('report.xlsx', workbook, 5000),
      await contentOf('report.xlsx', workbook.slice(0, 900), 1e6),
      await contentOf('report.xls', Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0), 1e6),
    ]).to.eql(['tooLarge', 'damaged', 'workbook']);
  });
});

it('a zip loses only its damaged file and its largest', () => {
  const texts = { a: 'a'.repeat(90), b: 'b'.repeat(90), huge: 'x'.repeat(900), c: 'c' };
  const zip = zipSync(Object.fromEntries(Object.entries(texts).map(([k, t]) => [k, strToU8(t)])));
  // The first file's data follows its header of 30 bytes and its name.
  zip.fill(255, 31, 35);
  const files = unpack(zip, listing(zip), 500);
  expect([...files.values()].map((one) => (one.buffer ? one.length : one))).to.eql([
    'damaged',
    90,
    'tooLarge',
    1,
  ]);
});
