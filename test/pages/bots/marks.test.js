// A teacher's whole route: from an LMS's zip to the sheet that goes back into it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { csvParse, csvParseRows, tsvParseRows } from 'd3-dsv';
import {
  BOTS,
  BOTS_PYTHON,
  choose,
  downloaded,
  openTab,
  result,
  rowsOf,
  zipOf,
} from '../../support/bot-page.js';
import { holdingAt } from '../../support/bots.js';
import { button, open, sees } from '../../support/browser.js';
import { choose as pick, click, type } from '../../support/gestures.js';

const sample = (name) => readFileSync(`test/samples/${name}`);
const openLeague = (t, url = BOTS) => openTab(t, url, 'League');
const marksFrom = async (page) =>
  (await downloaded(page, 'Download marks')).text.replace(/^\ufeff/, '');
const rowOf = (page, name) =>
  page.locator('.entrant', { has: page.getByText(name, { exact: true }) });

async function graded(t, files, url) {
  const page = await openLeague(t, url);
  await choose(page, files);
  await sees(page, /[1-9]\d* added/);
  await result(page, 'Run league');
  return page;
}

describe('every student', () => {
  it('has a row and a mark, whatever they handed in', async (t) => {
    const tries = Object.fromEntries(
      Array.from({ length: 75 }, (_, n) => [`try${n}.js`, holdingAt(n === 74 ? 25 : 5)]),
    );
    const notebook = JSON.stringify({
      cells: [
        {
          cell_type: 'code',
          source: [
            '%time\n',
            'def bot(turn_total):\n',
            "    return 'roll' if turn_total < 20 else 'hold'",
          ],
        },
      ],
    });
    const zip = zipOf({
      'Ada.js': holdingAt(20),
      'Bo.docx': 'x',
      'Cy.pdf': 'x',
      'Di.ipynb': notebook,
      'Eve.zip': zipOf({ 'bot.js': holdingAt(25), '.venv/lib/big.py': ' '.repeat(25e6) }),
      'Fay.zip': zipOf(tries),
      'Gus.zip': zipOf({ 'test_bot.js': holdingAt(20) }),
      'Hal.js': ' '.repeat(21e6),
      'index.html': '<p>Contents</p>',
    });
    const page = await graded(t, { 'class.zip': zip }, BOTS_PYTHON);
    await sees(page, 'Students: 8. Files with no owner: 1');
    const marks = csvParse(await marksFrom(page));
    assert.deepEqual(marks.columns.slice(0, 3), ['Identifier', 'Name', 'Grade']);
    assert.equal(
      marks.map(({ Name, Grade }) => `${Name} ${Grade}`).join(),
      'Ada 25,Bo 0,Cy 0,Di 25,Eve 50,Fay 50,Gus 25,Hal 0',
    );
    assert.match(
      marks[0].Feedback,
      /^Goals met: 1 of 4\. Next, win at least 51%.*Costliest habit: When your opponent/,
    );
    assert.match(marks[2].Feedback, /a PDF/);
    const league = csvParseRows((await downloaded(page, 'Download CSV')).text);
    assert.deepEqual([league.length, new Set(league.map(({ length }) => length)).size], [9, 1]);
  });

  it('is marked on their later attempt, until the teacher says otherwise', async (t) => {
    const page = await openLeague(t);
    const macZip = Buffer.from(zipOf({ 'Jos__.js': holdingAt(9), 'Bo.js': holdingAt(9) }));
    for (let at; (at = macZip.indexOf('Jos__')) >= 0;) macZip.write('José', at);
    await choose(page, {
      'a.zip': zipOf({
        '1-2 - Ada - Mar 10, 2026 900 AM/bot.js': holdingAt(25),
        '1-2 - Ada - Mar 9, 2026 1100 PM/bot.js': holdingAt(5),
      }),
      'mac.zip': macZip,
    });
    await sees(rowOf(page, 'Ada'), 'Mar 10');
    await click(button(page, 'Ada'));
    await pick(page.getByLabel('File to mark'), '1-2 - Ada - Mar 9, 2026 1100 PM/bot.js');
    await sees(rowOf(page, 'Ada'), 'Mar 9');
    await click(button(page, 'José'));
    await type(page.getByLabel('Name', { exact: true }), 'Joe\n');
    await click(button(page, 'Bo'));
    await pick(page.getByLabel('The same student as'), 'Joe');
    await click(button(page, 'Merge'));
    await sees(rowOf(page, 'Joe'), 'José.js (and 1 more)');
    await sees(page, 'Students: 2');
  });
});

