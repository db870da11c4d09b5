import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { button, html, load, open, part, sees, styleOf } from '../../support/browser.js';
import { serve } from '../../support/server.js';

const server = await serve('dist');
const SCRIPTS = '<script src="pig-dice.js"></script><script src="pig-lab.js"></script>';
const vendor = (path) => readFileSync(`node_modules/${path}`, 'utf8');
const CLASS = Array.from({ length: 30 }, (_, n) => `Maria Fernanda Okafor-Lind ${n + 1}`);

/** The parts that are missing, cut off, covered or too small to press. */
async function outOfView(page, parts) {
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
  return page.locator('pig-dice').evaluate(({ shadowRoot }, parts) => {
    for (const animation of shadowRoot.getAnimations()) animation.finish();
    const isInView = (node) => {
      const { left, top, width, height } = node.getBoundingClientRect();
      const hits = [0.1, 0.9].map((down) =>
        shadowRoot.elementFromPoint(left + width / 2, top + down * height),
      );
      const isLargeEnough = !node.matches('button') || Math.min(width, height) >= 43.9;
      return isLargeEnough && hits.every((hit) => node.contains(hit));
    };
    return parts.filter((name) => {
      const nodes = [...shadowRoot.querySelectorAll(`[part~=${name}]`)];
      return !nodes.length || !nodes.every(isInView);
    });
  }, parts);
}

describe('the game fits', () => {
  for (const [width, height] of [
    [320, 480],
    [660, 371],
    [360, 640],
    [1366, 500],
    [1920, 1080],
  ]) {
    for (const query of [
      '',
      'coach=live&variant=two-dice&lang=de',
      'coach=quiz&roll-mode=manual',
      'players=4&variant=carpool',
    ]) {
      it(`${width}×${height} with ${query || 'no settings'}`, async (t) => {
        const page = await open(t, server.url(`embed.html?${query}`), {
          viewport: { width, height },
        });
        await load(page, 4);
        await part(page, 'roll').click();
        assert.deepEqual(await outOfView(page, ['score', 'die', 'roll', 'hold', 'new-game']), []);
        assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), height);
      });
    }

    it(`${width}×${height} with 100 seats and 100 faces`, async (t) => {
      const faces = Array.from({ length: 100 }, (_, n) => n + 1);
      const url = server.url(`embed.html?players=100&roll-mode=manual&faces=${faces}`);
      const page = await open(t, url, { viewport: { width, height } });
      await page.locator('pig-dice').evaluate((game) => {
        for (let seat = 0; seat < 70; seat++) game.roll(1);
      });
      assert.deepEqual(await outOfView(page, ['current', 'die', 'hold']), []);
    });
  }

  for (const style of ['height: 380px', 'max-height: 380px', 'display: block; height: 380px']) {
    it(`a tag with ${style}`, async (t) => {
      const page = await open(
        t,
        server.add(html(`${SCRIPTS}<pig-dice style="${style}"></pig-dice>`)),
      );
      assert.equal((await page.locator('.card').boundingBox()).height, 380);
      assert.deepEqual(await outOfView(page, ['score', 'die', 'roll', 'hold']), []);
    });
  }

  it('30 full names on a projector', async (t) => {
    const url = server.url(`embed.html?players=${CLASS}`);
    const page = await open(t, url, { viewport: { width: 1920, height: 1080 } });
    assert.deepEqual(await outOfView(page, ['player', 'roll']), []);
    assert.ok(parseFloat(await styleOf(page.locator('bdi').first(), 'fontSize')) >= 20);
  });

  it('long names and long sentences in the smallest frame', async (t) => {
    const url = server.url(`embed.html?variant=carpool&lang=fr&players=${CLASS.slice(0, 4)}`);
    const page = await open(t, url, { viewport: { width: 320, height: 480 } });
    await page.locator('pig-dice').evaluate((game) => [5, 1].forEach((face) => game.roll(face)));
    assert.deepEqual(await outOfView(page, ['die', 'roll', 'hold']), []);
  });

  it('a name of 40 letters on a phone', async (t) => {
    const url = server.url(`embed.html?players=${'W'.repeat(40)},Ben`);
    const page = await open(t, url, { viewport: { width: 360, height: 640 } });
    await load(page, 1);
    await part(page, 'roll').click();
    const widths = await page
      .locator('.layout')
      .evaluate((table) => table.scrollWidth - table.clientWidth);
    assert.deepEqual([widths, await outOfView(page, ['player', 'roll'])], [0, []]);
  });
});

