import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { button, html, open, part, sees } from '../support/browser.js';
import { serve } from '../support/server.js';

const server = await serve('dist');
const pageWith = (attributes = '') =>
  server.add(
    html(`<script src="pig-puzzle.js"></script><pig-puzzle daily ${attributes}></pig-puzzle>
    <script>addEventListener('puzzle-end', ({ detail }) => (ended = detail))</script>`),
  );
const url = pageWith();

async function visitOn(page, day, address = url) {
  await page.clock.setFixedTime(new Date(`${day}T23:30:00+13:00`));
  await page.goto(address);
}

async function finish(page, left = 5) {
  while (left--) {
    await page.locator('[part=roll][aria-disabled=false]').press('Enter');
    if (left) await button(page, 'Next').press('Enter');
  }
  return page.evaluate(() => window.ended);
}

it("keeps a streak by the reader's own days, and a reload buys no second try", async (t) => {
  const page = await open(t, url, { timezoneId: 'Pacific/Auckland' });
  await visitOn(page, '2027-02-28');
  await page.locator('[part=roll][aria-disabled=false]').click();
  await page.reload();
  await page.getByRole('img', { name: 'Puzzle 2 of 5' }).waitFor();
  const { date, right, streak } = await finish(page, 4);
  assert.deepEqual([date, streak], ['2027-02-28', 1]);
  await page.reload();
  assert.match(
    await part(page, 'result').inputValue(),
    new RegExp(`^Pig puzzle 2027-02-28 [🐷⬜]{5} ${right}/5 · Streak: 1$`, 'u'),
  );
  await button(page, 'Copy').click();
  await sees(page, 'Copied.');

  await visitOn(page, '2027-03-01', pageWith('date="2027-01-05"'));
  assert.equal((await finish(page)).streak, 1);
  await visitOn(page, '2027-03-01');
  assert.equal((await finish(page)).streak, 2);
  await visitOn(page, '2027-03-03');
  assert.equal((await finish(page)).streak, 1);
});

it('opens stored progress of version 1', async (t) => {
  const page = await open(t, url, { timezoneId: 'Pacific/Auckland' });
  await page.evaluate(
    (kept) => Object.assign(localStorage, kept),
    JSON.parse(readFileSync('test/fixtures/daily-v1.json', 'utf8')),
  );
  await visitOn(page, '2027-03-01');
  await sees(page, 'Streak: 1');
  assert.equal((await finish(page, 3)).streak, 2);
});

it('says so when progress cannot be kept', async (t) => {
  const before = (page) =>
    page.addInitScript(
      () =>
        (Storage.prototype.setItem = () => {
          throw new Error('full');
        }),
    );
  const page = await open(t, url, { before });
  assert.equal((await finish(page)).streak, 1);
  await part(page, 'unsaved').waitFor();
});
