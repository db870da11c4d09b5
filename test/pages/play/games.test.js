// My games, stepping through one, and a challenge, with real clicks and keys.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { passesAxe } from '../../support/axe.js';
import { button, load, open, sees } from '../../support/browser.js';
import {
  LAPTOP,
  SMALL_PHONE,
  click,
  comeBackNextDay,
  press,
  scrollTo,
  tap,
  type,
} from '../../support/gestures.js';
import { serve } from '../../support/server.js';

const site = await serve('demo/dist');
const visit = (test, screen = LAPTOP) =>
  open(test, site.url('index.html'), { ...screen, permissions: ['clipboard-read'] });
const gameOf = (page) => page.locator('pig-dice');
const boardOn = async (page) =>
  (await page.locator('.position').last().innerText()).replace(/\s+/g, ' ');

/** Plays the game on screen to its end, holding at a total. With a seed, it brings dice of its own. */
const finish = (page, holdAt, seed) =>
  gameOf(page).evaluate(
    (game, [holdAt, seed]) => {
      if (seed) game.random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
      while (game.state.winner === null) {
        const { canRoll, turnTotal } = game.state;
        game[canRoll ? (turnTotal < holdAt ? 'roll' : 'hold') : 'skip']();
      }
    },
    [holdAt, seed],
  );

it('keeps the result over a reload, and the game in My games after the next one', async (t) => {
  const page = await visit(t, SMALL_PHONE);
  await finish(page, 12, 777);
  await page.reload();
  for (const text of ['You beat Tilly!', 'Costly turns', 'Practise: 4']) await sees(page, text);
  await passesAxe(page);
  await tap(button(page, 'Options'));
  await scrollTo(page.getByLabel('Language'));
  await tap(button(page, 'Options'));
  await tap(button(page, 'Next: Rex'));
  const nextDay = await comeBackNextDay(page);
  await button(nextDay, 'Roll').waitFor();
  await tap(button(nextDay, 'My games'));
  await tap(
    nextDay.getByRole('button', {
      name: /You beat Tilly! .*\d{4} · 21.5 points given away 103 – 75/,
    }),
  );
  assert.match(await boardOn(nextDay), /You 81 \(\+13\) Tilly 58 .*You chose Hold/);
  await passesAxe(nextDay);
  for (const lang of ['es', 'fr', 'de', 'pt', 'zh', 'ar']) {
    await gameOf(nextDay).evaluate((game, lang) => game.pick({ lang }), lang);
    assert.doesNotMatch(await nextDay.locator('dialog').innerText(), /undefined|NaN|mistake|Won/);
    assert.ok(
      await nextDay.locator('dialog').evaluate((node) => node.scrollWidth <= node.clientWidth),
      lang,
    );
  }
});

it('steps by buttons, keys and the chart, and plays on unrated beside a game in progress', async (t) => {
  const page = await visit(t);
  await finish(page, 12, 777);
  await press(button(page, 'Next mistake'));
  assert.match(await boardOn(page), /You 0 \(\+13\) Tilly 0 .*Best was to hold at 21/);
  await page.keyboard.press('ArrowRight');
  assert.match(await boardOn(page), /You 13 Tilly 0 You held on 13/);
  await click(button(page, 'Next move'));
  assert.match(await boardOn(page), /Tilly 0 \(\+3\) Tilly rolled 3/);
  const slider = page.getByRole('slider');
  const { y } = await scrollTo(slider);
  await page.mouse.click((await slider.boundingBox()).x + 2, y);
  assert.match(
    await slider.getAttribute('aria-valuetext'),
    /^The game begins\. You 0, Tilly 0\..*53\.1%/,
  );

  await click(button(page, 'Next: Rex'));
  await load(page, 5);
  await press(button(page, 'Roll'));
  const ladder = await page.evaluate(() => localStorage['pig-site:~ladder']);
  for (const name of ['My games', /You beat Tilly/, 'Play on from here'])
    await press(page.getByRole('button', { name }));
  assert.deepEqual(await gameOf(page).evaluate(({ state }) => [state.scores, state.turnTotal]), [
    [81, 58],
    13,
  ]);
  await finish(page, 100, 5);
  await sees(page, 'A game from a position is not rated.');
  await press(button(page, 'Back to my game'));
  await sees(page, '0 (+5)');
  assert.equal(await page.evaluate(() => localStorage['pig-site:~ladder']), ladder);
});

it("reviews friends' games under other rules, and steps through one of three without chances", async (t) => {
  const page = await visit(t);
  await gameOf(page).evaluate((game) =>
    game.pick({ players: 'Ada, <b>Ben', variant: 'two-dice', target: '40' }),
  );
  await finish(page, 2, 9);
  for (const text of ['Chance of winning: Ada', /<b>Ben · Turn \d/]) await sees(page, text);
  await gameOf(page).evaluate((game) => game.pick({ players: 'Ada, Ben, Cy' }));
  await finish(page, 2, 9);
  await sees(page, 'Chances are worked out for two players');
  await click(button(page, 'Next move'));
  assert.match(await boardOn(page), /Cy 0 Ada rolled \d \+ \d/);
});

it('says why a win with real dice is no step up, and celebrates a new title', async (t) => {
  const page = await visit(t);
  await gameOf(page).evaluate((game) => {
    game.pick({ 'roll-mode': 'manual' });
    while (game.state.winner === null) game.roll(2);
  });
  await sees(page, 'a win with them is no step up the ladder');
  await gameOf(page).evaluate((game) => {
    for (const face of [6, 2]) for (game.newGame(); game.state.winner === null;) game.roll(face);
  });
  for (const text of ['New title: Piglet!', 'Trotter needs 20.0 or less.']) await sees(page, text);
});

it('sends a challenge, which a friend plays through a reload and compares, with their own game kept', async (t) => {
  const sender = await visit(t);
  await finish(sender, 12, 777);
  await click(button(sender, 'Challenge a friend'));
  await sees(sender, 'The link is copied.');
  const copied = () => sender.evaluate(() => navigator.clipboard.readText());
  const unsigned = await copied();
  await type(sender.getByLabel('Your name, if'), '<i>Ada');
  await press(button(sender, 'Copy the link'));
  const link = await copied();

  const friend = await visit(t, SMALL_PHONE);
  await load(friend, 5);
  await tap(button(friend, 'Roll'));
  await friend.goto(unsigned.slice(0, -20));
  await sees(friend, 'cut short or edited');
  await friend.goto(link);
  await sees(friend, '<i>Ada challenges you');
  await gameOf(friend).evaluate((game) => (game.roll(), game.skip(), game.roll()));
  await friend.reload();
  await sees(friend, '0 (+2)');
  await finish(friend, 20);
  await tap(button(friend, 'Compare the games'));
  for (const text of [
    'You chose better',
    'Won 103 – 75',
    /You parted in turn 3.*<i>Ada chose Hold/,
  ])
    await sees(friend, text);
  await passesAxe(friend);
  await friend.reload();
  await tap(button(friend, 'Back to my game'));
  await friend.reload();
  await sees(friend, '0 (+5)');
  await tap(button(friend, 'Rating'));
  await sees(friend, '0 of 100 choices made');
});