describe('on a reveal.js slide', () => {
  const deck = (slide) =>
    server.add(
      html(`<style>${vendor('reveal.js/dist/reveal.css')} .reveal { font-size: 42px }</style>
      <script src="${server.add(vendor('reveal.js/dist/reveal.js'), { name: 'reveal.js' })}"></script>${SCRIPTS}
      <div class="reveal"><div class="slides"><section>${slide}</section><section>Next</section></div></div>
      <script>Reveal.initialize({ transition: 'none' })</script>`),
    );
  const slideOf = (page) => page.evaluate(() => window.Reveal.getIndices().h);

  it('the game fits its height, keeps Space, and passes on the arrow keys', async (t) => {
    const page = await open(t, deck('<pig-dice style="height: 600px"></pig-dice>'));
    await load(page, 4);
    await button(page, 'Roll').press('Space');
    await sees(page, '0 (+4)');
    assert.deepEqual(
      [await slideOf(page), await outOfView(page, ['score', 'die', 'hold'])],
      [0, []],
    );
    await page.keyboard.press('ArrowRight');
    assert.equal(await slideOf(page), 1);
  });

  it("the lab's fields and sliders keep their keys", async (t) => {
    const page = await open(
      t,
      deck('<pig-lab activity="dice risk" style="font-size: 16px"></pig-lab>'),
    );
    await page.locator('summary').first().press('Space');
    await page.locator('textarea').first().pressSequentially('4 2 6');
    assert.equal(await page.locator('textarea').first().inputValue(), '4 2 6');
    await page.getByRole('tab').first().press('ArrowRight');
    await page.getByRole('slider').first().press('ArrowRight');
    assert.deepEqual(
      [await page.getByRole('slider').first().inputValue(), await slideOf(page)],
      ['11', 0],
    );
  });
});

it('under Dark Reader the pips stand out from the die', async (t) => {
  const page = await open(t, server.add(html(`${SCRIPTS}<pig-dice></pig-dice>`)));
  await page.addScriptTag({ content: vendor('darkreader/darkreader.js') });
  await page.evaluate(() => window.DarkReader.enable({}));
  await load(page, 4);
  await part(page, 'roll').click();
  await page.waitForTimeout(500);
  const green = async (locator, property) =>
    Number((await styleOf(locator, property)).match(/\d+/g)[1]);
  const body = await green(part(page, 'die'), 'backgroundColor');
  const pips = await green(part(page, 'die').locator('path'), 'stroke');
  assert.ok(Math.abs(body - pips) > 120, `${body} and ${pips}`);
});

it("takes only the font's family and size from the page", async (t) => {
  const inherited = {
    letterSpacing: 'normal',
    textTransform: 'none',
    textShadow: 'none',
    fontStyle: 'normal',
    fontWeight: '400',
  };
  const style =
    'letter-spacing: 4px; text-transform: uppercase; text-shadow: 0 0 2px red; font: italic bold 20px monospace';
  const page = await open(
    t,
    server.add(
      html(`${SCRIPTS}<div style="${style}"><pig-dice></pig-dice><pig-lab></pig-lab></div>`),
    ),
  );
  for (const card of await page.locator('.card').all()) {
    for (const [name, value] of Object.entries({
      ...inherited,
      fontFamily: 'monospace',
      fontSize: '20px',
    })) {
      assert.equal(await styleOf(card, name), value);
    }
  }
});
