import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { passesAxe } from '../support/axe.js';
import { button, load, open, part, sees, winByClicking } from '../support/browser.js';
import { serve } from '../support/server.js';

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
  const strategy =
    way === 'best' ? (await solve({}, { opponent: holdAt(20) })).strategy : holdAt(way);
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
    await page.locator('.rival .sulking').waitFor();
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
      await sees(page.locator('#rating .title'), title);
      assert.equal(await page.locator('#rating .dot').count(), 10);
      await passesAxe(page);
    });
  }

  it('is not flattered by an easy rival', async (t) => {
    const page = await visit(t);
    await challenge(page, 'Rex');
    await gameOf(page).evaluate(playGames, { way: 8, games: 10, seed: 'ten' });
    await sees(page.locator('button.standing'), 'Piglet');
  });

  it('counts one wild game for half at most', async (t) => {
    const page = await visit(t);
    await challenge(page, 'Rex');
    await gameOf(page).evaluate(playGames, { way: 2, games: 1, seed: 'ten' });
    await button(page, 'Rating').click();
    await sees(page, 'your choices give away 50.0% a game');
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
    await sees(page, 'no live coach');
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
    await sees(page, 'no live coach');
  });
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
    await sees(page, 'Wins against Steady');
  });

  it('of the ladder opens from version 1', async (t) => {
    const page = await visitWith(t, fixture('ladder-v1'));
    await button(page, 'Rating').click();
    await sees(page.locator('#rating'), 'Games counted: 2');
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
    await puzzle.locator('[part=roll][aria-disabled=false]').press('Enter');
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
  await page.locator('pig-puzzle [part=hold][aria-disabled=false]').click();
  assert.ok((await shareInView(page, 'Next')) > 0.95);
  await button(page, 'Next').press('Enter');
  assert.ok((await shareInView(page, 'Close')) > 0.95);
});

it('keeps the next rival in view on a laptop', async (t) => {
  const page = await visit(t);
  await winByClicking(page);
  await page.locator('.result .course').waitFor();
  for (const height of [650, 740, 800, 900, 1080]) {
    await page.setViewportSize({ width: 1280, height });
    assert.ok((await shareInView(page, 'Next: Rex')) > 0.95, `at ${height} px`);
  }
});

it("keeps a long turn's dice off the review", async (t) => {
  const page = await visit(t, { viewport: { width: 660, height: 371 } });
  await winByClicking(page);
  await button(page, 'Next: Rex').waitFor();
  const last = await page.locator('pig-dice .trail .die').last().boundingBox();
  assert.ok(last.x + last.width <= (await part(page, 'coach').boundingBox()).x);
  assert.ok(Math.abs(last.width - last.height) < 1);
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
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  await page.reload();
  assert.equal(await page.locator('body').getAttribute('data-release'), 'next');
  assert.equal(await part(page, 'turn-total').first().textContent(), '5');
});
