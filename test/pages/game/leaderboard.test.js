import assert from 'node:assert/strict';
import { after, it } from 'node:test';
import { button, eventually, open, sees } from '../../support/browser.js';
import { click, press, type } from '../../support/gestures.js';
import { startServer } from '../../support/program.js';

const { url, stop } = await startServer(['examples/leaderboard/server.js']);
after(stop);

const sessionOn = (page) => page.locator('pig-dice').evaluate((game) => game.session);

async function signedIn(t, name, password = 'secret') {
  const page = await open(t, url);
  await type(page.getByLabel('Your name'), name);
  await type(page.getByLabel('Password'), password);
  await page.keyboard.press('Enter');
  return page;
}

/** Rolls once, and gives the server's reply. */
async function roll(page) {
  const reply = page.waitForResponse('**/play');
  await press(button(page, 'Roll'));
  return (await reply).json();
}

/** A player with no page, who can send anything. */
async function forger(name) {
  const body = JSON.stringify({ name, password: 'secret' });
  const cookie = (await fetch(`${url}sign-in`, { method: 'POST', body })).headers.get('set-cookie');
  return async (request) =>
    (
      await fetch(`${url}play`, {
        method: 'POST',
        headers: { cookie },
        body: JSON.stringify(request),
      })
    ).json();
}

it("shows the server's dice, and the computer's moves one at a time", async (t) => {
  const page = await signedIn(t, '<b>Ada</b>');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  let reply;
  do {
    const won = page.locator('[part~=play-again]');
    if (await won.count())
      await page
        .locator('pig-dice')
        .evaluate((game) => game.shadowRoot.querySelector('[part~=play-again]').click());
    await won.waitFor({ state: 'detached' });
    await page.locator('pig-dice [part~=roll]:not([part~=disabled])').waitFor();
    const replied = page.waitForResponse('**/play');
    await button(page, 'Roll').evaluate((roll) => roll.click());
    reply = await (await replied).json();
    await eventually(async () => assert.deepEqual(await sessionOn(page), reply.sessions[0]));
  } while (reply.sessions.length < 2);
  for (const [at, session] of reply.sessions.slice(1).entries()) {
    await page.clock.runFor(1100);
    assert.deepEqual(await sessionOn(page), reply.sessions[at]);
    await page.clock.runFor(100);
    assert.deepEqual(await sessionOn(page), session);
  }
  await sees(page, /^<b>Ada<\/b>: won \d+, lost \d+$/);
});

it('gives the same game after a reload and in a private window', async (t) => {
  const page = await signedIn(t, 'Ben');
  const { sessions } = await roll(page);
  await page.reload();
  for (const one of [page, await signedIn(t, 'BEN')])
    await eventually(async () => assert.deepEqual(await sessionOn(one), sessions.at(-1)));
  await sees(await signedIn(t, 'Ben', 'a guess'), 'That name has another password');
});

it('counts a game that is left, or ended by New game, as a loss', async (t) => {
  const page = await signedIn(t, 'Cy');
  await roll(page);
  await page.reload();
  await sees(page, 'Cy: won 0, lost 1');
  await click(button(page, 'New game'));
  if (await button(page, 'Yes').count()) await press(button(page, 'Yes'));
  await eventually(async () => assert.equal((await sessionOn(page)).number, 2));
  assert.equal((await roll(page)).losses, 2);
});

it('counts no win that the page made for itself', async (t) => {
  const page = await signedIn(t, 'Dee');
  await button(page, 'Roll').waitFor();
  await page.locator('pig-dice').evaluate((game) => {
    game.random = () => 0.99;
    while (game.state.canRoll) game.roll();
  });
  await sees(page, 'You won');
  await page.reload();
  await sees(page, 'First to 30');
  assert.equal(await page.getByText('Dee:').count(), 0);
});

it('takes nothing from a forged request but a legal move, once', async () => {
  const send = await forger('Eve');
  const start = await send({});
  for (const move of ['undo', 'skip', 'setRecord', 'constructor', ['roll']])
    assert.deepEqual(await send({ move, version: 0, wins: 9, dice: [6] }), start);
  const { sessions } = await send({ move: 'roll', version: 0 });
  assert.deepEqual((await send({ move: 'roll', version: 0 })).sessions, sessions.slice(-1));
  const unsigned = await fetch(`${url}play`, {
    method: 'POST',
    body: '{"move":"roll","name":"Eve"}',
  });
  assert.deepEqual(await unsigned.json(), { refused: 'Sign in to play.' });
});

it('turns a loss into a win only when the game is won', async () => {
  const send = await forger('Fay');
  let reply = await send({});
  let games = 0;
  while (!reply.wins) {
    reply = await send({ move: 'new-game', version: reply.version });
    games++;
    for (let rolls = 0; rolls < 15; rolls++)
      reply = await send({ move: 'roll', version: reply.version });
  }
  assert.deepEqual([reply.wins, reply.losses], [1, games - 1]);
});
