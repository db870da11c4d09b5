import assert from 'node:assert/strict';
import readWorkbook from 'read-excel-file/node';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { strToU8, zipSync } from 'fflate';
import { LOOK_RULES, passesAxe } from '../../support/axe.js';
import { choose } from '../../support/bot-page.js';
import { click } from '../../support/gestures.js';
import { button, open, sees } from '../../support/browser.js';
import { handIn, takeActivity } from '../../support/pupil.js';
import { serve } from '../../support/server.js';
import { rewritten } from '../../support/words.js';

const server = await serve('dist');
const fixture = JSON.parse(readFileSync('test/fixtures/summary-v1.json', 'utf8'));
/** Ada, Ben, Cy who stopped after two activities, Di, and Salma in Arabic. */
const WORDS = readFileSync('test/fixtures/hand-in-v1.txt', 'utf8').trim().split('\n');
const [ADA, BEN, CY] = WORDS;

async function add(page, text) {
  await page.getByRole('textbox', { name: 'Reports' }).fill(text);
  await button(page, 'Add').press('Enter');
  return page.locator('.intake [role=status]').innerText();
}

async function summaryOf(test, text, options) {
  const page = await open(test, server.url('summary.html'), options);
  await add(page, text);
  return page;
}

const namesIn = (page) =>
  page.getByRole('table', { name: 'Pupils' }).locator('tbody th').allInnerTexts();

