import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { startDriver } from '../../scripts/driver.js';

/** `FIREFOX_102` is the folder into which conda-forge's firefox and geckodriver were installed. */
export async function startOldFirefox() {
  const folder = process.env.FIREFOX_102;
  assert.ok(folder, 'Set FIREFOX_102: docs/checks.md says how.');
  const binary = `${folder}/bin/FirefoxApp/firefox`;
  return {
    port: await startDriver(`${folder}/bin/geckodriver`, '-b', binary),
    capabilities: { 'moz:firefoxOptions': { args: ['-headless'] } },
  };
}

/** A browser that speaks classic WebDriver. Functions run in its page, with `$` for the shadow DOM. */
export async function drive({ port, capabilities }) {
  let base = `http://127.0.0.1:${port}/session`;
  async function call(path, body, method = body ? 'POST' : 'GET') {
    const response = await fetch(base + path, {
      method,
      headers: { 'content-type': 'application/json' },
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    assert.ok(response.ok, value?.message);
    return value;
  }
  const session = await call('', { capabilities: { alwaysMatch: capabilities } });
  base += `/${session.sessionId}`;

  const PRELUDE = `const widget = document.querySelector('pig-dice, pig-lab, pig-class, bot-workbench');
    const $ = (selector) => widget?.shadowRoot.querySelector(selector) ?? document.querySelector(selector);`;
  const run = (act, ...args) =>
    call('/execute/sync', { script: `${PRELUDE} return (${act})($, widget, ...arguments)`, args });
  return {
    version: session.capabilities.browserVersion,
    run,
    visit: (url) => call('/url', { url }),
    async click(selector) {
      const [id] = Object.values(await run(($, _, selector) => $(selector), selector));
      await call(`/element/${id}/click`, {});
    },
    async sees(selector, pattern) {
      let text;
      for (let tries = 0; tries < 300 && !(text && pattern.test(text)); tries++) {
        await sleep(tries && 100);
        text = await run(($, _, selector) => $(selector)?.textContent.trim(), selector);
      }
      assert.match(String(text), pattern);
    },
    screenshot: () => call('/screenshot'),
    quit: () => call('', undefined, 'DELETE'),
  };
}
