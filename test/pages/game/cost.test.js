import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { gzipSync } from 'node:zlib';
import { BUDGETS, HEADLESS_BUDGET } from '../../../scripts/budgets.js';
import { html, open, winByClicking } from '../../support/browser.js';
import { serve } from '../../support/server.js';

for (const [file, budget] of Object.entries(BUDGETS)) {
  it(`${file} is within ${budget} bytes gzipped, with Lit's licence notice`, () => {
    const code = readFileSync(`dist/${file}`, 'utf8');
    assert.ok(gzipSync(code).length <= budget, `it is ${gzipSync(code).length}`);
    assert.match(code, /Google LLC.*BSD-3-Clause/);
  });
}

it(`pig-headless.js is within ${HEADLESS_BUDGET} bytes gzipped, and imports nothing`, () => {
  const code = readFileSync('dist/pig-headless.js', 'utf8');
  assert.ok(gzipSync(code).length <= HEADLESS_BUDGET, `it is ${gzipSync(code).length}`);
  assert.doesNotMatch(code, /\bimport\b|customElements/);
});

it('an idle game runs no timer and no animation', async (t) => {
  const server = await serve('dist');
  const spy = `<script>
    scheduled = 0;
    for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) {
      window[name] = new Proxy(window[name], { apply: (...call) => (scheduled++, Reflect.apply(...call)) });
    }
  </script>`;
  const page = await open(
    t,
    server.add(html(`${spy}<script src="pig-dice.js"></script><pig-dice target="12"></pig-dice>`)),
  );
  await winByClicking(page);
  const left = await page.locator('pig-dice').evaluate(async ({ shadowRoot }) => {
    await Promise.allSettled(shadowRoot.getAnimations().map(({ finished }) => finished));
    return [window.scheduled, shadowRoot.getAnimations().length];
  });
  assert.deepEqual(left, [0, 0]);
});
