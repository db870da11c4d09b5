// A teacher's term, with real clicks and keys.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { passesAxe } from '../../support/axe.js';
import { button, eventually, open, part, sees } from '../../support/browser.js';
import { listBox, startClass } from '../../support/class-form.js';
import {
  LAPTOP,
  choose,
  click,
  comeBackNextDay,
  paste,
  press,
  secondTab,
  type,
} from '../../support/gestures.js';
import { serve } from '../../support/server.js';
import { PUPILS, storedTerm } from '../../support/term.js';

const site = await serve('demo/dist');
const PROJECTOR = { viewport: { width: 1024, height: 768 } };
const CLASS = [...PUPILS, 'Sam Lee', 'Sam Lee'];
const PAGE = 'class.html?rounds=2&roll-mode=manual';
const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/${name}.json`, 'utf8'));
const blank = site.add('<link rel="icon" href="data:,">');

async function openWith(test, stored, address, screen = LAPTOP) {
  const page = await open(test, blank, screen);
  await page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  await page.goto(site.url(address));
  return page;
}

async function begin(test, names, screen = LAPTOP) {
  const page = await open(test, site.url(PAGE), screen);
  await startClass(page, names.join('\n'));
  return page;
}

const tile = (page, name) => page.locator('[part~=player]', { hasText: name });
const scoreOf = (page, name) => tile(page, name).locator('[part=score]').innerText();
const rowOf = async (page, name) =>
  (await page.getByRole('row', { name }).locator('th, td').allInnerTexts()).join('|');

/** Numbers are rolls, and names sit. */
async function play(page, ...steps) {
  for (const step of steps) {
    await page.waitForTimeout(step === 1 ? 0 : 50);
    await click(typeof step === 'number' ? button(page, `Rolled ${step}`) : tile(page, step));
  }
}

async function editList(page, change) {
  await click(button(page, 'Change class'));
  await startClass(page, change(await (await listBox(page)).inputValue()));
}

async function downloadFrom(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), click(button(page, name))]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') };
}

async function openBackup(page, text) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    press(button(page, 'Open a backup')),
  ]);
  await chooser.setFiles({
    name: 'backup.json',
    mimeType: 'application/json',
    buffer: Buffer.from(text),
  });
}

for (const [screenName, screen] of [
  ['laptop', LAPTOP],
  ['projector', PROJECTOR],
]) {
  it(`on a ${screenName}, an absence costs no points, and every game is kept`, async (t) => {
    const monday = await begin(t, CLASS, screen);
    await play(monday, 4, 'Sam Lee (1)', 4, 'Sam Lee (2)', 'Isla', 1);

    const tuesday = await comeBackNextDay(monday);
    await click(button(tuesday, 'Change class'));
    for (const name of ['Isla Murray', 'Sam Lee (1)', 'Hana Sato'])
      await click(tuesday.getByLabel(name, { exact: true }));
    await click(button(tuesday, 'Start'));
    assert.deepEqual(
      [await scoreOf(tuesday, 'Isla'), await scoreOf(tuesday, 'Sam Lee (2)')],
      ['8', '8'],
    );
    await play(tuesday, 6, 'Ada', 1);
    assert.match(await rowOf(tuesday, 'Isla'), /^1\|Isla Murray\|8\|1\|8\|/);
    const { name, text } = await downloadFrom(tuesday, 'Download CSV');
    assert.match(name, /^pig-class-1-\d{4}-\d\d-\d\d\.csv$/);
    assert.match(text, /\n1,Isla Murray,8,missed,8,8,\d+(\.\d)?\n/);

    const wednesday = await comeBackNextDay(tuesday);
    for (const name of ['New game', 'Start']) await click(button(wednesday, name));
    await play(wednesday, 5, 'Isla', 1, 1);
    await click(button(wednesday, 'New game'));
    await click(button(wednesday, 'Past games'));
    assert.match(await rowOf(wednesday, 'Isla'), /^Isla Murray\|3\|4\.3\|\+4\.1\|8\*\|5$/);
    await passesAxe(wednesday);
    assert.match(
      (await downloadFrom(wednesday, 'Download CSV')).text,
      /\nIsla Murray,3,4.3,4.1,8,5,Game 1\n/,
    );
  });
}

describe('an edited list', () => {
  it("keeps a namesake's points and number when the other is deleted", async (t) => {
    const page = await begin(t, ['Sam Lee', 'Ada Okafor', 'Sam Lee']);
    await play(page, 4, 'Sam Lee (1)', 4, 'Sam Lee (2)');
    await editList(page, (text) => text.replace('Sam Lee (1)\n', ''));
    await sees(page, 'Drop the points of Sam Lee (1)?');
    await click(button(page, 'Yes'));
    assert.equal(await scoreOf(page, 'Sam Lee (2)'), '8');
  });

  it('seats a pupil who missed the start, the next day', async (t) => {
    const monday = await begin(t, ['Ada Okafor', 'Ben Carter', 'Isla Murray']);
    await click(button(monday, 'Change class'));
    await click(monday.getByLabel('Ben Carter', { exact: true }));
    await click(button(monday, 'Start'));
    await play(monday, 4, 'Ada', 1);
    const tuesday = await comeBackNextDay(monday);
    await play(tuesday, 5, 'Ben');
    assert.deepEqual([await scoreOf(tuesday, 'Ada'), await scoreOf(tuesday, 'Ben')], ['4', '5']);
  });

  it('asks whether a corrected name is the same pupil', async (t) => {
    const page = await begin(t, CLASS);
    await play(page, 4, 'Priya', 'Walsh');
    await editList(page, (text) =>
      text.replace('Priya R', 'Pria R').replace('Liam Walsh', 'Liam Welsh'),
    );
    for (let count = 0; count < 2; count++) {
      await sees(page, /Is (Pria|Liam Welsh).* the same pupil as (Priya|Liam Walsh)/);
      await page.waitForTimeout(450);
      await press(button(page, 'Yes').first());
    }
    await click(button(page, 'Start'));
    assert.deepEqual([await scoreOf(page, 'Pria'), await scoreOf(page, 'Welsh')], ['4', '4']);
  });

  it("finds both columns of a full sheet, and reads a latecomer's row by them", async (t) => {
    const page = await open(t, site.url('whole-class.html'), LAPTOP);
    const rows = PUPILS.slice(0, 28).map(
      (name) => `${name.split(' ').at(-1)}\t${name.split(' ')[0]}\t7B\tF`,
    );
    await paste(
      page.locator('textarea'),
      ['Surname\tPreferred name\tReg\tGender', ...rows].join('\n'),
    );
    for (const control of [button(page, 'Next'), page.getByLabel('Row 29')]) await click(control);
    await sees(page, '27 players');
    await startClass(page);
    await editList(page, (text) => `${text}\nLate\tZed\t7B\tM`);
    await tile(page, 'Zed Late').waitFor();
  });
});

it('Undo takes back a correction after a reload', async (t) => {
  const page = await begin(t, ['Ada', 'Ben']);
  await play(page, 4, 5, 1, 6);
  await click(button(page, 'Correct a sitting'));
  await choose(page.getByLabel('In', { exact: true }), 'Round 1');
  await choose(page.getByLabel('Ben'), 'Sat with 4');
  await page.reload();
  assert.equal(await scoreOf(page, 'Ben'), '4');
  await click(button(page, 'Undo'));
  assert.deepEqual(
    [await scoreOf(page, 'Ben'), await part(page, 'round-total').innerText()],
    ['0', '6'],
  );
});

it('a backup moves a class, its games and the game in progress, and never replaces newer work', async (t) => {
  const desk = await begin(t, CLASS);
  await play(desk, 3, 'Ada', 1, 1);
  for (const name of ['New game', 'Start']) await click(button(desk, name));
  await play(desk, 5, 'Isla');
  await click(button(desk, 'Change class'));
  await sees(desk, 'No backup yet');
  const { text } = await downloadFrom(desk, 'Save a backup');
  await sees(desk, 'Last backup:');

  const room = await open(t, site.url(PAGE), PROJECTOR);
  for (const [wrong, message] of [
    ['Ada,Ben', 'not a backup'],
    [text.slice(0, 900), 'cut short'],
    [' '.repeat(21e6), 'over 20 MB'],
  ]) {
    await openBackup(room, wrong);
    await sees(room, message);
    assert.equal(await room.evaluate(() => localStorage.length), 0);
  }
  await openBackup(room, text);
  await sees(room, 'What this backup will change');
  assert.equal(await room.evaluate(() => localStorage.length), 0);
  await click(button(room, 'Make the changes'));
  assert.equal(await scoreOf(room, 'Isla'), '5');
  await play(room, 2, 'Hana');
  await click(button(room, 'Past games'));
  await openBackup(room, text);
  await sees(room, 'nothing that is newer');
  await room.reload();
  assert.equal(await scoreOf(room, 'Hana'), '7');
});

it("joins class.html's earlier register with the site's, and removes every name from both", async (t) => {
  const own = fixture('register-v1');
  const renamed = (text) => text.replaceAll('Ada', 'Ida').replace(/k[a-z\d]{8,}/g, '$&x');
  const framed = Object.entries(own)
    .filter(([key]) => key.endsWith('register'))
    .map(([key, text]) => [`pig-dice:${key}`, renamed(text)]);
  const page = await openWith(
    t,
    { ...own, ...Object.fromEntries(framed), ...fixture('summary-v1') },
    'whole-class.html',
  );
  const other = await secondTab(page, site.url('class.html'));
  for (const tab of [other, page]) {
    await click(button(tab, 'Change class').or(tab.locator('.classes [aria-pressed=true]')));
    assert.deepEqual(await tab.locator('.classes [aria-pressed]').allInnerTexts(), [
      'Class 1',
      'Class 1 (2)',
      'New class',
    ]);
  }
  await click(button(page, 'Remove all names from this device'));
  await sees(page, 'The reports in the lesson summary go too');
  await click(button(page, 'Yes'));
  await sees(page, /Classes: 2\. Names: 6\..* Reports in the summary: [1-9]/);
  await eventually(async () => assert.equal(await other.locator('textarea').inputValue(), ''));
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /Ada|Ida|PIG1/);
});

it('a term of 50 games is kept for each of 20 classes, and prints on one page', async (t) => {
  const page = await openWith(t, storedTerm(20, 50), 'class.html');
  await click(button(page, 'Past games'));
  assert.equal(await page.locator('.scores thead th').count(), 54);
  await sees(
    page,
    /sat at (8|9|10) in its first game, and at (19|2\d) in its latest. Sitting at 20/,
  );
  await click(button(page, 'Print'));
  const printout = await page.locator('iframe').evaluate(({ contentDocument: page }) => {
    const rules = [...page.adoptedStyleSheets[0].cssRules].map(({ cssText }) => cssText);
    return `<!doctype html><style>${rules.join('')}</style>${page.body.outerHTML}`;
  });
  await page.setContent(printout);
  for (const format of ['A4', 'Letter'])
    assert.equal(
      (await page.pdf({ format, landscape: true })).toString('latin1').match(/\/Type\s*\/Page\b/g)
        .length,
      1,
    );
  await page.setViewportSize({ width: 979, height: 700 });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 979);
});

for (const [name, opened] of [
  ['past games and a game of version 3 open', (t) => openWith(t, fixture('class-term-v1'), PAGE)],
  [
    'a backup of version 1 opens',
    async (t) => {
      const page = await open(t, site.url(PAGE), LAPTOP);
      await openBackup(page, readFileSync('test/fixtures/class-backup-v1.json'));
      await click(button(page, 'Make the changes'));
      return page;
    },
  ],
]) {
  it(`${name} whole`, async (t) => {
    const page = await opened(t);
    assert.deepEqual(
      [await scoreOf(page, 'Sam Lee (1)'), await part(page, 'round-total').innerText()],
      ['6', '3'],
    );
    await click(button(page, 'Past games'));
    assert.equal(await rowOf(page, 'Sam Lee (2)'), 'Sam Lee (2)|2|4.5|+2.3|9');
  });
}

it('asks who is here with 32 names in view on a laptop, and starts a returning class in two presses', async (t) => {
  const monday = await open(t, site.url('whole-class.html'), LAPTOP);
  await startClass(monday, CLASS.join('\n'), { hasRealDice: true });
  await play(monday, 4, 'Ada');
  for (const name of ['Finish now', 'Yes']) await click(button(monday, name));
  const tuesday = await comeBackNextDay(monday);
  await click(button(tuesday, 'New game'));
  await sees(tuesday, 'Who is here?');
  const hidden = await tuesday
    .locator('.columns')
    .evaluate((box) => box.scrollHeight - box.clientHeight);
  const { y, height } = await button(tuesday, 'Start').boundingBox();
  assert.deepEqual([hidden, y + height <= LAPTOP.viewport.height], [0, true]);
  await click(button(tuesday, 'Start'));
  assert.equal(await scoreOf(tuesday, 'Ada'), '0');
});

it("keeps a new class's list apart from a class that was just renamed, and a pasted latecomer apart from the last name", async (t) => {
  const page = await begin(t, ['Ada', 'Ben']);
  await click(button(page, 'Change class'));
  await listBox(page);
  await type(page.getByLabel('Name of the class'), 'Year 7, the set by the window');
  await click(button(page, 'New class'));
  await startClass(page, 'Cy\nDi');
  await click(button(page, 'Change class'));
  await click(button(page, 'Year 7, the set by the window'));
  const box = await listBox(page);
  await paste(page.getByLabel('Name of the class'), 'Eve');
  await press(box, 'ControlOrMeta+End');
  await page.keyboard.press('ControlOrMeta+V');
  assert.equal(await box.inputValue(), 'Ada\nBen\nEve');
});
