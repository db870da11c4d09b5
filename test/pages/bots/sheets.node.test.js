import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { csvParseRows, tsvParseRows } from 'd3-dsv';
import { strToU8, zipSync } from 'fflate';
import { filledIn } from '../../../src/pages/bots/grade/sheet/fill-sheet.ts';
import { holdingAt } from '../../support/bots.js';
import { openGradebook } from '../../support/gradebook.js';

const sample = (name) => readFileSync(`test/samples/${name}`);
const zipWith = (...paths) =>
  zipSync(Object.fromEntries(paths.map((path) => [path, strToU8(holdingAt(20))])));

async function sentBack(files) {
  const desk = openGradebook();
  await desk.add(files);
  return filledIn(desk.scene.marks, desk.book.sheet).text;
}
const rowsIn = (text) => csvParseRows(text.replace('\ufeff', ''));

describe("Moodle's worksheet", () => {
  const HEAD =
    'Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments';
  const CLEAN = `${HEAD}\r\nParticipant 1,Zoë Müller,Submitted,,100.00,Yes,-,-,\r\nParticipant 2,Bo,Submitted,,100.00,Yes,-,-,Très bien\r\n`;
  const zip = zipWith('Zoë Müller_1_assignsubmission_file/bot.js');

  for (const [kind, name, content] of [
    ['in Windows-1252', 'a.csv', Buffer.from(CLEAN, 'latin1')],
    [
      "as Excel's Unicode text",
      'a.txt',
      Buffer.from(`\ufeff${CLEAN.replaceAll(',', '\t')}`, 'utf16le'),
    ],
    ['with semicolons and a sep line', 'a.CSV', `sep=;\r\n${CLEAN.replaceAll(',', ';')}`],
    ['with trailing separators', 'a.csv', CLEAN.replaceAll('\r', ',,\r')],
    [
      'with a title, a line of spaces and a total',
      'a.csv',
      `Pig marks\r\n${CLEAN}   \r\nTotal,,,0,200,,,,\r\n`,
    ],
    ['with a maximum of 100', 'a.csv', CLEAN.replaceAll('100.00', '100')],
    ['with a maximum of 100.000', 'a.csv', CLEAN.replaceAll('100.00', '100.000')],
  ]) {
    it(`is filled in alike ${kind}`, async () => {
      const [, zoe, bo] = rowsIn(await sentBack({ 'all.zip': zip, [name]: content }));
      expect([zoe[1], zoe[3], zoe[8].slice(0, 9), bo[3], bo[8], bo.length]).to.eql([
        'Zoë Müller',
        '80.00',
        'Goals met',
        '',
        'Très bien',
        9,
      ]);
    });
  }

  it('is refused if its letters may have been misread', async () => {
    const russian = Buffer.concat([
      Buffer.from(CLEAN.replace(/[ëüè]/g, 'e')),
      Buffer.from([0xce, 0xeb, 0xfc, 0xe3, 0xe0]),
    ]);
    expect(await openGradebook().add({ 'a.csv': russian })).to.contain('Save it as CSV UTF-8');
  });

  it('gives each member of a team with an odd name its mark', async () => {
    const rows = rowsIn(
      await sentBack({
        'a.zip': sample('assign-teams-odd-names.zip'),
        'a.csv': sample('assign-teams-odd-names-worksheet.csv'),
      }),
    );
    expect(rows.filter((row) => row[5] === '16.00')).to.have.length(8);
  });

  it("never gives a team's mark to the participant with its number", async () => {
    const sheet =
      'ID,Name,Gruppe,Bewertung,Bestwertung,Änderbar\nTeilnehmer/in1,Al,Blue,,"20,00",Ja\nTeilnehmer/in2,Bo,Green,,"20,00",Ja';
    const rows = rowsIn(
      await sentBack({ 'a.zip': zipWith('Blue_2_assignsubmission_file/bot.js'), 'a.csv': sheet }),
    );
    expect(rows.map((row) => row[3])).to.eql(['Bewertung', '16,00', '']);
  });

  it('gets grades and feedback in Russian', async () => {
    const rows = rowsIn(
      await sentBack({
        'a.zip': sample('assign-russian.zip'),
        'a.csv': sample('assign-russian-worksheet.csv'),
      }),
    );
    expect(
      rows.filter((row) => row[4] === '8,00' && row[10].startsWith('Goals met')),
    ).to.have.length(2);
  });

  it('names an anonymous student by their number', async () => {
    const desk = openGradebook();
    await desk.add({
      'a.zip': zipWith('Participant_1_assignsubmission_file/bot.js'),
      'a.csv': `${HEAD.replace('Full name,', '')}\nParticipant 1,Submitted - -,,10.00,Yes,-,-,\nParticipant 2,No submission - -,,10.00,Yes,-,-,`,
    });
    expect(desk.scene.marks.map(({ student, grade }) => [student.name, grade])).to.eql([
      ['Participant 1', 8],
      ['Participant 2', undefined],
    ]);
  });
});