describe("an LMS's sheet", () => {
  it("from Moodle comes back with each grade in its participant's row, and all else as it was", async (t) => {
    const sheet = sample('assign-bots-grading-worksheet.csv');
    const page = await graded(
      t,
      { 'all.zip': sample('assign-bots-folders.zip'), 'grades.csv': sheet },
      BOTS_PYTHON,
    );
    await sees(page, '6 of its 7 people');
    await sees(page, /No work was found.*Mary Jane/);
    const [before, after] = [String(sheet).slice(1), await marksFrom(page)].map((text) =>
      csvParseRows(text),
    );
    const others = (rows) => rows.map((row) => row.filter((_, at) => at !== 4 && at !== 10));
    assert.deepEqual(others(after), others(before));
    for (const [identifier, name, , , grade, , , , , , feedback] of after.slice(1, 7)) {
      const label = name === 'Sam Lee' ? `${name} #${identifier.at(-1)}` : name.replace("'", '');
      assert.equal(grade, `${await rowOf(page, label).locator('.grade').innerText()}.00`);
      assert.match(feedback, /^Goals met/);
    }
    assert.equal(after[7][4], '');
  });

  it("from a German Moodle gives a team's mark to its members, and never to the participant with its number", async (t) => {
    const sheet =
      'ID,Name,Gruppe,Bewertung,Bestwertung,Änderbar\nTeilnehmer/in1,Al,Blue,,"20,00",Ja\nTeilnehmer/in2,Bo,Green,,"20,00",Ja\nTeilnehmer/in3,Cy,Blue,,"20,00",Ja';
    const zip = zipOf({
      'Blue_2_assignsubmission_file/bot.js': holdingAt(25),
      'Red_1_assignsubmission_file/bot.js': holdingAt(5),
    });
    const page = await graded(t, { 'teams.zip': zip, 'grades.csv': sheet });
    await sees(page, /Not found in the sheet.*: Red\./);
    assert.deepEqual(
      csvParseRows(await marksFrom(page)).map((row) => row[3]),
      ['Bewertung', '10,00', '', '10,00'],
    );
  });

  it('from Canvas is filled in by ID, in the column that the teacher chooses', async (t) => {
    const sheet =
      'Student,ID,SIS User ID,SIS Login ID,Section,Essay (7),Week 4 (8),Current Score\n    Points Possible,,,,,10.00,40.00,(read only)\n"Lee, Sam",12,,s1,A,9.00,,90\n"Lee, Sam",13,,s2,A,7.00,,70';
    const entry = `<h1>Week 4: Sam</h1><div><p>${holdingAt(20).replace('<', '&lt;').replaceAll('\n', '<br>')}</p></div>`;
    const zip = zipOf({ 'leesam_LATE_12_901_bot.js': holdingAt(25), 'leesam_13_text.html': entry });
    const page = await graded(t, { 'submissions.zip': zip, 'grades.csv': sheet });
    assert.equal(await button(page, 'Download marks').getAttribute('aria-disabled'), 'true');
    await pick(page.getByLabel('The column for the grades'), 'Week 4 (8)');
    await page.reload();
    assert.deepEqual(
      csvParseRows(await marksFrom(page))
        .slice(1)
        .map((row) => row.slice(5, 7).join(' ')),
      ['10.00 40.00', '9.00 20.00', '7.00 10.00'],
    );
  });

  it('from Blackboard is filled in by username, from its UTF-16 file of tabs', async (t) => {
    const sheet =
      '\ufeff"Last Name"\t"First Name"\t"Username"\t"Total [Total Pts: up to 50 Score] |1"\t"Pig [Total Pts: 50 Score] |2"\r\n"Li"\t"Zoë"\t"z_li"\t""\t"Needs Grading"\r\n';
    const attempt = (day) => `Pig_z_li_attempt_2026-03-0${day}-10-00-00`;
    const zip = zipOf({
      [`${attempt(2)}_bot.js`]: holdingAt(25),
      [`${attempt(2)}.txt`]: 'Name: Zoë Li',
      [`${attempt(1)}_bot.js`]: holdingAt(5),
    });
    const page = await graded(t, { 'gradebook.zip': zip, 'gc.xls': Buffer.from(sheet, 'utf16le') });
    assert.deepEqual(tsvParseRows(await marksFrom(page))[1], ['Li', 'Zoë', 'z_li', '', '25.00']);
    await choose(page, { 'notes.csv': 'a,b\n1,2' });
    await sees(page, 'notes.csv is not a grading worksheet');
  });
});

