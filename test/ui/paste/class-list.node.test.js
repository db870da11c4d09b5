import { expect } from 'chai';
import { readFileSync } from 'node:fs';
import {
  editedEntries,
  entriesIn,
  isTooLong,
  layoutOf,
  needsColumns,
  readClassList,
} from '../../../src/ui/paste/class-list.ts';

const PUPILS = [
  ['Ada', 'Okafor'],
  ['María José', 'García'],
  ['Ben', "O'Lind"],
  ['Li', 'Wei'],
];
const mail = (given) => `${given.slice(0, 2).toLowerCase()}@school.example`;
const rows = (write, end = '\n') =>
  PUPILS.map(([given, surname], n) => write(given, surname, n + 1)).join(end);
const read = (text) => entriesIn(readClassList(text));

describe('one class list, saved as', () => {
  for (const [name, text] of Object.entries({
    lines: rows((g, s) => `${g} ${s}`),
    'lines with gaps': `\n${rows((g, s) => ` ${g}\u00a0${s} `, '\r\n\r\n')}\n`,
    'one line': rows((g, s) => `${g} ${s}`, ', '),
    'one row of a sheet': rows((g, s) => `${g} ${s}`, '\t'),
    'a wrapped comma list': rows(
      (g, s, n) => `${g} ${s}${n === 4 ? '' : n === 2 ? ',\n' : ', '}`,
      '',
    ),
    'numbered lines': rows((g, s, n) => `${n}. ${g} ${s}`),
    'lines numbered with brackets': rows((g, s, n) => `${n}) ${g} ${s}`),
    'bullets under a title': `Class 7B\n${rows((g, s) => `• ${g} ${s}`)}`,
    'a column with a heading': `NAME\n${rows((g, s) => `${g} ${s}`)}`,
    'two columns': rows((g, s) => `${g}\t${s}`),
    'numbers and two columns': rows((g, s, n) => `${n}\t${g}\t${s}`),
    'columns lined up with spaces': rows((g, s, n) => `${n}   ${g.padEnd(14)}${s}`),
    'names and emails': rows((g, s) => `${g} ${s}\t${mail(g)}`),
    'names, emails and a form': rows((g, s) => `${mail(g)},${g},${s},7B,F`),
    "Moodle's CSV": `\ufeff"First name","Last name","Email address",Groups\r\n${rows((g, s) => `"${g}","${s}",${mail(g)},Red team`, '\r\n')}`,
    'a fenced CSV with a tab and a line break in its cells': `\`\`\`csv\nName,Note\n${rows((g, s, n) => `${g} ${s},${['"two\nlines"', 'a\tb'][n - 1] ?? ''}`)}\n\`\`\``,
    'a column of roles': `First name,Last name,Roles\n${rows((g, s) => `${g},${s},Student`)}`,
    'surnames first': `Register, spring\t\t\nNo.\tSurname\tForename\n${rows((g, s, n) => `${n}\t${s}\t${g}`)}`,
    'German CSV': `sep=;\nName;Vorname;Klasse\n${rows((g, s) => `${s};${g};7b`)}\n;;`,
    'French headings': `Nom\tPrénom\n${rows((g, s) => `${s}\t${g}`)}`,
    "a parent's column too": `Parent name,Student name\n${rows((g, s) => `Pat ${s},${g} ${s}`)}`,
    'numbers under Pupil': `Pupil\tName\n${rows((g, s, n) => `${n}\t${g} ${s}`)}`,
    'headings in another language': `Nro\tEtunimi\tSukunimi\n${rows((g, s, n) => `${n}\t${g}\t${s}`)}`,
    'marks with an average': `Name\tMark\n${rows((g, s, n) => `${g} ${s}\t${n}`)}\nAverage\t2.5`,
    'a last row that has no number': `No\tName\n${rows((g, s, n) => `${n}\t${g} ${s}`)}\n\tKeskiarvo`,
    "two parents' addresses in a cell": `Name,Class,Parent email\n${rows((g, s, n) => `${g} ${s},7B,${n === 2 ? '"m@x.example, d@x.example"' : mail(g)}`)}`,
    "Google Classroom's grades": `Last Name,First Name,Email Address,Quiz 1\nDate,,,Sep 1\nPoints,,,100\n${rows((g, s, n) => `${s},${g},${mail(g)},${n}0`)}`,
    "PowerTeacher's template": `Teacher Name:,Pat Lee,\nClass:,Maths 9,\nAssignment Name:,Quiz 1,\nDue Date:,2027-09-01,\nPoints Possible:,10,\nExtra Points:,0,\nScore Type:,Points,\nStudent Num,Student Name,Score\n${rows((g, s, n) => `10${n},${g} ${s},`)}`,
    'a sheet with staff, and a count at its foot': `Name\tRole\nPat Lee\tTeacher\n${rows((g, s) => `${g} ${s}\tStudent`)}\nMrs Khan\t\nPresent\t4`,
    Markdown: `| # | Name |\n|---|---|\n${rows((g, s, n) => `| ${n} | ${g} ${s} |`)}`,
    "an email's recipients": `To: ${rows((g, s) => `${g} ${s} <${mail(g)}>`, ', ')}`,
    'lines with addresses': rows((g, s) => `${g} ${s} (${mail(g)})`),
  })) {
    it(name, () => expect(read(text)).to.eql(PUPILS.map((pupil) => pupil.join(' '))));
  }

  for (const [name, text] of Object.entries({
    'Surname, Given': rows((g, s) => `${s}, ${g}`),
    'Surname, Given; on one line': rows((g, s) => `${s}, ${g}`, '; '),
    'numbered Surname, Given': rows((g, s, n) => `${n}. ${s}, ${g}`),
    "Canvas's gradebook": `Student,ID,Section\n    Points Possible,,\n${rows((g, s, n) => `"${s}, ${g}",${n}0,Maths`)}\n"Student, Test",9,Maths`,
    "Outlook's recipients": rows((g, s) => `"${s}, ${g}" <${mail(g)}>`, '; '),
  })) {
    it(`${name}, which can be turned round`, () => {
      expect(read(text)).to.eql(PUPILS.map(([given, surname]) => `${surname}, ${given}`));
      const turned = entriesIn({ ...readClassList(text), surnameFirst: true });
      expect(turned).to.eql(PUPILS.map((pupil) => pupil.join(' ')));
    });
  }

  for (const [name, text] of Object.entries({
    'a heading that is not known': `Surname\tCalled at home\n${rows((g, s) => `${s}\t${g}`)}`,
    'three columns of names': rows((g, s, n) => `${s}\t${g}\t${'Pat'.repeat(n)}`),
    'two columns of whole names': rows((g, s) => `${g} ${s}\tPat ${s}`),
  })) {
    it(`${name}, which the teacher is asked about`, () => {
      expect([needsColumns(readClassList(text)), read(text)]).to.eql([true, []]);
    });
  }

  for (const [text, pupils] of [
    ['2', ['Player 1', 'Player 2']],
    ['٢ pupils', ['Player 1', 'Player 2']],
    ['Ada, Ben, Cy', ['Ada', 'Ben', 'Cy']],
    ['No\tName\n1\tAda\n2\tBen', ['Ada', 'Ben']],
  ]) {
    it(`${JSON.stringify(text)}, with a computer before or after it`, () => {
      expect(read(`${text}\nRobo:hold-at-20`)).to.eql([...pupils, 'Robo:hold-at-20']);
      expect(read(`Robo:hold-at-20\n${text}`)).to.eql(['Robo:hold-at-20', ...pupils]);
    });
  }

  it('seats computers, and keeps other colons and quotes in names', () => {
    expect(read('Robo: Hold at 20\nTeam 1: Red\n"Bo" Lind\nPupil 2')).to.eql([
      'Robo:hold-at-20',
      '"Team 1: Red"',
      '"Bo" Lind',
      'Pupil 2',
    ]);
  });

  it('keeps a recipient who has no name, and a pupil called No', () => {
    expect(read('ada@school.example, Ben Lind <b@school.example>, cy@school.example')).to.eql([
      'ada@school.example',
      'Ben Lind',
      'cy@school.example',
    ]);
    expect(read('Ada\nNo\nBen')).to.eql(['Ada', 'No', 'Ben']);
  });

  it('reads one pupil in three cells, and nothing at all', () => {
    expect([read('1\tAda\tOkafor'), read(' \n'), read('Name,Email')]).to.eql([
      ['Ada Okafor'],
      [],
      [],
    ]);
  });
});

