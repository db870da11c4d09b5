// The sandbox, from disk, in the two other engines. Chromium's turn is in test/pages.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { startWebkit } from '../../../scripts/webkit.js';
import { BROKEN, confined, holdingAt, pythonHoldingAt } from '../../support/bots.js';
import { serve } from '../../support/server.js';
import { drive, startOldFirefox } from '../../support/webdriver.js';

async function score(browser, code, expected) {
  await browser.run(($, _, code) => {
    const editor = $('.cm-content');
    editor.textContent = '';
    for (const line of code.split('\n')) {
      editor.append(Object.assign(document.createElement('div'), { textContent: line }));
    }
  }, code);
  await browser.click('button.primary');
  await browser.sees('[role=status]', expected);
}

for (const [name, start] of Object.entries({
  'Firefox 102': startOldFirefox,
  WebKit: startWebkit,
})) {
  it(`${name} scores a bot that reaches nothing, names what is wrong with others, and runs Python`, async (t) => {
    const server = await serve('dist');
    const browser = await drive(await start());
    t.after(() => browser.quit());
    await browser.visit(pathToFileURL('dist/bots.html').href);

    for (const [code, expected] of [
      [confined(server.url('pig-dice.js')), /53\.47%/],
      ...BROKEN,
      [holdingAt(25), /54\.3\d%/],
    ])
      await score(browser, code, expected);
    assert.deepEqual(server.requests, []);

    await browser.visit(pathToFileURL('dist/bots-python.html').href);
    await score(browser, pythonHoldingAt(20), /53\.47%/);
  });
}
