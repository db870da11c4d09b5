// What Chrome 100 and Safari 15.4 lack, as neither can run here. Firefox 102 is in test/pages/floor.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { it } from 'node:test';
import { button, open, part, sees, styleOf, winByClicking } from '../../support/browser.js';
import { serve } from '../../support/server.js';

const server = await serve('dist');
const PAGES = readdirSync('dist').filter((name) => name.endsWith('.html'));

const TOO_NEW = {
  'a lookbehind': /\(\?<[=!]/,
  'a static block': /\bstatic\s*\{/,
  'a method of 2023': /\.(findLast\w*|toSorted|toReversed|toSpliced|withResolvers|groupBy)\(/,
  "signDisplay: 'negative'": /signDisplay:\s*.negative/,
  'role or ARIA as a property': /\.(role|aria[A-Z]\w+)\s*=[^=]|Object\.assign\([^{]*\{[^}]*\brole:/,
  inert: /[\s.?]inert\b/,
  ':has()': /:has\(/,
  'a new colour function': /light-dark\(|color-mix\(|\(from var| in srgb/,
  'a container query': /@container|\dcq[iwhb]\b/,
  'a range in a media query': /@media[^{]*(width|height)\s*[<>]/,
  'translate, scale or rotate as a property': /[{;]\s*(translate|scale|rotate):[^(,]*?[;}]/,
  'a dynamic viewport unit': /\d[dsl]v[hw]\b/,
};

/** Older browsers skip these blocks, and the script's copy of their test. */
const withoutSupports = (code) =>
  code
    .replace(/@supports[^{]*\{(?:[^{}]*\{(?:[^{}]|\{[^{}]*\})*\})*\s*\}/g, '')
    .replace(/["'`]lch\(from light-dark\(red[^"'`]*/g, '')
    // The script mixes a gradient's colours only where that test has passed.
    .replace(/`color-mix\(in srgb, ?\$\{/g, '');

/** Its base64 holds any few letters by chance. */
const withoutPython = (page) => page.replace(/id="python-\w+">[^<]*/g, '');

it('no built file uses what the oldest browsers lack, outside @supports', () => {
  const files = ['demo/dist', 'dist/esm'].flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((name) => /\.(js|css|html)$/.test(name))
      .map((name) => `${folder}/${name}`),
  );
  assert.ok(files.length > 50);
  const found = files.flatMap((file) => {
    const code = withoutSupports(
      withoutPython(readFileSync(file, 'utf8')).replace(/^\s*(\/\/|\/?\*).*$/gm, (line) =>
        line.length < 200 ? '' : line,
      ),
    );
    return Object.entries(TOO_NEW)
      .filter(([, pattern]) => pattern.test(code))
      .map(([name]) => `${file}: ${name}`);
  });
  assert.deepEqual(found, []);
});

it('both elements work, and are styled, with no constructed stylesheets', async (t) => {
  const before = (page) =>
    page.addInitScript(() => {
      delete Document.prototype.adoptedStyleSheets;
      delete ShadowRoot.prototype.adoptedStyleSheets;
      window.CSSStyleSheet = function () {
        throw new TypeError('Illegal constructor');
      };
    });
  const page = await open(t, server.url('embed.html?target=12'), { before });
  assert.equal(await styleOf(part(page, 'roll'), 'backgroundColor'), 'rgb(194, 37, 92)');
  assert.equal(await winByClicking(page), 12);
  await page.goto(server.url('lab.html'));
  assert.equal(await styleOf(button(page, 'Roll once'), 'backgroundColor'), 'rgb(194, 37, 92)');
});

for (const name of PAGES) {
  it(`${name} says in words that a browser is too old, or has no scripts`, async (t) => {
    const before = (page) => page.addInitScript(() => delete AbortSignal.prototype.throwIfAborted);
    const old = await open(t, server.url(name), { before });
    await sees(old, 'too old');
    assert.equal(await old.getByRole('button').count(), 0);
    const scriptless = await open(t, server.url(name), { javaScriptEnabled: false });
    assert.match(await scriptless.locator('main').innerText(), /needs scripts/);
  });
}
