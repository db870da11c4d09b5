import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { passesAxe } from '../../support/axe.js';
import { button, html, open, part, sees, styleOf } from '../../support/browser.js';
import { startClass } from '../../support/class-form.js';
import { LAPTOP, click } from '../../support/gestures.js';
import { serve } from '../../support/server.js';

const site = await serve('demo/dist');
const PAGES = [
  'index',
  'whole-class',
  'classroom',
  'builder',
  'article',
  'bots',
  'bots-python',
  'summary',
  'docs/index',
];

describe('the header and the footer', () => {
  it('are the same on every page, in the same type and place', async (t) => {
    const page = await open(t, 'about:blank', LAPTOP);
    const looks = new Set();
    for (const name of PAGES) {
      await page.goto(site.url(`${name}.html`));
      const manual = page.getByRole('link', { name: 'Manual', exact: true });
      const links = page.locator('.site-header a, .site-footer a');
      const look = [
        await links.evaluateAll((all) => all.map(({ href, text }) => [href, text])),
        await manual.boundingBox(),
        await styleOf(page.locator('main'), 'fontFamily'),
      ];
      looks.add(JSON.stringify(look));
      assert.equal(looks.size, 1, `${name} differs: ${[...looks].join('\n')}`);
    }
  });

  it('have every link whole and in view on a phone, in each language', async (t) => {
    const page = await open(t, 'about:blank', { viewport: { width: 320, height: 640 } });
    for (const lang of ['en', 'es', 'fr', 'de', 'pt', 'zh', 'ar']) {
      await page.goto(site.url(`whole-class.html?lang=${lang}`));
      await page.locator(`html[lang=${lang}]`).waitFor();
      for (const link of await page.locator('.site-header nav a').all()) {
        const { x, width } = await link.boundingBox();
        assert.ok(x >= 0 && x + width <= 320, `${await link.innerText()} is cut`);
      }
    }
  });

  it('are left out of a saved or embedded copy, which needs no other file', async (t) => {
    const saved = await open(t, pathToFileURL('demo/dist/summary.html').href, { offline: true });
    const [, frame] = (
      await open(t, site.add(html('<iframe src="summary.html"></iframe>')))
    ).frames();
    for (const copy of [saved, frame]) {
      await sees(copy, 'Each pupil presses Hand in');
      assert.equal(await copy.locator('a').count(), 0);
    }
  });
});

describe('an example class', () => {
  const stored = (page) => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));

  it('plays the class game, is never stored, and gives way to a real one', async (t) => {
    const page = await open(t, site.url('whole-class.html'), LAPTOP);
    await page.evaluate(() => (Math.random = () => 0.9));
    await click(button(page, 'Try an example class'));
    await click(part(page, 'roll'));
    await click(page.getByRole('button', { name: /Otter/ }));
    await sees(page, 'Otter sat with 6');
    assert.doesNotMatch(await stored(page), /Otter/);
    await click(button(page, 'Leave the example'));
    await startClass(page, 'Ada\nBen');
    await click(part(page, 'roll'));
    assert.deepEqual(
      await page.locator('pig-class').evaluate(({ players, state }) => [players, state.roundTotal]),
      [['Ada', 'Ben'], 6],
    );
    assert.doesNotMatch(await stored(page), /Otter/);
  });

  it('fills the summary, is never stored, and gives way to a real report', async (t) => {
    const page = await open(t, site.url('summary.html'), LAPTOP);
    await click(button(page, 'Show an example class'));
    await sees(page, 'Reports: 16.');
    await sees(page, 'What to teach next');
    await passesAxe(page);
    assert.doesNotMatch(await stored(page), /PIG1/);
    const chooser = page.waitForEvent('filechooser');
    await click(page.getByLabel('Choose files'));
    await (await chooser).setFiles('test/fixtures/hand-in-v1.txt');
    await sees(page, 'New reports: 5.');
    assert.equal(await page.getByText('Otter').count(), 0);
    assert.equal((await stored(page)).match(/PIG1/g).length, 5);
  });
});
