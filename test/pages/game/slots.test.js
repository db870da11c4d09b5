import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { JSDOM, VirtualConsole } from 'jsdom';
import { button, html, load, open, part, sees, styleOf } from '../../support/browser.js';
import { serve } from '../../support/server.js';

const server = await serve('dist');
const FANCY = `customElements.define('fancy-button', class extends HTMLElement {
  constructor() { super(); this.attachShadow({ mode: 'open' }).innerHTML = '<button><slot></slot></button>'; }
})`;
const pageWith = (attributes, children = '') =>
  server.add(
    html(
      `<script src="pig-dice.js"></script><script>${FANCY}</script><form><pig-dice ${attributes}>${children}</pig-dice></form>`,
    ),
  );
const inGame = (page, act, value) => page.locator('pig-dice').evaluate(act, value);
const stateIn = (page) => inGame(page, (game) => game.state);

/** With its own clock, so that a busy machine cannot stretch the gaps. */
async function pressesAt(page, times, events) {
  const client = await page.context().newCDPSession(page);
  const began = Date.now() - times.at(-1);
  for (const time of times)
    for (const [method, event] of events)
      await client.send(method, { ...event, timestamp: (began + time) / 1000 });
}

const keyPress = (key, text) =>
  ['keyDown', 'keyUp'].map((type) => [
    'Input.dispatchKeyEvent',
    { type, key, text: type === 'keyDown' ? text : '', windowsVirtualKeyCode: text.charCodeAt(0) },
  ]);

for (const [kind, own] of Object.entries({
  'a plain button': (slot, text) => `<button slot="${slot}" id="${slot}">${text}</button>`,
  'a button in a wrapper': (slot, text) =>
    `<span slot="${slot}"><button id="${slot}">${text}</button></span>`,
  "a design system's button": (slot, text) =>
    `<fancy-button slot="${slot}" id="${slot}">${text}</fancy-button>`,
})) {
  describe(`${kind} in a slot`, () => {
    const buttons = own('roll', 'Cast') + own('hold', 'Keep') + own('new-game', 'Again');
    const focused = (page) => page.evaluate(() => document.activeElement.id);

    it('acts, knows when it is out of use, and keeps its keys from the page', async (t) => {
      const page = await open(t, pageWith('players="2"', buttons));
      await page.evaluate(() => addEventListener('keydown', () => (window.leaked = true)));
      assert.equal(await page.locator('#hold').getAttribute('aria-disabled'), 'true');
      await load(page, 4);
      await button(page, 'Cast').press('Space');
      assert.equal(await page.locator('#hold').getAttribute('aria-disabled'), 'false');
      await button(page, 'Keep').click();
      assert.deepEqual(
        [(await stateIn(page)).scores, await page.evaluate(() => window.leaked)],
        [[4, 0], undefined],
      );
      assert.equal(await button(page, 'Roll').count(), 0);
    });

    it('takes the focus with the result, and is guarded against a press too many', async (t) => {
      const page = await open(t, pageWith('target="6"', buttons));
      await load(page, 6);
      await button(page, 'Cast').focus();
      await pressesAt(page, [0, 100], keyPress(' ', ' '));
      assert.deepEqual([await focused(page), (await stateIn(page)).winner], ['new-game', 0]);
      assert.match(await page.locator('#new-game').getAttribute('aria-description'), /You won/);
      await page.waitForTimeout(800);
      await page.keyboard.press('Space');
      assert.deepEqual([await focused(page), (await stateIn(page)).winner], ['roll', null]);
    });

    it('fits a small frame', async (t) => {
      const page = await open(t, pageWith('style="height: 371px"', buttons), {
        viewport: { width: 660, height: 400 },
      });
      const card = await page.locator('.card').boundingBox();
      for (const name of ['roll', 'hold']) {
        const { x, y, width, height } = await page.locator(`[slot=${name}]`).boundingBox();
        assert.ok(
          height >= 44 && x + width <= card.x + card.width && y + height <= card.y + card.height,
        );
      }
    });
  });
}

it("the manual's restyling reaches every face, and its words are spoken", async (t) => {
  const page = await open(t, server.add(readFileSync('docs/examples/dive.html', 'utf8')));
  await load(page, 1);
  await button(page, 'Dive deeper').click();
  await sees(part(page, 'status'), 'You met a shark!');
  for (const die of await page.locator('[part~=face-1]').all()) {
    assert.equal(await die.evaluate((node) => getComputedStyle(node, '::before').content), '"🦈"');
    assert.equal(await styleOf(die.locator('[part=pips]'), 'display'), 'none');
  }
  assert.equal(await page.locator('[part~=face-1], [part=notice]').count(), 2);
});

