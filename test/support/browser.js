import assert from 'node:assert/strict';
import { after } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium } from '../../scripts/chromium.js';

const browser = await launchChromium('--js-flags=--expose-gc');
after(() => browser.close());

export const html = (body, root = 'lang="en"') =>
  `<!doctype html><html ${root}><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Host</title><link rel="icon" href="data:,">${body}`;

/** Opens a page in a fresh profile. Any uncaught error or console error there fails the test, but for those that match `mayComplain`. */
export async function open(test, url, { before, mayComplain, ...options } = {}) {
  const context = await browser.newContext(options);
  const page = await context.newPage();
  const errors = [];
  context.on('weberror', (error) => errors.push(error.error().message));
  context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(
      errors.filter((text) => !mayComplain?.test(text)),
      [],
    );
  });
  await before?.(page);
  await page.goto(url);
  return page;
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const part = (page, name) => page.locator(`[part~=${name}]`).first();
export const sees = (page, text) => page.getByText(text).first().waitFor();

/** Waits for the assertions in `check` to hold. If they never do, the last failure is the test's. */
export async function eventually(check) {
  for (let tries = 0; tries < 100; tries++) {
    try {
      return await check();
    } catch {
      await sleep(100);
    }
  }
  return check();
}

/** Makes an ordinary die show these faces in turn, and the last one ever after. */
export const load = (page, ...faces) =>
  page
    .locator('pig-dice')
    .first()
    .evaluate((game, faces) => {
      game.random = () => ((faces.length > 1 ? faces.shift() : faces[0]) - 0.5) / 6;
    }, faces);

/** Clicks Roll on loaded dice until the game is won, and gives the winning score. */
export async function winByClicking(page) {
  const state = () =>
    page
      .locator('pig-dice')
      .first()
      .evaluate((game) => game.state);
  await load(page, 6);
  while ((await state()).winner === null) await part(page, 'roll').click();
  return (await state()).scores[0];
}

export const styleOf = (locator, property) =>
  locator.evaluate((node, property) => getComputedStyle(node)[property], property);