describe("Canvas's gradebook", () => {
  const SHEET =
    '\ufeffStudent,ID,SIS User ID,SIS Login ID,Section,Essay (7),Pig (8)\n    Points Possible,,,,,10.00,"1,000.00"\n"Lee, Zoë",12,,s1,A,9.00,\n"Lee, Zoë",13,,s2,A,7.00,EX';
  const files = {
    'a.zip': zipWith('leezoe_LATE_12_901_bot.js', 'leezoe_13_902_bot.js'),
    'a.csv': SHEET,
  };

  it('is filled in by ID, and an excused student stays excused', async () => {
    expect(
      rowsIn(await sentBack(files))
        .slice(2)
        .map((row) => row.slice(5)),
    ).to.eql([
      ['9.00', '800.00'],
      ['7.00', 'EX'],
    ]);
  });

  it(
    "parses with Ruby's csv, as Canvas reads it",
    { skip: !!spawnSync('ruby', ['-v']).error },
    async () => {
      const input = await sentBack(files);
      const parsed = execFileSync(
        'ruby',
        ['-Eutf-8', '-rcsv', '-rjson', '-e', 'puts CSV.parse(STDIN.read).to_json'],
        { input },
      );
      expect(JSON.parse(parsed).map(([first]) => first.trim())).to.eql([
        'Student',
        'Points Possible',
        'Lee, Zoë',
        'Lee, Zoë',
      ]);
    },
  );
});

it("Blackboard's sheet is filled in by username, whatever underscores the title has", async () => {
  const sheet =
    '\ufeff"Last Name"\t"First Name"\t"Username"\t"Pig [Total Pts: 50 Score] |2"\r\n"Li"\t"Zoë"\t"z_li"\t"Needs Grading"\r\n"Okafor"\t"Ada"\t"aokafor"\t""\r\n';
  const zip = zipSync({
    'HW3_Pig_z_li_attempt_2027-01-10-09-00-00_bot.js': strToU8(holdingAt(20)),
    'HW3_Pig_aokafor_attempt_2027-01-10-09-00-00.txt': strToU8(
      `Name: Ada Okafor (aokafor)\n\nSubmission Field:\n${holdingAt(20)}\n\nComments:\nThere are none.`,
    ),
  });
  const text = await sentBack({ 'a.zip': zip, 'gc.xls': Buffer.from(sheet, 'utf16le') });
  expect(
    tsvParseRows(text)
      .slice(1)
      .map((row) => row[3]),
  ).to.eql(['40.00', '40.00']);
});

it("Brightspace's sheet is filled in by a name that only one person has", async () => {
  const sheet =
    'OrgDefinedId,Username,Last Name,First Name,Pig Points Grade <Numeric MaxPoints:25 Weight:10>,End-of-Line Indicator\n#1,#ada,King,Ada,,#\n#2,#s1,Lee,Sam,,#\n#3,#s2,Lee,Sam,,#';
  const zip = zipWith(
    '77-34 - Ada King - Mar 1, 2026 1000 AM/bot.js',
    '78-34 - Sam Lee - Mar 1, 2026 1000 AM/bot.js',
  );
  expect(
    rowsIn(await sentBack({ 'a.zip': zip, 'a.csv': sheet }))
      .slice(1)
      .map((row) => row.slice(4).join()),
  ).to.eql(['20.00,#', ',#', ',#']);
});

describe('a sheet that the teacher has worked on', () => {
  const zip = zipWith('leezoe_12_901_bot.js');
  const canvasWith = (grade) =>
    `Student,ID,SIS Login ID,Pig (8)\nPoints Possible,,,10\n"Lee, Zoë",12,s1,${grade}`;

  for (const grade of ['B+', 'complete', 'see me', '７'])
    it(`keeps the grade "${grade}", and asks`, async () => {
      const desk = openGradebook();
      await desk.add({ 'a.zip': zip, 'a.csv': canvasWith(grade) });
      expect(desk.scene.marks[0].issue).to.eql({ kind: 'onSheet', written: grade, ours: 8 });
      expect(rowsIn(filledIn(desk.scene.marks, desk.book.sheet).text)[2][3]).to.equal(grade);
    });

  for (const [lms, sheet, lmsId, name] of [
    [
      'Canvas',
      'Pig (8),SIS Login ID,ID,Student\n10,,,Points Possible\n,s1,12,"Lee, Zoë"',
      '12',
      'Lee, Zoë',
    ],
    [
      'Blackboard',
      'Pig [Total Pts: 50 Score] |2, Username, First Name, Last Name\n, zl, Zoë, Lee',
      'zl',
      'Zoë Lee',
    ],
    [
      'Brightspace',
      'First Name, Last Name, Username, Pig Points Grade <Numeric MaxPoints:25>, End-of-Line Indicator\nZoë, Lee, #zl, , #',
      'zl',
      'Zoë Lee',
    ],
  ])
    it(`names ${lms}'s students with the columns moved, or with spaces around the cells`, async () => {
      const desk = openGradebook();
      await desk.add({ 'a.csv': sheet });
      expect(desk.book.sheet.people.map((one) => [one.lmsId, one.name])).to.eql([[lmsId, name]]);
    });
});

