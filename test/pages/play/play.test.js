import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { solve } from '../../../dist/pig-engine.js';
import { passesAxe } from '../../support/axe.js';
import {
  button,
  eventually,
  load,
  open,
  part,
  sees,
  winByClicking,
} from '../../support/browser.js';
import {
  LAPTOP,
  SMALL_PHONE,
  choose,
  click,
  comeBackNextDay,
  press,
  scrollTo,
  secondTab,
  tap,
  type,
} from '../../support/gestures.js';
import { serve } from '../../support/server.js';

const perfect = await solve();
const site = await serve('demo/dist');
const PHONE = { viewport: { width: 390, height: 760 } };
const visit = (test, options) => open(test, site.url('index.html'), { ...PHONE, ...options });
const gameOf = (page) => page.locator('pig-dice');
const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/${name}.json`, 'utf8'));

const shareInView = (page, name) =>
  button(page, name).evaluate(
    (node) =>
      new Promise((resolve) =>
        new IntersectionObserver(([seen]) => resolve(seen.intersectionRatio)).observe(node),
      ),
  );

async function challenge(page, name) {
  await page.getByRole('button', { name: /^Rivals/ }).click();
  await page.locator('.ladder button', { hasText: name }).press('Enter');
}

/** Runs in the page. `way` is a threshold, or `best`. Gives how many games were won. */
async function playGames(game, { way, games, seed }) {
  const { solve, holdAt } = await import('./pig-engine.js');
  const strategy = way === 'best' ? (await solve()).strategy : holdAt(way);
  game.seed = seed;
  let wins = 0;
  for (let played = 0; played < games; played++) {
    game.newGame();
    const reviewed = new Promise((resolve) =>
      game.addEventListener('game-review', resolve, { once: true }),
    );
    while (game.state.winner === null) {
      const { scores, turnTotal, canRoll, canHold } = game.state;
      if (!canRoll) game.skip();
      else
        game[
          canHold ? strategy({ score: scores[0], opponentScore: scores[1], turnTotal }) : 'roll'
        ]();
    }
    await reviewed;
    wins += Number(game.state.winner === 0);
  }
  return wins;
}

describe('the ladder', () => {
  it('begins with Tilly, offers Rex after a win, and remembers both', async (t) => {
    const page = await visit(t);
    assert.deepEqual(
      await gameOf(page)
        .boundingBox()
        .then(({ y, height }) => y + height),
      760,
    );
    await winByClicking(page);
    await page.locator('.result .sulking').waitFor();
    await sees(page, 'Best was to hold at');
    await passesAxe(page);
    await button(page, 'Next: Rex').press('Enter');
    await page.reload();
    assert.equal(await gameOf(page).evaluate((game) => game.computerStrategy), 'hold-at-50');
    await button(page, 'Rivals: Rex').click();
    await sees(page, '53.1%');
    assert.match(
      await page.locator('.ladder').innerText(),
      /Tilly.*Wins: 1.*85\.0%.*Rex.*68\.5%.*58\.7%.*54\.4%/s,
    );
    await passesAxe(page);
  });

  it('asks before another rival ends a game', async (t) => {
    const page = await visit(t);
    await load(page, 4);
    await button(page, 'Roll').click();
    await challenge(page, 'Pia');
    await button(page, 'No').press('Enter');
    assert.equal(await part(page, 'turn-total').textContent(), '4');
    await page.keyboard.press('Enter');
    await button(page, 'Yes').press('Enter');
    await button(page, 'Rivals: Pia').waitFor();
    assert.equal(await part(page, 'turn-total').textContent(), '0');
  });

  it("paces a rival's turn, until the player picks a speed, which then lasts", async (t) => {
    const page = await visit(t, { before: (page) => page.clock.install() });
    await page.clock.pauseAt(Date.now() + 60_000);
    await challenge(page, 'Stan');
    await load(page, 6);
    await gameOf(page).evaluate((game) => (game.roll(), game.hold()));
    await page.clock.runFor(2400);
    assert.deepEqual(await gameOf(page).evaluate((game) => game.state.scores), [6, 24]);
    await page.clock.resume();
    await button(page, 'Options').click();
    await page.getByLabel('Speed').selectOption('2200');
    await page.reload();
    assert.equal(await gameOf(page).evaluate((game) => game.computerDelay), 2200);
    await button(page, 'Options').click();
    await page.getByLabel('Speed').selectOption({ label: 'Normal' });
    await button(page, 'Options').click();
    await load(page, 6);
    await gameOf(page).evaluate((game) => (game.roll(), game.hold()));
    await page.waitForFunction(() => document.querySelector('pig-dice').computerDelay < 400);
  });

  it('vibrates only with the sound on', async (t) => {
    const before = (page) =>
      page.addInitScript(() => (navigator.vibrate = (buzz) => (window.buzzes ??= []).push(buzz)));
    const page = await visit(t, { before });
    await load(page, 1);
    await gameOf(page).evaluate((game) => (game.pick({ 'computer-delay': '10000' }), game.roll()));
    await page.locator('.rival .gloating').waitFor();
    await gameOf(page).evaluate(
      (game) => (game.pick({ sound: 'on' }), game.newGame(), game.roll()),
    );
    await page.waitForFunction(() => window.buzzes);
    assert.deepEqual(await page.evaluate(() => window.buzzes), [[140]]);
  });
});

describe('the rating', () => {
  for (const [way, title] of [
    ['best', 'Golden Boar'],
    [8, 'Piglet'],
    [1000, 'Piglet'],
  ]) {
    it(`is ${title} after ten games of ${way} against hold at 20, whoever won`, async (t) => {
      const page = await visit(t);
      await challenge(page, 'Stan');
      const wins = await gameOf(page).evaluate(playGames, { way, games: 10, seed: 'ten' });
      assert.ok(wins < 10);
      await button(page, 'Rating').click();
      await sees(page.locator('#rating .standing'), title);
      await sees(page, 'Games counted: 10');
      await passesAxe(page);
    });
  }

  it('is not flattered by an easy rival', async (t) => {
    const page = await visit(t);
    await challenge(page, 'Rex');
    await gameOf(page).evaluate(playGames, { way: 8, games: 10, seed: 'ten' });
    await sees(page.locator('button.standing'), 'Piglet');
  });

  it('counts a wild game for 50 points at most', async (t) => {
    const page = await visit(t);
    await challenge(page, 'Rex');
    await gameOf(page).evaluate(playGames, { way: 2, games: 10, seed: 'ten' });
    await button(page, 'Rating').click();
    await sees(page.locator('#rating'), /Rating (4\d\.\d|50\.0)/);
  });

  it('leaves out a game that had the live coach before a reload', async (t) => {
    const page = await visit(t);
    await load(page, 6);
    await gameOf(page).evaluate((game) => {
      game.pick({ coach: 'live' });
      game.roll();
      game.pick({ coach: 'review' });
    });
    await page.reload();
    await winByClicking(page);
    await sees(page, 'live coach is not rated');
  });

  it('tells a loser who played well, and leaves out a game with the live coach', async (t) => {
    const page = await visit(t);
    await challenge(page, 'Stan');
    for (
      let seed = 0;
      await gameOf(page).evaluate(playGames, { way: 'best', games: 1, seed });
      seed++
    );
    await sees(page, 'You played well.');
    await gameOf(page).evaluate((game) => game.pick({ coach: 'live' }));
    await gameOf(page).evaluate(playGames, { way: 'best', games: 1, seed: 'coached' });
    await sees(page, 'live coach is not rated');
  });
});

/** Wins from here by rolling sixes, with the keyboard. */
async function winByKeys(page) {
  await load(page, 6);
  while ((await gameOf(page).evaluate((game) => game.state.winner)) === null)
    await press(button(page, 'Roll'));
}

/** Holds too soon twice, against a rival who throws only 1s, and then wins. */
async function winWithMistakes(page, use) {
  for (let turn = 0; turn < 2; turn++) {
    await load(page, 3, 1);
    await use(button(page, 'Roll'));
    await use(button(page, 'Hold'));
    await page.locator('pig-dice [part~=roll][aria-disabled=false]').waitFor();
    await page.waitForTimeout(500);
  }
  await winByKeys(page);
}

describe('one rival', () => {
  it('is credited with the win, whichever tab finishes the game', async (t) => {
    const page = await visit(t, LAPTOP);
    const earlier = await secondTab(page);
    await challenge(page, 'Rex');
    await load(page, 6);
    await click(button(page, 'Roll'));
    await sees(earlier, '0 (+6)');
    await winByKeys(earlier);
    for (const tab of [earlier, page]) await button(tab, 'Next: Stan').waitFor();
    await click(button(page.locator('.result'), 'New game'));
    await click(button(page, 'Options'));
    await sees(page, 'Wins against Rex');
    assert.doesNotMatch(await page.locator('.panel.menu').innerText(), /Timid|Reckless|Perfect/);
  });

  it('gives no rung for a game to 2', async (t) => {
    const page = await visit(t, LAPTOP);
    await click(button(page, 'Options'));
    await click(page.getByRole('radio', { name: 'Pia' }));
    await type(page.getByLabel('Target'), '2\n');
    await page.keyboard.press('Escape');
    await winByKeys(page);
    await click(button(page, 'Rivals: Pia'));
    assert.doesNotMatch(await page.locator('body').innerText(), /Wins: 1|beat perfect play/);
    await click(page.locator('.rung', { hasText: 'Tilly' }));
    assert.deepEqual(await gameOf(page).evaluate((game) => [game.target, game.computerStrategy]), [
      100,
      'hold-at-8',
    ]);
  });

  it('is met in the standard game after one with friends, who are there the next day', async (t) => {
    const page = await visit(t, LAPTOP);
    const setUp = (tab) => gameOf(tab).evaluate((game) => [game.players.join(), game.variant]);
    await click(button(page, 'Options'));
    await type(page.getByLabel("Friend's name"), 'Ada, Ben, <i>Cy\n');
    await choose(page.getByLabel('Game', { exact: true }), 'Two dice');
    assert.equal(await page.locator('.problem').count(), 0);
    await challenge(page, 'Stan');
    assert.deepEqual(await setUp(page), ['You,computer', 'one-die']);
    const nextDay = await comeBackNextDay(page);
    await click(button(nextDay, 'Rivals: Stan'));
    await click(nextDay.getByRole('button', { name: 'You, Ada, Ben, and <i>Cy' }));
    assert.deepEqual(await setUp(nextDay), ['You,Ada,Ben,<i>Cy', 'two-dice']);
  });
});

it('rates a game that was left the moment that it ended, with the coach off too', async (t) => {
  const page = await visit(t);
  await gameOf(page).evaluate((game) => {
    game.pick({ coach: 'off' });
    game.random = () => 0.99;
    while (game.state.winner === null) game.roll();
    location.reload();
  });
  await page.waitForEvent('load');
  await button(page, 'Rating').click();
  await sees(page, '16 of 100 choices made');
  assert.equal(await page.locator('#rating .course, .habit').count(), 0);
});

for (const [width, height, coach] of [
  [320, 500, 'review'],
  [667, 331, 'quiz'],
  [1366, 768, 'review'],
]) {
  it(`shows every costly turn and its position at ${width} by ${height}`, async (t) => {
    const page = await visit(t, { ...SMALL_PHONE, viewport: { width, height } });
    await gameOf(page).evaluate((game, coach) => game.pick({ coach }), coach);
    await winWithMistakes(page, tap);
    await scrollTo(page.locator('.verdict'));
    if (width < 1000) await tap(button(page, 'See the review'));
    for (const name of ['The dice', 'Your choices'])
      await scrollTo(page.locator('.causes').getByText(name));
    assert.equal(await page.locator('.turns li').count(), 3);
    await tap(page.getByRole('button', { name: 'With 3 against 0, you held on 3' }));
    await scrollTo(page.locator('.position').getByText('3 (+3)'));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    await passesAxe(page);
  });
}

describe('practice', () => {
  /** Goes through one round by keyboard. `way` is a move, or `best`. */
  async function practise(page, way) {
    await press(button(page, 'Practise my mistakes'));
    const puzzle = page.locator('pig-puzzle');
    const count = Number(/of (\d+)/.exec(await page.locator('p.place').innerText())[1]);
    for (let at = 1; at <= count; at++) {
      await sees(page, `Puzzle ${at} of`);
      const position = await puzzle.evaluate(({ position }) => position);
      await press(puzzle.locator(`[part=${way === 'best' ? perfect.strategy(position) : way}]`));
      if (at === 1) await passesAxe(page);
      await press(button(page, 'Next'));
    }
    const ending = await page.locator('.ending').innerText();
    await page.keyboard.press('Escape');
    return ending;
  }

  it('brings mistakes back until they are right on two days, offline too', async (t) => {
    const page = await visit(t, LAPTOP);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.context().setOffline(true);
    await winWithMistakes(page, press);
    assert.match(await practise(page, 'best'), /6 of 6 right\s+Done for today. Back tomorrow: 3/);
    const nextDay = await comeBackNextDay(page);
    await sees(nextDay, 'Ready for today: 3');
    assert.match(await practise(nextDay, 'best'), /put every mistake right/);
    await eventually(async () =>
      assert.equal(await button(nextDay, 'Practise my mistakes').count(), 0),
    );
    await nextDay.locator('.result h2:focus').waitFor();
  });

  it('keeps a mistake on the second day until its look-alike is right too', async (t) => {
    const page = await visit(t, LAPTOP);
    const mistake = { score: 0, opponentScore: 0, turnTotal: 5, lost: 3, rightOn: '2020-01-01' };
    await page.evaluate(
      (text) => (localStorage['pig-site:~mistakes'] = text),
      JSON.stringify({ version: 1, queue: [mistake] }),
    );
    await page.reload();
    for (let isOwn; !isOwn; await page.keyboard.press('Escape')) {
      await press(button(page, 'Practise my mistakes'));
      isOwn =
        (await page.locator('pig-puzzle').evaluate(({ position }) => position.turnTotal)) === 5;
      if (isOwn) await press(page.locator('pig-puzzle [part~=roll]'));
    }
    await page.reload();
    await sees(page, 'Ready for today: 1');
  });

  it('is not passed by always making the other move', async (t) => {
    const page = await visit(t, LAPTOP);
    await winWithMistakes(page, press);
    assert.match(await practise(page, 'roll'), /3 of 6 right\s+Ready for today: 3/);
  });
});

it('names a habit with its map, in each language at 320 px', async (t) => {
  const page = await visit(t, SMALL_PHONE);
  await challenge(page, 'Stan');
  await gameOf(page).evaluate(playGames, { way: 10, games: 6, seed: 'ten' });
  await tap(button(page, 'Rating'));
  await sees(page, 'You hold too soon all through the game. That is 100% of all');
  assert.ok((await page.locator('play-map .map .mark').count()) > 20);
  await passesAxe(page);
  for (const lang of ['es', 'fr', 'de', 'pt', 'zh', 'ar']) {
    await gameOf(page).evaluate((game, lang) => game.pick({ lang }), lang);
    assert.doesNotMatch(await page.locator('body').innerText(), /undefined|NaN|too soon|Costly/);
    assert.ok(
      await page.locator('dialog').evaluate((node) => node.scrollWidth <= node.clientWidth),
    );
  }
});

it("takes its language from the address, and writes every number in that language's digits", async (t) => {
  const page = await open(t, site.url('index.html?lang=ar-EG'), PHONE);
  await page.locator('.rival').click();
  await sees(page, '٥٣٫١');
  assert.doesNotMatch(await page.locator('.ladder').innerText(), /[0-9]/);
});

it("opens today's five after a night in view, with no badge of a lapsed streak", async (t) => {
  const before = (page) => page.clock.install({ time: new Date('2027-03-01T20:00Z') });
  const page = await visit(t, { before, timezoneId: 'UTC' });
  await button(page, 'Puzzles').click();
  for (let left = 4; left >= 0; left--) {
    await page.locator('pig-puzzle [part~=roll][aria-disabled=false]').press('Enter');
    if (left) await button(page, 'Next').press('Enter');
  }
  await page.keyboard.press('Escape');
  await page.locator('.tool i').waitFor();
  await page.clock.fastForward('36:00:00');
  await page.locator('.tool i').waitFor({ state: 'detached' });
  await button(page, 'Puzzles').click();
  await sees(page, 'March 3, 2027');
});

it('plays offline again after another app has emptied the cache', async (t) => {
  // Offline, the browser cannot check the worker's script for a release, and logs that.
  const page = await visit(t, { mayComplain: /fetching the script/ });
  const isKept = () =>
    page.evaluate(async () => !!(await caches.match('index.html', { ignoreSearch: true })));
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.evaluate(async () =>
    Promise.all((await caches.keys()).map((key) => caches.delete(key))),
  );
  await page.reload();
  await eventually(async () => assert.ok(await isKept()));
  const isInstalling = () =>
    page.evaluate(async () => !!(await navigator.serviceWorker.ready).installing);
  await eventually(async () => assert.equal(await isInstalling(), false));
  await page.context().setOffline(true);
  await page.reload();
  await load(page, 5);
  await button(page, 'Roll').click();
  await sees(page, '0 (+5)');
});

describe('what was stored', () => {
  async function visitWith(test, kept) {
    const page = await visit(test);
    await page.goto(site.url('robots.html'), { waitUntil: 'commit' });
    await page.evaluate((kept) => (localStorage.clear(), Object.assign(localStorage, kept)), kept);
    await page.goto(site.url('index.html'));
    return page;
  }
  site.add('<link rel="icon" href="data:,">', { name: 'robots.html' });

  it("by 8cf348f's page is all there", async (t) => {
    const page = await visitWith(t, fixture('play-8cf348f'));
    const found = await gameOf(page).evaluate((game) => [
      game.wins,
      game.computerStrategy,
      game.computerDelay,
      game.sound,
      game.state.turnTotal,
    ]);
    assert.deepEqual(found, [1, 'keep-pace', 2200, true, 12]);
    await button(page, 'Rivals: Cleo').waitFor();
    await button(page, 'Options').click();
    await sees(page, 'Wins against Stan');
  });

  it('of the games and the last result opens from version 1', async (t) => {
    const page = await visitWith(t, fixture('my-games-v1'));
    for (const text of ['You beat Tilly!', '103 – 75', 'With 0 against 0, you held on 13'])
      await sees(page, text);
  });

  it('of the ladder opens from version 1', async (t) => {
    const page = await visitWith(t, fixture('ladder-v1'));
    await button(page, 'Rating').click();
    await sees(page.locator('#rating'), '60 of 100 choices made');
    await button(page, 'Close').click();
    await challenge(page, 'Stan');
    await gameOf(page).evaluate(playGames, { way: 'best', games: 2, seed: 'ten' });
    // Each of the two old games gave away 35.7% against Tilly, which is weighted to 45.2 points.
    await sees(page, 'Rating 22.6');
    await button(page, 'Rivals: Stan').click();
    await sees(page.locator('.rung', { hasText: 'Tilly' }), 'Wins: 2');
  });

  it('of the ladder and the mistakes opens from version 2 and version 1', async (t) => {
    const page = await visitWith(t, fixture('ladder-v2'));
    await sees(page, 'Ready for today');
    await button(page, 'My games').click();
    assert.equal(await page.locator('.games li').count(), 6);
    await page.locator('.games button').first().click();
    await sees(page, 'Best was to');
    await button(page, 'Close').click();
    await button(page, 'Rating').click();
    await sees(page.locator('#rating'), 'Games counted: 6');
    await sees(page, 'You hold too soon');
  });
});

it("has today's puzzles one tap away, in each language, and their streak on the button", async (t) => {
  const page = await visit(t, {
    locale: 'de-DE',
    viewport: { width: 320, height: 568 },
    colorScheme: 'dark',
  });
  await button(page, 'Rätsel').click();
  const puzzle = page.locator('pig-puzzle');
  for (let left = 4; left >= 0; left--) {
    await puzzle.locator('[part~=roll][aria-disabled=false]').press('Enter');
    if (left) await button(puzzle, 'Weiter').press('Enter');
  }
  await passesAxe(page);
  await page.reload();
  assert.equal(await page.locator('.tool i').innerText(), '1');
  for (const lang of ['es', 'fr', 'pt', 'zh', 'ar']) {
    await gameOf(page).evaluate((game, lang) => game.pick({ lang }), lang);
    assert.doesNotMatch(await page.locator('#bar').innerText(), /Puzzles|Rätsel|undefined/);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  }
});

it('on its side, shows the next rival after a win, and Next after a puzzle', async (t) => {
  const page = await visit(t, { viewport: { width: 740, height: 320 } });
  await winByClicking(page);
  assert.ok((await shareInView(page, 'Next: Rex')) > 0.95);
  await button(page, 'Puzzles').click();
  await page.locator('pig-puzzle [part~=hold][aria-disabled=false]').click();
  assert.ok((await shareInView(page, 'Next')) > 0.95);
  await button(page, 'Next').press('Enter');
  assert.ok((await shareInView(page, 'Close')) > 0.95);
});

it('keeps the next rival in view on a laptop', async (t) => {
  const page = await visit(t);
  await winByClicking(page);
  await page.locator('.standing progress').waitFor();
  for (const height of [650, 740, 800, 900, 1080]) {
    await page.setViewportSize({ width: 1280, height });
    assert.ok((await shareInView(page, 'Next: Rex')) > 0.95, `at ${height} px`);
  }
});

it('forgets the language in its address once the player has chosen another', async (t) => {
  const page = await open(t, site.url('index.html?lang=es'), LAPTOP);
  await click(button(page, 'Opciones'));
  await page.getByLabel('Idioma').selectOption('en');
  await page.reload();
  await button(page, 'Roll').waitFor();
});

it('leads back to the game from a page that needs the network', async (t) => {
  const page = await visit(t, { ...LAPTOP, mayComplain: /fetching the script/ });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
  await click(page.getByRole('link', { name: 'Manual' }));
  await sees(page, 'That page needs a network.');
  await button(page, 'Roll').waitFor();
});

it("keeps a player's name and game through a new name, friends and another tab", async (t) => {
  const page = await visit(t, LAPTOP);
  await load(page, 4);
  await click(button(page, 'Roll'));
  await click(button(page, 'Options'));
  await type(page.getByLabel('Your name'), 'Ada\n');
  assert.deepEqual(await gameOf(page).evaluate((game) => [game.players[0], game.state.turnTotal]), [
    'Ada',
    4,
  ]);
  await page.keyboard.press('Escape');
  const other = await secondTab(page);
  await gameOf(other).evaluate((game) => game.pick({ players: 'Ada, Ben' }));
  await challenge(page, 'Cleo');
  await press(button(page, 'Yes'));
  await press(button(page, 'Roll'));
  await challenge(other, 'Cleo');
  for (const tab of [page, other])
    assert.deepEqual(
      await gameOf(tab).evaluate((game) => [game.players[0], game.state.turnTotal]),
      ['Ada', 4],
    );
  await click(button(other, 'Rivals: Cleo'));
  await other.getByRole('button', { name: 'Play with friends' }).dblclick();
  assert.deepEqual(await gameOf(other).evaluate((game) => [game.players, game.moves]), [
    ['Ada', 'Ben'],
    [],
  ]);
});

it('takes a second click on one spot at once, when a key was pressed between the two', async (t) => {
  const page = await visit(t, LAPTOP);
  // Every event has one time stamp, so that a busy machine cannot part the clicks.
  await page.evaluate(() => Object.defineProperty(Event.prototype, 'timeStamp', { get: () => 1 }));
  await challenge(page, 'Cleo');
  await click(button(page, 'Rivals: Cleo'));
  assert.ok(await page.locator('.ladder').isVisible());
});

it('installs, plays with no network, and takes a new release without losing the game', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'pig-site-'));
  t.after(() => rmSync(folder, { recursive: true }));
  cpSync('demo/dist', folder, { recursive: true });
  const host = await serve(folder);
  const page = await open(t, host.url('index.html'), PHONE);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const { data, errors } = await (
    await page.context().newCDPSession(page)
  ).send('Page.getAppManifest');
  assert.deepEqual([errors, JSON.parse(data).display], [[], 'standalone']);

  await page.context().setOffline(true);
  const asked = host.requests.filter((url) => !url.endsWith('sw.js')).length;
  await page.goto(host.url('?from=home'));
  await load(page, 5);
  await button(page, 'Roll').click();
  assert.equal(host.requests.filter((url) => !url.endsWith('sw.js')).length, asked);
  await page.context().setOffline(false);

  const edit = (file, from, to) =>
    writeFileSync(join(folder, file), readFileSync(join(folder, file), 'utf8').replace(from, to));
  edit('index.html', '<body', '<body data-release="next"');
  edit('sw.js', /(index\.html",revision:")\w+/, '$1next');
  await page.evaluate(async () => {
    const changed = new Promise(
      (resolve) => (navigator.serviceWorker.oncontrollerchange = resolve),
    );
    // An app that was left open looks for a release when the player comes back to it.
    document.dispatchEvent(new Event('visibilitychange'));
    await changed;
  });
  await page.reload();
  assert.equal(await page.locator('body').getAttribute('data-release'), 'next');
  assert.equal(await part(page, 'turn-total').first().textContent(), '5');
});
