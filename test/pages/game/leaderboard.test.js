import assert from 'node:assert/strict';
import { after, it } from 'node:test';
import { createGame } from 'pig-dice/headless';
import { open, part, sees, winByClicking } from '../../support/browser.js';
import { startServer } from '../../support/program.js';

const { url, stop } = await startServer(['examples/leaderboard/server.js']);
after(stop);

const post = async (path, body) => (await fetch(url + path, { method: 'POST', body })).json();

/** Rolls and never holds, and says whether that won in the first turn. */
function winsAtOnce(game) {
  while (game.getSnapshot().canRoll) game.roll();
  return game.getSnapshot().winner === 0;
}

it('lists an honest win, with the name as text', async (t) => {
  const page = await open(t, url);
  const stateOf = () => page.locator('pig-dice').evaluate((game) => game.state);
  await page.getByLabel('Your name').fill('<b>Ada</b>');
  // The seeds are the server's, so this asks for new ones until the first turn would win.
  for (;;) {
    const reply = page.waitForResponse('**/games');
    await page.locator('pig-dice').evaluate((game) => (game.roll(), game.newGame()));
    const { settings } = await (await reply).json();
    await page.locator(`pig-dice[seed="${settings.seed}"]`).waitFor();
    if (winsAtOnce(createGame(settings))) break;
  }
  while ((await stateOf()).winner === null) await part(page, 'roll').click();
  await sees(page, /^<b>Ada<\/b>: \d+ rolls$/);
});

it('refuses loaded dice', async (t) => {
  const page = await open(t, url);
  await winByClicking(page);
  await sees(page, "does not have the seed's dice");
});

it('refuses a later game of the seed, a used seed, and a post that is no result', async () => {
  const { settings } = await post('games');
  const game = createGame(settings);
  do {
    game.roll();
    game.newGame();
  } while (!winsAtOnce(game));
  const result = JSON.stringify({ name: 'Ben', seed: settings.seed, session: game.session });
  for (const [body, refused] of [
    [result, 'only the first game of a seed counts'],
    [result, 'the seed is unknown or has been used'],
    ['null', 'it is not a result'],
    [' '.repeat(30_000), 'it is too long'],
  ])
    assert.deepEqual(await post('results', body), { refused });
});
