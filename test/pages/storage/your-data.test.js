import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { LOOK_RULES, passesAxe } from '../../support/axe.js';
import { choose, downloaded } from '../../support/bot-page.js';
import { button, eventually, open, part, sees } from '../../support/browser.js';
import { LAPTOP, SMALL_PHONE, click, press, secondTab } from '../../support/gestures.js';
import { serve } from '../../support/server.js';

const site = await serve('demo/dist');
const fixture = (name) => readFileSync(`test/fixtures/${name}.json`, 'utf8');
const FIXTURES = [
  'class-term-v1',
  'summary-v1',
  'marks-v1',
  'bot-code-v1',
  'ladder-v2',
  'daily-v1',
];

const EVERYTHING = Object.assign(
  {
    'pig-dice': '{"version":1,"wins":2,"best":3}',
    'mine:~menu': '{"version":1,"picks":{"players":{"value":"Zed, Yan","over":null}}}',
    'pig-dice:pig-bots:~damaged:sheet': '{"version":1,"texts":["Ada,ada@school"]}',
    token: "another program's",
  },
  ...FIXTURES.map((name) => JSON.parse(fixture(name))),
);

const storedIn = (page) => page.evaluate(() => ({ ...localStorage }));
const inTab = (page) => page.evaluate(() => JSON.stringify(sessionStorage));
const row = (page, name) =>
  page.getByRole('listitem').filter({ hasText: new RegExp(`^\\s*${name}`) });

async function openHolding(test, stored, options = LAPTOP) {
  const page = await open(test, site.url('your-data.html'), options);
  await page.evaluate((stored) => void Object.assign(localStorage, stored), stored);
  await page.reload();
  return page;
}

const backupOf = async (test, stored) =>
  (await downloaded(await openHolding(test, stored), 'Save a backup')).text;

