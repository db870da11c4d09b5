// A teacher's whole route, from an LMS's zip to the sheet that goes back, and then all of it again.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { csvParse, csvParseRows } from 'd3-dsv';
import {
  BOTS,
  BOTS_PYTHON,
  add,
  choose,
  commentOf,
  downloaded,
  gradeOf,
  openTab,
  questionsOn,
  result,
  studentsOn,
  zipOf,
} from '../../support/bot-page.js';
import { holdingAt } from '../../support/bots.js';
import { button, eventually, open, sees } from '../../support/browser.js';
import { choose as pick, click, press, type } from '../../support/gestures.js';

const sample = (name) => readFileSync(`test/samples/${name}`);
const marksFrom = async (page) =>
  (await downloaded(page, 'Download marks')).text.replace(/^\ufeff/, '');
const gradesFrom = async (page) =>
  csvParse(await marksFrom(page))
    .map((row) => `${row.Name ?? row['Full name']} ${row.Grade}`)
    .join();
const has = (page, name, grade) =>
  eventually(async () => assert.equal(await gradeOf(page, name).inputValue(), grade));

const folder = (name, id, file = 'bot.js') => `${name}_${id}_assignsubmission_file/${file}`;
const worksheet = (rows) =>
  [
    'Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments',
    ...rows.map(
      ([name, grade = '', comment = ''], at) =>
        `Participant ${at + 1},${name},Submitted,${grade},20.00,Yes,-,-,"${comment}"`,
    ),
  ].join('\n');

async function graded(t, files, url = BOTS) {
  const page = await openTab(t, url, 'Grade');
  await add(page, files);
  await result(page, 'Grade the class');
  return page;
}

describe('Needs you', () => {
  it('holds all that the page could not judge, and none of it becomes a 0', async (t) => {
    const cell = (source) => ({ cell_type: 'code', source });
    const zip = zipOf({
      'Ada/bot.js': holdingAt(22),
      'Bo/bot_old.js': holdingAt(5),
      'Bo/bot_final.js': holdingAt(25),
      'Cy.docx': 'x',
      'Di/pig.ipynb': JSON.stringify({
        cells: [
          cell("%time\ndef bot(turn_total):\n    return 'roll' if turn_total < 20 else 'hold'"),
          cell('import matplotlib'),
        ],
      }),
      'Eve/text.html': `<p>Here is my bot</p><pre>${holdingAt(20).replace('<', '&lt;')}</pre>`,
      'Fay/bot.js': holdingAt('(Math.random() < 0.001 ? 24 : 25)'),
      'Gus/bot.js': `${holdingAt(20)} //${' '.repeat(120_000)}.`,
      'Hal/bot.js': '',
      'Ivy/bot.js': 'function bot( {',
    });
    const page = await graded(t, { 'class.zip': zip }, BOTS_PYTHON);
    assert.equal(await gradesFrom(page), 'Ada 20,Bo ,Cy ,Di 40,Eve 40,Fay ,Gus ,Hal 0,Ivy 0');
    assert.match(
      (await questionsOn(page)).join('\n'),
      /Bo has more.*\n.*Cy.*document.*\n.*Fay is too close.*\n.*Gus.*too large/,
    );
    await sees(page, '4 questions are still open');
    for (const answer of ['bot_final.js', 'It meets it']) await press(button(page, answer));
    await type(gradeOf(page, 'Cy'), '72,5\t');
    assert.equal(
      await gradesFrom(page),
      'Ada 20,Bo 60,Cy 72.5,Di 40,Eve 40,Fay 60,Gus ,Hal 0,Ivy 0',
    );
  });

  it('tells the teacher, and not the student, that a bot needs Python', async (t) => {
    const page = await graded(t, { 'Ada.py': 'def bot():\n    return "hold"' });
    assert.match(String(await questionsOn(page)), /bots-python/);
    assert.doesNotMatch(await marksFrom(page), /bots-python/);
  });

  it('asks once which part of many names is the student', async (t) => {
    const page = await openTab(t, BOTS, 'Grade');
    const names = ['Ada Okafor', 'Ben Li', 'Cy Dunn'];
    await add(
      page,
      Object.fromEntries(names.map((name) => [`${name} - Pig strategy.js`, holdingAt(20)])),
    );
    assert.equal((await studentsOn(page)).length, 3);
    await add(page, { 'grades.csv': worksheet(names.map((name) => [name])) });
    assert.equal((await questionsOn(page)).length, 1);
    await click(button(page, 'Ada Okafor').first());
    await add(page, { 'Ben Li - Pig strategy.js': holdingAt(20) });
    assert.deepEqual([await studentsOn(page), await questionsOn(page)], [names, []]);
  });
});