describe('the marks', () => {
  it('come back when a rule is changed back, and a late student is the only one to be run', async (t) => {
    const page = await graded(t, { 'Ada.js': holdingAt(20), 'Bo.js': holdingAt(25) });
    const marks = await marksFrom(page);
    await click(page.getByText('Rules:'));
    await type(page.getByLabel('Target'), '50');
    assert.deepEqual(await rowsOf(page, 'Ranking'), []);
    await type(page.getByLabel('Target'), '100');
    await page.reload();
    assert.equal(await marksFrom(page), marks);

    await choose(page, { 'Cy.js': holdingAt(15) });
    await sees(page, '3 added');
    let sandboxes = 0;
    page.on('frameattached', () => sandboxes++);
    await result(page, 'Run league');
    const afresh = await graded(t, {
      'Ada.js': holdingAt(20),
      'Bo.js': holdingAt(25),
      'Cy.js': holdingAt(15),
    });
    assert.deepEqual(
      [sandboxes, await rowsOf(page, 'Pairings')],
      [1, await rowsOf(afresh, 'Pairings')],
    );
  });

  it('follow the goals, which reach a student by a link or a file', async (t) => {
    const page = await graded(t, { 'Ada.js': holdingAt(20) });
    await click(page.getByText('Goals: 4'));
    await type(page.getByRole('group', { name: 'Goal 1' }).getByLabel('Points'), '225\t');
    assert.equal(csvParse(await marksFrom(page))[0].Grade, '75');
    await click(button(page, 'Copy a link'));
    await sees(await open(t, await page.getByLabel('The link').inputValue()), '225 points');
    const student = await open(t, BOTS);
    await choose(student, { 'a.json': (await downloaded(page, 'Save as a file')).text });
    await sees(student, '225 points');
    await choose(student, { 'b.json': '{"kind":"pig-dice assignment","version":2}' });
    await sees(student, 'not an assignment that this page can read');
  });

  it('are not blamed on a bot that was slow only once', async (t) => {
    const page = await openLeague(t);
    // The first sandbox is never told what to do, as if the computer were too busy.
    await page.evaluate(() => {
      const { postMessage } = MessagePort.prototype;
      let wasLost = false;
      MessagePort.prototype.postMessage = function (message) {
        if (message?.rules && !wasLost) wasLost = true;
        else postMessage.call(this, message);
      };
    });
    await choose(page, { 'Ada.js': holdingAt(20) });
    await sees(page, '1 added');
    assert.match(await result(page, 'Run league'), /^1 ranked, and 0 left out/);
  });

  it('give a notice if a stored ranking has a field of the wrong type', async (t) => {
    const stored = JSON.parse(
      readFileSync('test/fixtures/ranking-v1.json', 'utf8').replace(
        '\\"alike\\":[',
        '\\"alike\\":[7',
      ),
    );
    const page = await open(t, BOTS, {
      before: (page) => page.addInitScript((all) => Object.assign(localStorage, all), stored),
    });
    await page.getByRole('tab', { name: 'League' }).click();
    await sees(page, 'Some stored work');
    await sees(page, '4 added');
  });
});