describe('Your data', () => {
  it('lists each kind with its size, and removes one alone', async (t) => {
    const page = await openHolding(t, EVERYTHING);
    for (const kind of ['Classes', 'Reports', 'Marks'])
      assert.match(await row(page, kind).innerText(), /\d kB · Has names in it/);
    await passesAxe(page);
    await page.emulateMedia({ colorScheme: 'dark' });
    await passesAxe(page, LOOK_RULES);
    await press(button(page, 'Remove: Marks'));
    await press(part(page, 'yes'));
    await sees(row(page, 'Marks'), 'Nothing is stored');
    const left = Object.keys(EVERYTHING).filter((key) => !/pig-bots:~(?!code)/.test(key));
    assert.deepEqual(Object.keys(await storedIn(page)).sort(), left.sort());
  });

  for (const [name, path, presses] of [
    ['here', 'your-data.html', ['Remove all names']],
    ['in the class game', 'class.html', ['Remove all names from this device']],
  ]) {
    it(`leaves no name after Remove all names ${name}, and keeps wins and code`, async (t) => {
      const page = await secondTab(await openHolding(t, EVERYTHING), site.url(path));
      for (const label of [...presses, 'Yes']) await click(button(page, label));
      const stored = await storedIn(page);
      assert.doesNotMatch(JSON.stringify(stored), /Ada|Ben|Zed|PIG1|SIS/);
      for (const key of ['pig-dice', 'pig-dice:pig-bots:~code', 'token'])
        assert.equal(stored[key], EVERYTHING[key]);
      const { wins, games, friends } = JSON.parse(stored['pig-site:~ladder']);
      assert.deepEqual(
        [wins, games.length, friends],
        [{ steady: 4 }, JSON.parse(EVERYTHING['pig-site:~ladder']).games.length, undefined],
      );
    });
  }

  it('takes the names out of the other open tabs too', async (t) => {
    const page = await openHolding(t, EVERYTHING);
    const tabs = [];
    for (const [path, field, then] of [
      ['lab.html?answers=predict&resume=on', 'Your name', '\n'],
      ['bots.html', 'Your name', ''],
      ['class.html?storage-key=other', undefined, ''],
    ]) {
      const tab = await secondTab(page, site.url(path));
      await (field ? tab.getByLabel(field) : tab.locator('textarea'))
        .first()
        .pressSequentially(`Ella${then}`);
      await eventually(async () => assert.match(await inTab(tab), /Ella/, path));
      tabs.push(tab);
    }
    await page.bringToFront();
    for (const label of ['Remove all names', 'Yes']) await click(button(page, label));
    await sees(tabs[0], 'Who are you?');
    for (const tab of tabs)
      await eventually(async () => assert.doesNotMatch(await inTab(tab), /Ella/, tab.url()));
  });

  it('takes everything to another computer, and adds nothing the second time', async (t) => {
    const text = await backupOf(t, EVERYTHING);
    assert.doesNotMatch(text, /another program/);
    const page = await openHolding(t, {});
    await choose(page, { 'backup.json': text });
    await sees(page, /It added to: (?=.*Classes)(?=.*Reports)(?=.*Marks)(?=.*Code)(?=.*Games)/);
    await choose(page, { 'backup.json': text });
    await sees(page, 'nothing that is newer');
    await sees(await secondTab(page, site.url('summary.html')), 'Reports: 5.');
    await sees(await secondTab(page, site.url('class.html')), 'Ada');
    await sees(await secondTab(page, site.url('bots.html')), "const bot = () => 'roll'");
  });

  it('leaves a removed report out of an older backup, and says that a newer one lacks it', async (t) => {
    const [here, there] = [await openHolding(t, EVERYTHING), await openHolding(t, EVERYTHING)];
    const older = (await downloaded(here, 'Save a backup')).text;
    const summary = await secondTab(here, site.url('summary.html'));
    await summary.locator('[name=remove]').selectOption({ index: 1 });
    await part(summary, 'yes').click();
    await sees(summary, 'Reports: 4.');
    await choose(here, { 'backup.json': older });
    await sees(here, 'nothing that is newer');
    await choose(there, { 'backup.json': (await downloaded(here, 'Save a backup')).text });
    await sees(there, 'what is here was kept: Reports.');
  });

  it('never replaces the work that is here', async (t) => {
    const here = {
      'pig-dice': '{"version":1,"wins":7,"best":7}',
      'pig-dice:pig-bots:~code': '{"version":1,"code":"// newer"}',
    };
    const page = await openHolding(t, here);
    await choose(page, { 'backup.json': await backupOf(t, EVERYTHING) });
    await sees(page, 'what is here was kept: Code.');
    const stored = await storedIn(page);
    for (const key in here) assert.equal(stored[key], here[key]);
  });

  for (const name of ['class-backup-v1', 'backup-v1']) {
    it(`opens ${name} here and in the class game, or changes nothing`, async (t) => {
      for (const path of ['your-data.html', 'class.html']) {
        const page = await open(t, site.url(path), LAPTOP);
        await page.evaluate(() => (localStorage.filler = 'x'.repeat(5 * 2 ** 20 - 600)));
        const openWhole = async () => {
          await choose(page, { 'backup.json': fixture(name) });
          if (path === 'class.html') await click(button(page, 'Make the changes'));
        };
        await openWhole();
        await sees(page, 'no room for that backup');
        assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), ['filler']);
        await page.evaluate(() => localStorage.removeItem('filler'));
        await choose(page, { 'backup.json': fixture(name).replace('Ada', 'Eve') });
        await sees(page, 'cut short or edited');
        await openWhole();
        await sees(page, 'The backup is open');
        await sees(await secondTab(page, site.url('whole-class.html')), 'Ada');
      }
    });
  }

  it('fits a small phone in each language', async (t) => {
    const page = await openHolding(t, EVERYTHING, SMALL_PHONE);
    for (const lang of ['es', 'fr', 'de', 'pt', 'zh', 'ar']) {
      await page.goto(site.url(`your-data.html?lang=${lang}`));
      assert.doesNotMatch(await page.locator('.card').innerText(), /undefined|backup|Remove\b/);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 320), lang);
    }
  });
});