describe('the second time', () => {
  it('a new zip, a new sheet and a reload undo no decision, and changed work is a question', async (t) => {
    const first = {
      [folder('Ada', 1)]: holdingAt(20),
      [folder('Cara', 2, 'bot.pdf')]: 'x',
      [folder('Fay', 3, 'one.js')]: holdingAt(25),
      [folder('Fay', 3, 'two.js')]: holdingAt(5),
    };
    const page = await graded(t, { 'all.zip': zipOf(first), 'fixed.js': holdingAt(25) });
    await click(button(page, 'one.js'));
    await click(button(page, 'fixed'));
    await pick(page.getByLabel('The same student as'), 'Ada');
    await press(button(page, 'Join'));
    await click(button(page, 'Ada'));
    await pick(page.getByLabel('File to mark'), 'fixed.js');
    await click(button(page, 'Give this file its own row'));
    await click(button(page, 'fixed'));
    await pick(page.getByLabel('The same student as'), 'Cara');
    await press(button(page, 'Join'));
    await click(button(page, 'Ada'));
    await type(page.getByLabel('Name', { exact: true }), 'Ada King\n');
    await type(gradeOf(page, 'Ada King'), '90');
    await page.keyboard.press('Tab');
    await page.keyboard.type('Well <b>done</b>');
    await has(page, 'Fay', '60');

    await add(page, { 'all.zip': zipOf({ ...first, [folder('Late', 4)]: holdingAt(20) }) });
    await sees(page, 'New: 1. Changed: 0.');
    await page.reload();
    let sandboxes = 0;
    page.on('frameattached', () => sandboxes++);
    await result(page, 'Grade the class');
    assert.deepEqual(
      [await gradesFrom(page), sandboxes],
      ['Cara 60,Ada King 90,Fay 60,Late 40', 0],
    );

    await add(page, { 'grades.csv': worksheet([['Ada'], ['Cara'], ['Fay'], ['Late'], ['Zed']]) });
    assert.equal(await gradesFrom(page), 'Ada 18.00,Cara 12.00,Fay 12.00,Late 8.00,Zed ');
    assert.equal(
      csvParse(await marksFrom(page))[0]['Feedback comments'],
      'Well &#60;b>done&#60;/b>',
    );
    await sees(page, 'Nothing handed in');

    await add(page, { 'all.zip': zipOf({ ...first, [folder('Ada', 1)]: holdingAt(25) }) });
    assert.match(
      (await questionsOn(page)).join('\n'),
      /sheet is older.*\n.*Ada King has changed since you gave it 18/,
    );
    await has(page, 'Ada King', '18');
    assert.equal(await commentOf(page, 'Ada King').inputValue(), 'Well <b>done</b>');
  });

  it("keeps what the teacher wrote in the sheet, and replaces only this page's own cells", async (t) => {
    const zip = (points) =>
      zipOf({ [folder('Ada', 1)]: holdingAt(points), [folder('Bo', 2)]: holdingAt(points) });
    const page = await graded(t, {
      'all.zip': zip(20),
      'grades.csv': worksheet([['Ada'], ['Bo']]),
    });
    const line = csvParse(await marksFrom(page))[0]['Feedback comments'];
    const imported = worksheet([
      ['Ada', '8.00', line],
      ['Bo', '15.00', `${line} See me.`],
    ]);
    await add(page, { 'grades.csv': imported, 'all.zip': zip(25) });
    await result(page, 'Grade the class');
    assert.deepEqual(await questionsOn(page), [
      'The sheet already has 15.00 for Bo, and this page has 12.',
    ]);
    const [ada, bo] = csvParse(await marksFrom(page));
    assert.deepEqual(
      [ada.Grade, bo.Grade, bo['Feedback comments']],
      ['12.00', '15.00', `${line} See me.`],
    );
    assert.match(ada['Feedback comments'], /^Goals met: 3 of 5\. [^G]*$/);
    await click(button(page, 'Use 12'));
    assert.equal(await gradesFrom(page), 'Ada 12.00,Bo 12.00');
  });

  it('asks before it lowers a grade from the LMS that its own once matched, and refuses a grade that is too high', async (t) => {
    const files = (points) => ({
      'all.zip': zipOf({ [folder('Ada', 1)]: holdingAt(points) }),
      'grades.csv': worksheet([['Ada', '12.00']]),
    });
    const page = await graded(t, files(25));
    assert.equal(await gradesFrom(page), 'Ada 12.00');
    await add(page, files(20));
    await result(page, 'Grade the class');
    assert.deepEqual([await gradesFrom(page), (await questionsOn(page)).length], ['Ada 12.00', 1]);
    await type(gradeOf(page, 'Ada'), '25\n');
    await sees(page, 'Grade for Ada: Type a number from 0 to 20.');
  });

  it('Remove all asks first, and leaves no name', async (t) => {
    const page = await graded(t, { 'Ada.js': holdingAt(20), 'grades.csv': worksheet([['Ada']]) });
    await type(commentOf(page, 'Ada'), 'Good, Ada');
    for (const name of ['Remove all', 'Yes']) await press(button(page, name));
    assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /ada/i);
  });
});