describe('a zip with no sheet', () => {
  for (const [kind, paths, names] of [
    [
      'Moodle',
      ['Ada King_101_assignsubmission_file_/bot.js', 'Zoë Li_102_assignsubmission_file_pig.py'],
      ['Ada King', 'Zoë Li'],
    ],
    [
      'Moodle, with two of one name',
      ['Al Li_1_assignsubmission_file/bot.js', 'Al Li_2_assignsubmission_file/bot.js'],
      ['Al Li #1', 'Al Li #2'],
    ],
    ['Canvas', ['kingada_11_901_bot.js', 'libo_LATE_12_902_bot-1.js'], ['kingada', 'libo']],
    [
      'Blackboard',
      ['j_li', 'k_li'].map((user) => `HW3_Pig_${user}_attempt_2026-03-01-10-00-00_bot.js`),
      ['j_li', 'k_li'],
    ],
    [
      'a teacher who numbers files',
      ['pig_2026_01_ada.py', 'pig_2026_02_ben.py'],
      ['pig_2026_01_ada', 'pig_2026_02_ben'],
    ],
    [
      'students who chose one name',
      ['pig.js', 'pig(1).js', 'Sam Lee.js', 'Sam Lee (1).js'],
      ['pig', 'pig(1)', 'Sam Lee', 'Sam Lee (1)'],
    ],
    ['two sections', ['A/ada/bot.js', 'B/cy/bot.js'], ['A / ada', 'B / cy']],
    ['one student', ['pig/bot.js'], ['all']],
    ['a folder of folders', ['class/Ada/bot.js', 'class/Bo/src/bot.js'], ['Ada', 'Bo']],
    ['a Mac', ['all/Ada.js', 'all/Bo.js', 'all/.DS_Store', '__MACOSX/all/._Ada.js'], ['Ada', 'Bo']],
  ]) {
    it(`from ${kind} gives each student a row`, async () => {
      const desk = openGradebook();
      await desk.add({ 'all.zip': zipWith(...paths) });
      expect(desk.book.roster.students.map(({ label }) => label)).to.eql(names);
    });
  }

  it('that is too full or damaged is refused, and the class is kept', async () => {
    const desk = openGradebook();
    await desk.add({ 'Ada.js': holdingAt(20) });
    const many = zipWith(...Array.from({ length: 201 }, (_, n) => `${n}.js`));
    expect(await desk.add({ 'all.zip': many })).to.contain('up to 200 students');
    expect(await desk.add({ 'all.zip': many.subarray(0, 500) })).to.contain(
      'all.zip could not be read',
    );
    expect(desk.book.submissions).to.have.length(1);
  });
});

it("1.0's renames, merges and choices of file stand, also when the zip is added again", async () => {
  const path = (name, id, file) => `${name}_${id}_assignsubmission_file/${file}`;
  const entrants = [
    {
      name: 'Fay Day',
      student: 'Fay',
      lmsId: '3',
      path: path('Fay', 3, 'a.js'),
      code: holdingAt(20),
      others: [
        { path: path('Fay', 3, 'b.js'), code: holdingAt(5) },
        { path: 'extra.js', code: holdingAt(6) },
      ],
    },
    { name: 'Sam', code: holdingAt(7) },
    { name: 'Sam', code: holdingAt(7) },
  ];
  const texts = new Map([
    ['pig-dice:pig-bots:~desk', JSON.stringify({ version: 1, rules: {}, entrants })],
  ]);
  const rows = () =>
    openGradebook(texts).scene.marks.map(({ student, issue }) => [
      student.label,
      student.file.code,
      student.files.length,
      issue,
    ]);
  const expected = [
    ['Fay Day', holdingAt(20), 3, undefined],
    ['Sam (1)', holdingAt(7), 1, undefined],
    ['Sam (2)', holdingAt(7), 1, undefined],
  ];
  expect(rows()).to.eql(expected);
  await openGradebook(texts).add({
    'a.zip': zipSync({
      [path('Fay', 3, 'a.js')]: strToU8(holdingAt(20)),
      [path('Fay', 3, 'b.js')]: strToU8(holdingAt(5)),
    }),
  });
  expect(rows()).to.eql(expected);
});