describe('summary.html', () => {
  it('reads what a pupil hands in, and replaces it with their later report', async (t) => {
    const lab = await open(t, server.url('lab.html?answers=predict&activity=risk,dice'));
    await takeActivity(lab, '=Stop <b>soon</b>', { predictions: [12, 19] });
    const earlier = await handIn(lab, '1e5');
    await lab.getByRole('tab', { name: 'Dice' }).click();
    await takeActivity(lab, 'Never due', { experiment: () => button(lab, 'Roll 10').click() });
    await handIn(lab, '1e5');
    const [file] = await Promise.all([
      lab.waitForEvent('download'),
      button(lab, 'Save as a file').click(),
    ]);
    assert.match(file.suggestedFilename(), /1e5\.txt$/);

    const page = await summaryOf(t, earlier);
    await page.locator('[type=file]').setInputFiles(await file.path());
    await sees(page, 'Never due');
    assert.match(await add(page, earlier), /the later was kept/);
    await sees(page, 'Everyone. Dice rolled: 10');
    await sees(page, '=Stop <b>soon</b>');
    await button(page, 'Copy').click();
    const [, row, ...others] = (await page.locator('textarea').last().inputValue()).split('\n');
    assert.match(row, /^'1e5\t\d\t.*\t12\t19\t20\t.*\t'=Stop/);
    assert.deepEqual(others, []);
  });

  it('knows a pupil, and has their rolls, after a reload of the lab', async (t) => {
    const lab = await open(t, server.url('lab.html?answers=predict&activity=dice,risk'));
    await takeActivity(lab, 'Never due', { experiment: () => button(lab, 'Roll 10').click() });
    const earlier = await handIn(lab, 'Ann');
    await lab.reload();
    await lab.getByRole('tab', { name: 'Risk' }).click();
    await takeActivity(lab, 'Stop at 20');
    const page = await summaryOf(t, `${earlier} ${await handIn(lab, 'Ann')}`);
    assert.deepEqual(await namesIn(page), ['Ann']);
    await sees(page, 'Stop at 20');
    await sees(page, 'Everyone. Dice rolled: 10');
  });

  it('keeps both when the next pupil signs the same report, which says whose it is', async (t) => {
    const lab = await open(t, server.url('lab.html?answers=predict&activity=risk'));
    await takeActivity(lab, 'Stop at 20');
    const words = [await handIn(lab, 'Ann')];
    await lab.reload();
    await lab.getByRole('tab', { name: 'Risk' }).click();
    assert.match(await lab.locator('.signature').innerText(), /Ann\s+Start as a new pupil/);
    for (const name of [' ann', 'Ben']) words.push(await handIn(lab, name));
    assert.deepEqual(await namesIn(await summaryOf(t, words.join('\n'))), ['ann', 'Ben']);
  });

  it('names each misconception with who has it, and keeps the class over a reload', async (t) => {
    const sheet = WORDS.map((word, at) => `2027/03/14\t"pupil${at}@school.example"\t${word}\t`);
    const page = await summaryOf(t, ['Time\tEmail\tAnswer', ...sheet].join('\r\n'));
    await page.reload();
    const mistake = page.locator('.check-question li', { hasText: 'Dice remember past rolls' });
    assert.match(await mistake.innerText(), /2 of 5.*Ben\s*Di/s);
    await sees(page, 'النرد لا يتذكر');
    assert.equal((await namesIn(page)).length, 5);
    await page.getByLabel('Hide names').check();
    await page.reload();
    await sees(page, 'Pupil 5');
    assert.doesNotMatch(await page.locator('.card').innerHTML(), /\b(Ada|Ben)\b|سلمى/);
  });

  it('mends a word that an email broke, and names one that was cut short', async (t) => {
    const page = await open(t, server.url('summary.html'));
    const status = await add(
      page,
      `${ADA.replace(/.{70}/g, '$&\n> ')}\n${BEN.slice(0, 200)}\n${CY}`,
    );
    assert.match(status, /New reports: 2\..*cut short.*Ben/s);
    assert.deepEqual(await namesIn(page), ['Ada', 'Cy careless']);
    assert.match(await add(page, `Ada,${ADA}\nBenjamin,${BEN.slice(1)}`), /cut short[^]*Benjamin/);
    assert.match(await add(page, 'Dear Miss'), /No report was found/);
  });

  it("reads an assignment's zip, a worksheet and a workbook, and names what it cannot read", async (t) => {
    const page = await open(t, server.url('summary.html'));
    const addFile = (name, content) =>
      page
        .locator('[type=file]')
        .setInputFiles({ name, mimeType: '', buffer: Buffer.from(content) });
    await addFile('class.zip', readFileSync('test/samples/assign-reports.zip'));
    await sees(page, 'Reports found: 2.');
    await addFile('export.txt', readFileSync('test/samples/scorm-interactions.txt'));
    await sees(page, /Rows with no report: 8 \(.*Ada Okafor/);
    await addFile(
      'grades.csv',
      `\ufeffIdentifier,"Full name","Online text"\n"Participant 1",Cy,"${CY}"\n"Participant 2",Di,\n`,
    );
    await sees(page, /New reports: 1\.\s+Rows with no report: 1 \(Di\)/);
    await addFile('mine.docx', zipSync({ 'word/document.xml': strToU8(`<w:p>${BEN}</w:p>`) }));
    await sees(page, /New reports: 1\.$/);
    await addFile('long.docx', zipSync({ 'word/document.xml': new Uint8Array(21e6) }));
    await sees(page, 'long.docx: It is over 20 MB');
    await addFile('locked.xlsx', 'not a zip');
    await sees(page, 'locked.xlsx: This file is damaged');
    await addFile('old.xlsb', 'binary');
    await sees(page, 'Save it as CSV');
    await addFile(
      'late.zip',
      zipSync({
        'Eve/huge.txt': new Uint8Array(21e6),
        'Fay/cut.txt': strToU8(ADA.slice(0, 90)),
        'Gus/essay.pdf': strToU8('%PDF'),
      }),
    );
    await sees(page, /Could not be read: 1\.[^]*Eve.*over 20 MB[^]*Fay[^]*Gus/);
  });

  it("names the folders of an assignment's zip that hold the same report", async (t) => {
    const page = await open(t, server.url('summary.html'));
    await page.locator('[type=file]').setInputFiles('test/samples/assign-reports.zip');
    await sees(page, /these files: (?=.*Ada)(?=.*Ben)/);
  });

  it('keeps a stored word that it cannot read, and says so', async (t) => {
    const page = await summaryOf(t, ADA);
    await page.evaluate(() => {
      const [[key, text]] = Object.entries(localStorage);
      localStorage.setItem(
        key,
        text.replace('"reports":[', '"reports":[{"code":"PIG2abcdef","lesson":0},'),
      );
    });
    await page.reload();
    await add(page, BEN);
    await sees(page, 'cannot read: 1');
    assert.match(await page.evaluate(() => JSON.stringify(localStorage)), /PIG2abcdef/);
  });

  it('joins two names on one report only when the teacher says so, and remembers it', async (t) => {
    const signed = (name, time) => rewritten(ADA, { name, time });
    const codes = ['Pirya', 'Priya Shah', 'Ella', 'Bella'].map(signed).join(' ');
    const page = await summaryOf(t, codes);
    assert.deepEqual(await namesIn(page), ['Bella', 'Ella', 'Pirya', 'Priya Shah']);
    await page.getByRole('heading', { name: 'Needs you' }).waitFor();
    for (const name of [/as Ella, and later as Bella/, /as Pirya, and later as Priya Shah/])
      await click(page.getByRole('group', { name }).locator('.primary'));
    await page.reload();
    await add(page, codes);
    assert.deepEqual(await namesIn(page), ['Bella', 'Ella', 'Priya Shah']);
    assert.equal(await page.getByText('Needs you').count(), 0);
  });

  it('reads the same reports from a workbook, and from its text however that is saved', async (t) => {
    const [{ data }] = await readWorkbook('test/samples/scorm-interactions.xlsx');
    const text = data.map((row) => row.join('\t')).join('\r\n');
    const found = [];
    for (const files of [
      { 'export.txt': text },
      { 'export.xlsx': readFileSync('test/samples/scorm-interactions.xlsx') },
      { 'mac.txt': text.replaceAll('\r\n', '\r') },
      { 'moved.txt': data.map((row) => [row[0], ...row.slice(1).reverse()].join('\t')).join('\n') },
      { 'unicode.txt': Buffer.from(`\ufeff${text.replace('\ufeff', '')}`, 'utf16le') },
    ]) {
      const page = await open(t, server.url('summary.html'));
      await choose(page, files);
      await sees(page, 'Reports found: 4.');
      found.push(await namesIn(page));
    }
    assert.deepEqual(found, Array(5).fill(found[0]));
  });

  it('marks a prediction and its check apart, and hides a name inside a sentence', async (t) => {
    const risk = {
      prediction: 20,
      facts: [3],
      chosen: 'unchanged',
      sentence: 'I beat BEN and zoe',
    };
    const words = [
      rewritten(ADA, { activities: { risk } }),
      rewritten(BEN, { activities: {} }),
      rewritten(CY, { name: 'Zoë Lee', activities: {} }),
    ];
    const page = await summaryOf(t, words.join(' '));
    const row = page.getByRole('table', { name: 'Pupils' }).locator('tbody tr').first();
    assert.deepEqual(await row.locator('td').allInnerTexts(), ['0 of 1', '✓ 20', '✗']);
    await page.getByLabel('Hide names').check();
    await sees(page, 'I beat … and …');
  });

  it('keeps two pupils of one name, and never charts two questions together', async (t) => {
    const page = await summaryOf(
      t,
      `${ADA} ${rewritten(ADA, { id: 'other', variation: 'other' })}`,
    );
    assert.equal(new Set(await namesIn(page)).size, 2);
    assert.equal(await page.locator('figcaption', { hasText: 'A holds at' }).count(), 2);
  });

  it("sets a pupil's real rolls beside all that the class rolled", async (t) => {
    const rolls = { typed: [2, 9, 4, 5, 7, 3], simulated: Array(6).fill(1000) };
    const page = await summaryOf(t, [ADA, BEN].map((word) => rewritten(word, rolls)).join(' '));
    await sees(page, 'Ada. Dice rolled: 30');
    await sees(page, 'Everyone. Dice rolled: 12,060');
  });

  it('refuses more than 1,000 reports, and keeps those that it has', async (t) => {
    const page = await summaryOf(t, BEN);
    const many = Array.from({ length: 1000 }, (_, at) => rewritten(CY, { id: `${at}` }));
    assert.match(await add(page, many.join(' ')), /more than 1000 reports/);
    assert.deepEqual(await namesIn(page), ['Ben']);
  });

  it('asks before it removes reports, and a second tab follows', async (t) => {
    const page = await summaryOf(t, ADA);
    const second = await page.context().newPage();
    await second.goto(page.url());
    await add(second, BEN);
    await sees(page, 'Reports: 2.');
    await button(page, 'Remove all').click();
    await button(page, 'Yes').press('Enter');
    await sees(second, 'Each pupil presses Hand in');
  });

  it('opens its stored reports of version 1, in each language, at 320 px', async (t) => {
    const before = (page) =>
      page.addInitScript((kept) => Object.assign(localStorage, kept), fixture);
    const page = await open(t, server.url('summary.html'), {
      before,
      viewport: { width: 320, height: 600 },
    });
    assert.equal((await namesIn(page)).length, 5);
    for (const lang of ['es', 'fr', 'de', 'pt', 'zh', 'ar']) {
      await page.locator('[name=lang]').selectOption(lang);
      assert.doesNotMatch(
        await page.locator('.card').innerText(),
        /undefined|NaN|What to teach|rolled/,
      );
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 320), lang);
    }
  });

  it('writes a German spreadsheet with semicolons and decimal commas', async (t) => {
    const page = await summaryOf(t, ADA);
    await page.locator('[name=lang]').selectOption('de');
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: /CSV/ }).click(),
    ]);
    assert.match(readFileSync(await file.path(), 'utf8'), /\nAda;2;.*;0,672;/);
  });

  it('passes axe in light and in dark', async (t) => {
    const page = await summaryOf(t, WORDS.join('\n'));
    await passesAxe(page);
    await page.emulateMedia({ colorScheme: 'dark' });
    await passesAxe(page, LOOK_RULES);
  });
});
