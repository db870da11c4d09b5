import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { button, load, open, part, sees, winByClicking } from '../../support/browser.js';
import { startServer } from '../../support/program.js';

/** Starts the example's relay, and gives a function that opens one of its pages. */
async function startRelay(test) {
  const { url, stop } = await startServer(['examples/two-pages/relay.js']);
  const pages = [];
  test.after(async () => {
    for (const page of pages) await page.close();
    stop();
  });
  return async (query, options) => {
    pages.push(await open(test, `${url}?${query}`, options));
    return pages.at(-1);
  };
}

const stateOf = (page) => page.locator('pig-dice').evaluate((game) => game.state);

async function roll(page, face) {
  await load(page, face);
  await button(page, 'Roll').click();
}

describe('two pages on a relay', () => {
  it('play a whole game and a rematch, in front of a watcher', async (t) => {
    const join = await startRelay(t);
    const [ada, ben, watcher] = [await join('seat=0'), await join('seat=1'), await join('')];
    await roll(ada, 4);
    await sees(ben, 'Ada rolled 4');
    assert.equal((await stateOf(ben)).canRoll, false);
    await button(ada, 'Hold').click();
    await winByClicking(ben);
    for (const page of [ada, watcher]) await sees(page, 'Ben won with 54 points');
    assert.equal(await part(watcher, 'new-game').count(), 0);

    await part(ada, 'new-game').click();
    await roll(ben, 1);
    await winByClicking(ada);
    for (const page of [ben, watcher]) await sees(page, 'Ada won with 54 points');
  });

  it('undo real dice', async (t) => {
    const join = await startRelay(t);
    const [ada, ben] = [
      await join('seat=0&roll-mode=manual'),
      await join('seat=1&roll-mode=manual'),
    ];
    for (const name of ['Rolled 5', 'Rolled 1', 'Undo']) await button(ada, name).click();
    await sees(ben, 'Took back 1');
    assert.deepEqual(await stateOf(ben), {
      ...(await stateOf(ada)),
      canRoll: false,
      canHold: false,
    });
  });

  it('go on after one reloads in its own turn', async (t) => {
    const join = await startRelay(t);
    const [ada, ben] = [await join('seat=0'), await join('seat=1')];
    await roll(ada, 4);
    await sees(ben, '0 (+4)');
    await ada.reload();
    await sees(ada, '0 (+4)');
    await roll(ada, 5);
    await sees(ben, '0 (+9)');
  });

  it('fire each move once when messages come late and twice', async (t) => {
    const join = await startRelay(t);
    const held = [];
    let line;
    const before = (page) =>
      page.routeWebSocket(/./, (socket) => {
        line = socket;
        socket.connectToServer().onMessage((message) => held.push(message));
      });
    const [ada, ben] = [await join('seat=0'), await join('seat=1', { before })];
    await ben.evaluate(() => {
      window.rolls = [];
      addEventListener('dice-roll', ({ detail }) => window.rolls.push(...detail.dice));
    });
    for (const face of [2, 3, 4]) await roll(ada, face);
    const last = await ada.locator('pig-dice').evaluate((game) => JSON.stringify(game.session));
    while (!held.includes(last)) await ben.waitForTimeout(10);
    const [first, second, third] = held.slice(-3);
    for (const message of [second, first, second, third, first, third]) line.send(message);
    await sees(ben, '0 (+9)');
    assert.deepEqual(await ben.evaluate(() => window.rolls), [2, 3, 4]);
  });
});