it("Moodle's own zip and worksheet give every student their row, and all else stays", async (t) => {
  const sheet = sample('assign-max20-worksheet.csv');
  const page = await graded(
    t,
    { 'all.zip': sample('assign-max20-online-text.zip'), 'grades.csv': sheet },
    BOTS_PYTHON,
  );
  const [before, after] = [String(sheet).slice(1), await marksFrom(page)].map((text) =>
    csvParseRows(text),
  );
  const others = (rows) => rows.map((row) => row.filter((_, at) => at !== 4 && at !== 10));
  assert.deepEqual(others(after), others(before));
  assert.equal((await studentsOn(page)).length, before.length - 1);
  for (const [, name, , , grade, , , , , , feedback] of after.slice(1))
    assert.equal(!!grade && /^(Goals met|Not scored)/.test(feedback), name !== 'Eli Nothing', name);
});

describe('the goals', () => {
  it('give no marks while one is wrong, or while there are none', async (t) => {
    const page = await graded(t, { 'Ada.js': holdingAt(20) });
    await click(page.getByText('Goals: 5'));
    await type(page.getByLabel('Win at least').first(), '450');
    await sees(page, 'Correct the goals first');
    assert.equal(await button(page, 'Download marks').getAttribute('aria-disabled'), 'true');
    for (let left = 5; left; left--) await button(page, `Remove goal ${left}`).click();
    await sees(page, 'There are no marks to give');
    assert.equal(await gradeOf(page, 'Ada').inputValue(), '');
  });

  it('reach a student by a link or a file', async (t) => {
    const page = await graded(t, { 'Ada.js': holdingAt(20) });
    await click(page.getByText('Goals: 5'));
    await type(page.getByRole('group', { name: 'Goal 1' }).getByLabel('Marks'), '220\t');
    assert.equal(await gradesFrom(page), 'Ada 80');
    await click(button(page, 'Copy a link'));
    await sees(
      await open(t, await page.getByLabel('The link', { exact: false }).first().inputValue()),
      '220 marks',
    );
    const student = await open(t, BOTS);
    await choose(student, { 'a.json': (await downloaded(page, 'Save as a file')).text });
    await sees(student, '220 marks');
    await choose(student, { 'b.json': '{"kind":"pig-dice assignment","version":2}' });
    await sees(student, 'not an assignment that this page can read');
  });
});

it('does not blame a bot that was slow only once', async (t) => {
  const page = await openTab(t, BOTS, 'Grade');
  // The first sandbox is never told what to do, as if the computer were too busy.
  await page.evaluate(() => {
    const { postMessage } = MessagePort.prototype;
    let wasLost = false;
    MessagePort.prototype.postMessage = function (message) {
      if (message?.rules && !wasLost) wasLost = true;
      else postMessage.call(this, message);
    };
  });
  await add(page, { 'Ada.js': holdingAt(20) });
  await result(page, 'Grade the class');
  await has(page, 'Ada', '40');
});

it('keeps pasted code in its tab until it is added, and says when bots run together', async (t) => {
  const page = await openTab(t, BOTS, 'Grade');
  await click(page.getByText('Or paste code'));
  await page.locator('textarea').fill(`${holdingAt(5)}\n${holdingAt(20)}`);
  await page.reload();
  await click(button(page, 'Add'));
  await sees(page, 'more than one bot here');
  await page
    .locator('textarea')
    .fill(`// bot: Ada\n${holdingAt(5)}\n\n//BOT:Ada\n${holdingAt(20)}`);
  await result(page, 'Grade the class');
  assert.deepEqual(await studentsOn(page), ['Ada (1)', 'Ada (2)']);
});

it('asks which bot to mark when two zips differ and have one time', async (t) => {
  const time = Date.now();
  const zip = (points) => ({ 'all.zip': zipOf({ [folder('Ada', 1)]: holdingAt(points) }, time) });
  const page = await graded(t, zip(25));
  await add(page, zip(5));
  await sees(page, 'Ada has more than one bot.');
});

it('gives the feedback in another language once the class is graded again', async (t) => {
  const page = await openTab(t, BOTS, 'Grade');
  await choose(page, { 'Ada.js': 'const bot = (p) => p.turntotal;' });
  const grade = page.getByRole('tabpanel').locator('.row:has(> :nth-child(2)) > .big').first();
  await grade.click();
  await sees(page, 'A position has no turntotal');
  await page.locator('[name=lang]').selectOption('es');
  await grade.click();
  await sees(page, 'Una posición no tiene turntotal');
});
