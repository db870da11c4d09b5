// Grading that is shared between two computers, by the backup of Your data.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { strToU8, zipSync } from 'fflate';
import { choose, downloaded } from '../../support/bot-page.js';
import { holdingAt } from '../../support/bots.js';
import { button, open, sees } from '../../support/browser.js';
import { LAPTOP, click, secondTab, type } from '../../support/gestures.js';
import { serve } from '../../support/server.js';

const site = await serve('demo/dist');

/** Moodle's zip of Ada's and Ben's bots, which were handed in on that day of January. */
const zipOf = (day, adaHoldsAt = 20) =>
  Buffer.from(
    zipSync({
      'Ada_1_assignsubmission_file/bot.js': [
        strToU8(holdingAt(adaHoldsAt)),
        { mtime: new Date(2027, 0, day) },
      ],
      'Ben_2_assignsubmission_file/bot.js': [
        strToU8(holdingAt(25)),
        { mtime: new Date(2027, 0, day) },
      ],
    }),
  );

async function computerWith(test, zip) {
  const page = await open(test, site.url('bots.html'), LAPTOP);
  await click(page.getByRole('tab', { name: 'Grade' }));
  await choose(page, { 'all.zip': zip });
  await field(page, 'Grade for Ben').waitFor();
  return page;
}

const field = (page, name) => page.getByRole('textbox', { name, exact: true });
async function write(page, name, text) {
  await type(field(page, name), text);
  await page.keyboard.press('Tab');
}
const valuesOf = (page, ...names) =>
  Promise.all(names.map((name) => field(page, name).inputValue()));

async function inYourData(page, work) {
  const tab = await secondTab(page, site.url('your-data.html'));
  const result = await work(tab);
  await tab.close();
  await page.reload();
  await field(page, 'Grade for Ben').waitFor();
  return result;
}

const backupOf = (page) =>
  inYourData(page, async (tab) => (await downloaded(tab, 'Save a backup')).text);

/** Gives what the page says. */
const openBackup = (page, text) =>
  inYourData(page, async (tab) => {
    await choose(tab, { 'backup.json': text });
    return tab.getByRole('status').filter({ hasText: /\w/ }).innerText();
  });

const ALL = ['Grade for Ada', 'Comment for Ada', 'Grade for Ben', 'Comment for Ben'];

it('joins the grades and comments of two computers, and an older backup undoes none', async (t) => {
  const [school, home] = [await computerWith(t, zipOf(5)), await computerWith(t, zipOf(5))];
  await write(school, 'Comment for Ada', 'Neat');
  await write(school, 'Grade for Ben', '11');
  await write(home, 'Grade for Ada', '88');
  await write(home, 'Comment for Ben', 'Late');
  const first = await backupOf(home);
  assert.doesNotMatch(await openBackup(school, first), /was kept/);
  assert.deepEqual(await valuesOf(school, ...ALL), ['88', 'Neat', '11', 'Late']);

  await write(school, 'Grade for Ada', '90');
  await field(school, 'Comment for Ben').fill('');
  await field(school, 'Comment for Ben').blur();
  assert.match(await openBackup(school, first), /nothing that is newer/);
  await openBackup(home, await backupOf(school));
  for (const page of [school, home])
    assert.deepEqual(await valuesOf(page, ...ALL), ['90', 'Neat', '11', '']);

  await write(school, 'Grade for Ben', '12');
  await write(home, 'Grade for Ben', '13');
  assert.match(await openBackup(school, await backupOf(home)), /what is here was kept: Marks/);
  assert.deepEqual(await valuesOf(school, 'Grade for Ben'), ['12']);
});

it("keeps another assignment's grades out, though the students and their code are the same", async (t) => {
  const [first, second] = [await computerWith(t, zipOf(5)), await computerWith(t, zipOf(19))];
  await write(first, 'Grade for Ada', '33');
  assert.match(await openBackup(second, await backupOf(first)), /what is here was kept: Marks/);
  assert.deepEqual(await valuesOf(second, 'Grade for Ada'), ['']);
});

it('does not bring back a bot that its student has since replaced', async (t) => {
  const page = await computerWith(t, zipOf(5));
  const earlier = await backupOf(page);
  await choose(page, { 'again.zip': zipOf(9, 22) });
  await sees(page, 'Changed: 1');
  assert.match(await openBackup(page, earlier), /nothing that is newer/);
  await click(button(page, 'Grade the class'));
  await sees(page, /Goals met/);
  assert.doesNotMatch(await page.getByRole('tabpanel').innerText(), /more than one bot/);
});
