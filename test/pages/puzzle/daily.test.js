import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { button, html, open, part, sees } from '../../support/browser.js';
import { serve } from '../../support/server.js';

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
    await page.locator('[part~=roll][aria-disabled=false]').press('Enter');
    if (left) await button(page, 'Next').press('Enter');
  }
  return page.evaluate(() => window.ended);
}

it("keeps a streak by the reader's own days, and a reload buys no second try", async (t) => {
  const page = await open(t, url, { timezoneId: 'Pacific/Auckland' });
  await visitOn(page, '2027-02-28');
  await page.locator('[part~=roll][aria-disabled=false]').click();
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

describe('when the date changes', () => {
  async function openAt(t, time) {
    const before = (page) => page.clock.install({ time: new Date(`${time}Z`) });
    return open(t, url, { timezoneId: 'UTC', locale: 'en-GB', before });
  }
  const dateOf = (page) => page.locator('pig-puzzle').evaluate((puzzle) => puzzle.date);

  async function answer(page, count) {
    while (count--) {
      await page.locator('[part~=roll][aria-disabled=false]').press('Enter');
      await button(page, 'Next').press('Enter');
    }
  }

  it('five that were begun before midnight can be finished after it, even after a reload', async (t) => {
    const page = await openAt(t, '2027-03-01T12:00');
    await finish(page);
    await page.clock.fastForward('35:58:00');
    await sees(page, 'March 2, 2027');
    await answer(page, 4);
    await page.clock.fastForward('03:00');
    await sees(page, 'Streak: 1');
    await page.reload();
    assert.deepEqual((({ date, streak }) => [date, streak])(await finish(page, 1)), [
      '2027-03-02',
      2,
    ]);
    await part(page, 'result').waitFor();
    await page.reload();
    assert.equal((await finish(page)).streak, 3);
  });

  it('a page that stays in view has the new five by morning, and no lapsed streak', async (t) => {
    const page = await openAt(t, '2027-03-01T20:00');
    await finish(page);
    await page.clock.fastForward('24:00:00');
    await answer(page, 2);
    await page.clock.fastForward('12:00:00');
    await sees(page, 'March 3, 2027');
    assert.doesNotMatch(await page.locator('pig-puzzle .foot').innerText(), /Streak/);
  });

  it('a press after the clock has jumped answers no question of the wrong day', async (t) => {
    const page = await openAt(t, '2027-03-01T20:00');
    await page.locator('[part~=roll][aria-disabled=false]').waitFor();
    await page.clock.setSystemTime(new Date('2027-03-05T09:00Z'));
    await button(page, 'Roll').click();
    assert.equal(await dateOf(page), '2027-03-05');
    await page.getByRole('img', { name: 'Puzzle 1 of 5' }).waitFor();
  });

  it('a clock that was once years ahead does not freeze the streak', async (t) => {
    const page = await openAt(t, '2031-01-01T12:00');
    await finish(page);
    for (const [day, streak] of [
      ['01', 1],
      ['02', 2],
    ]) {
      await page.clock.setSystemTime(new Date(`2027-03-${day}T12:00Z`));
      await page.reload();
      assert.equal((await finish(page)).streak, streak);
    }
  });
});

it('leaves no removed puzzle in memory', async (t) => {
  const page = await open(t, url);
  const left = await page.evaluate(async () => {
    const removed = [];
    const addAndRemove = async () => {
      const puzzle = document.body.appendChild(document.createElement('pig-puzzle'));
      const solved = new Promise((done) => puzzle.addEventListener('puzzle-answer', done));
      await puzzle.updateComplete;
      puzzle.shadowRoot.querySelector('[part~=roll]').click();
      await solved;
      puzzle.remove();
      removed.push(new WeakRef(puzzle));
    };
    for (let count = 0; count < 50; count++) await addAndRemove();
    for (let count = 0; count < 3; count++) await window.gc({ type: 'major', execution: 'async' });
    return removed.filter((one) => one.deref()).length;
  });
  assert.ok(left <= 2, `${left} are left`);
});