describe('text that is no list', () => {
  for (const [name, text] of Object.entries({
    'an email':
      'Dear all,\nPlease remember that the trip leaves from the main gate at nine.\nBring a packed lunch and a coat in case it rains.\nPat',
  })) {
    it(`is called that: ${name}`, () => {
      expect([readClassList(text).isNotAList, read(text)]).to.eql([true, []]);
    });
  }

  it('is refused unread past 2,000 lines', () => {
    expect([2000, 2001].map((count) => isTooLong('Ada\n\n'.repeat(count)))).to.eql([false, true]);
  });

  it('reads a name with 199,000 spaces in it', () => {
    expect(read(`Ada,${' '.repeat(199_000)}B`)).to.eql(['Ada', 'B']);
  });
});

it("a latecomer's row is read as the class's sheet was", () => {
  const sheet = readClassList(
    `No\tSurname\tForename\tGender\n${rows((g, s, n) => `${n}\t${s}\t${g}\tF`)}`,
  );
  const shown = entriesIn(sheet);
  const text = `${shown.join('\n')}\n29\tLate\tZed\tM`;
  expect(editedEntries(text, shown, layoutOf(sheet))).to.eql([...shown, 'Zed Late']);
  expect(editedEntries(text, shown)).to.eql([...shown, 'Late Zed']);
});

describe("a school's own system", () => {
  for (const [text, names] of [
    ['Surname\tPreferred name\tReg\nSmith\tAmy\t8B\nLi\tBo\t8B', ['Amy Smith', 'Bo Li']],
    [
      'Preferred Surname\tPreferred Forename\tReg\nSmith\tAmy\t8B\nLi\tBo\t8B',
      ['Amy Smith', 'Bo Li'],
    ],
    ['Smith, Amelia (8B)\nLi, Bo (8B)', ['Smith, Amelia', 'Li, Bo']],
  ]) {
    it(`gives the names in ${JSON.stringify(text.slice(0, 40))}`, () => {
      expect(entriesIn(readClassList(text))).to.eql(names);
    });
  }

  it("gives the students on Moodle's page of participants", () => {
    const names = entriesIn(
      readClassList(readFileSync('test/samples/participants-copied-from-page.txt', 'utf8')),
    );
    expect(names).to.include.members(['Sam Lee', 'Mary Jane van der Berg', '明 李']);
    expect(names.join()).not.to.match(/Teacher|Select|@/);
  });
});

it('leaves out a total whose count stands under the names', () => {
  const sheet = 'ID\tSurname\tFirst name\n1\tLind\tAda\n2\tWei\tBen\nTotal\t2';
  expect(entriesIn(readClassList(sheet))).to.eql(['Ada Lind', 'Ben Wei']);
});