describe('one press is one action', () => {
  const middleOf = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const tap = ([x, y]) => [
    ['Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] }],
    ['Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }],
  ];

  it('a run of presses ends with the turn', async (t) => {
    const page = await open(t, pageWith('players="2"'));
    await load(page, 1, 4);
    await part(page, 'roll').focus();
    await pressesAt(page, [0, 250, 500, 750, 1000], keyPress('Enter', '\r'));
    assert.deepEqual((await stateIn(page)).dice, [1]);
  });

  it('a tap 450 ms after a winning roll leaves the result', async (t) => {
    const page = await open(t, pageWith('target="6"'), { hasTouch: true });
    await load(page, 6);
    await pressesAt(page, [0, 450], tap(await middleOf(part(page, 'roll'))));
    assert.equal((await stateIn(page)).winner, 0);
  });

  it('a double tap that busts does not skip', async (t) => {
    const page = await open(t, server.url('embed.html?computer-delay=10000'), {
      hasTouch: true,
      viewport: { width: 660, height: 300 },
    });
    await load(page, 1);
    await pressesAt(page, [0, 200], tap(await middleOf(part(page, 'roll'))));
    assert.equal((await stateIn(page)).current, 1);
  });

  it('a double click enters one face and removes one friend, but rolls twice and enters a double', async (t) => {
    const totalAfter = async (attributes, name) => {
      const page = await open(t, pageWith(attributes));
      await load(page, 4);
      await button(page, name).dblclick();
      return (await stateIn(page)).turnTotal;
    };
    const real = 'roll-mode="manual"';
    assert.deepEqual(
      [
        await totalAfter(real, 'Rolled 4'),
        await totalAfter(`${real} variant="two-dice"`, 'Rolled 4'),
        await totalAfter('', 'Roll'),
      ],
      [4, 8, 8],
    );
    const page = await open(t, pageWith('menu players="You, Ada, Ben"'));
    await button(page, 'Options').click();
    await button(page, 'Remove Ada').dblclick();
    assert.deepEqual(await inGame(page, (game) => game.players), ['You', 'Ben']);
  });

  it('a double click in the lab neither reveals the answer nor hides what was counted', async (t) => {
    const page = await open(t, server.url('lab.html?answers=predict&activity=dice'), {
      viewport: { width: 360, height: 900 },
    });
    await page.getByRole('radio').first().check();
    await button(page, 'Save my prediction').click();
    await button(page, 'Show the answer').dispatchEvent('click', { detail: 2 });
    await page.locator('summary').click();
    await page.locator('textarea').first().fill('4 2 6');
    await button(page, 'Count these rolls').dblclick();
    await sees(part(page, 'status'), 'Read 3 rolls');
    assert.equal(await button(page, 'Show the answer').count(), 1);
  });
});

it('printing keeps the colours that are backgrounds, and no figure is cut', async (t) => {
  const page = await open(
    t,
    server.add(
      html(
        '<script src="pig-dice.js"></script><script src="pig-lab.js"></script><pig-dice></pig-dice><pig-lab></pig-lab>',
      ),
    ),
  );
  await page.emulateMedia({ media: 'print' });
  for (const selector of ['[part=bar]', '.legend i'])
    assert.equal(await styleOf(page.locator(selector).first(), 'printColorAdjust'), 'exact');
  for (const selector of ['pig-dice', '[part=chart]'])
    assert.equal(await styleOf(page.locator(selector).first(), 'breakInside'), 'avoid');
});

it("renders and plays in jsdom, as in an app's unit tests", async () => {
  const errors = [];
  const virtualConsole = new VirtualConsole().on('jsdomError', (error) => errors.push(error));
  const { window } = new JSDOM(
    '<pig-dice target="6" menu resume></pig-dice><pig-class players="3"></pig-class>',
    { url: 'http://127.0.0.1/', runScripts: 'outside-only', virtualConsole },
  );
  for (const name of ['dice', 'class']) window.eval(readFileSync(`dist/pig-${name}.js`, 'utf8'));
  const game = Object.assign(window.document.querySelector('pig-dice'), { random: () => 0.99 });
  await game.updateComplete;
  game.shadowRoot.querySelector('[part~=roll]').click();
  await Promise.all([game, game.nextElementSibling].map((element) => element.updateComplete));
  assert.match(game.shadowRoot.querySelector('[part=status]').textContent, /You won/);
  assert.deepEqual([game.wins, errors], [1, []]);
  window.close();
});
