import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { unzipSync } from 'fflate';
import { createLogger, createServer } from 'vite';
import { button, open, sees, winByClicking } from '../../support/browser.js';

const complaints = [];
const complain = (message) => complaints.push(message);
// An empty cache makes this a first start, and leaves a running dev server's cache alone.
const cacheDir = mkdtempSync(join(tmpdir(), 'pig-vite-'));
const server = await createServer({
  cacheDir,
  customLogger: { ...createLogger('silent'), warn: complain, warnOnce: complain, error: complain },
});
const [site] = (await server.listen()).resolvedUrls.local;
after(async () => {
  await server.close();
  rmSync(cacheDir, { recursive: true });
});

const textOf = async (name) => (await fetch(site + name)).text();

describe("`npm start`'s server", () => {
  it('gives the game, the lab and the builder, with no warning', async (t) => {
    const page = await open(t, site);
    assert.equal(await winByClicking(page), 102);
    await page.goto(`${site}classroom.html`);
    await sees(page, 'Is a 1 ever due?');
    await page.goto(`${site}builder.html`);
    await button(page, 'Roll').waitFor();
    assert.deepEqual(complaints, []);
  });

  it('builds a script, a page or a zip on request, just as it is published', async () => {
    assert.equal(server.config.publicDir, '', 'it must not depend on dist/');
    for (const name of ['locales/es.js', 'embed.html'])
      assert.ok((await textOf(`${name}?a=b`)) === readFileSync(`dist/${name}`, 'utf8'), name);
    const zip = await (await fetch(`${site}pig-dice-scorm.zip`)).arrayBuffer();
    assert.deepEqual(
      unzipSync(new Uint8Array(zip)),
      unzipSync(readFileSync('dist/pig-dice-scorm.zip')),
    );
  });

  it('gives the manual, with its search and an example that plays', async (t) => {
    const page = await open(t, `${site}docs`);
    await page.getByRole('button', { name: 'Search the manual' }).click();
    await page.getByRole('searchbox').fill('leaderboard');
    await page.locator('.search a[href*=verify]').click();
    await page.getByRole('link', { name: 'For a developer' }).click();
    await button(page, 'Roll').waitFor();
    assert.equal(await winByClicking(page), 24);
  });

  it('answers 404 for a file that is not published', async () => {
    for (const name of ['missing.html', 'locales/xx.js'])
      assert.equal((await fetch(site + name)).status, 404);
  });
});
