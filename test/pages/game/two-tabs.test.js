// A game with a menu, open in two tabs.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { button, eventually, html, load, sees } from '../../support/browser.js';
import { click, secondTab } from '../../support/gestures.js';
import { serve } from '../../support/server.js';
import { openWithFaults, setFault, settle } from '../../support/tabs.js';

const server = await serve('dist');
const pageWith = (attributes) =>
  server.add(html(`<script src="pig-dice.js"></script><pig-dice resume ${attributes}></pig-dice>`));
const read = (page, name) => page.locator('pig-dice').evaluate((game, name) => game[name], name);

async function pickRival(page, title) {
  await click(button(page, 'Options'));
  await click(page.getByRole('radio', { name: title }));
  await page.keyboard.press('Escape');
}

it('a tab that was opened earlier plays the rival that was picked in another', async (t) => {
  const page = await openWithFaults(t, pageWith('menu'));
  const earlier = await secondTab(page);
  await pickRival(page, 'Reckless');
  await eventually(async () => assert.equal(await read(earlier, 'computerStrategy'), 'hold-at-50'));
});

it('a game keeps its rival in a tab that missed the pick, and after a reload', async (t) => {
  const page = await openWithFaults(t, pageWith('menu target="30" computer-delay="0"'));
  const asleep = await secondTab(page);
  await setFault(asleep, 'deaf');
  await pickRival(page, 'Timid');
  await load(page, 6);
  await click(button(page, 'Roll'));
  await settle(page);
  await page.evaluate(() => localStorage.removeItem('pig-dice:~menu'));
  await page.reload();
  assert.equal(await read(page, 'computerStrategy'), 'hold-at-8');

  await load(asleep, 6);
  // The first press only brings the tab up to date.
  await click(button(asleep, 'Roll'));
  await sees(asleep, '0 (+6)');
  await click(button(asleep, 'Hold'));
  await eventually(async () => assert.deepEqual((await read(asleep, 'state')).scores, [6, 12]));
});

it("a page's own change of rival still applies to the game in progress", async (t) => {
  const page = await openWithFaults(t, pageWith('menu'));
  await load(page, 6);
  await click(button(page, 'Roll'));
  const seen = await page.locator('pig-dice').evaluate(async (game) => {
    game.computerStrategy = 'hold-at-7';
    const afterAttribute = game.computerStrategy;
    game.roll();
    game.pick({ rival: 'reckless' });
    return [afterAttribute, game.computerStrategy];
  });
  assert.deepEqual(seen, ['hold-at-7', 'hold-at-50']);
});

it("carries on a computer's turn when the tab that was playing it is closed", async (t) => {
  const page = await openWithFaults(t, pageWith('computer-delay="400"'));
  const other = await secondTab(page);
  await Promise.all([load(page, 6), load(other, 6)]);
  await click(button(page, 'Roll'));
  await click(button(page, 'Hold'));
  await settle(page);
  await page.close();
  await eventually(async () => assert.deepEqual((await read(other, 'state')).scores, [6, 24]));
});
