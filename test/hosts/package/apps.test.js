import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { button, load, open, part, sees, winByClicking } from '../../support/browser.js';
import { NO_TELEMETRY, copyOfApp, run, runForBoth, tarball } from '../../support/install.js';
import { SCREENS, layoutShift, watchShifts } from '../../support/layout-shift.js';
import { startServer } from '../../support/program.js';
import { serve } from '../../support/server.js';

async function build(app) {
  await run(app, 'npm', 'install', tarball);
  const { stdout, stderr } = await runForBoth(app, 'npm', 'run', 'build');
  return stdout + stderr;
}

describe('Next.js', () => {
  const cwd = copyOfApp('next');
  let server, output;
  before(async () => {
    output = await build(cwd);
    const args = ['node_modules/next/dist/bin/next', 'start', '-H', '127.0.0.1'];
    server = await startServer(args, { cwd, env: NO_TELEMETRY });
  });
  after(() => server?.stop());

  async function playsToItsHandler(page) {
    await button(page, 'Throw').waitFor();
    assert.deepEqual(
      await page.locator('pig-dice').evaluate(({ players, faces, menu }) => [players, faces, menu]),
      [
        ['Lovelace, Ada', 'computer'],
        [1, 2, 6],
        ['speed', 'sound'],
      ],
    );
    await winByClicking(page);
    await sees(page.locator('output'), 'Lovelace, Ada');
    assert.deepEqual(await page.evaluate(() => Object.keys(localStorage).sort()), [
      'prize',
      'prize:~statistics',
    ]);
  }

  it('applies every prop on a direct load', async (t) => {
    await playsToItsHandler(await open(t, `${server.url}game`));
  });

  it('draws a game from a Server Component, and applies every prop after a link', async (t) => {
    const page = await open(t, server.url);
    await sees(page, 'First to 50');
    await page.getByRole('link').click();
    await playsToItsHandler(page);
  });

  it('sends attributes from the server, and the code of no other element', async () => {
    const page = await (await fetch(server.url)).text();
    assert.match(page, /<pig-dice target="50" players="Ada,Ben,computer"/);
    const scripts = [...page.matchAll(/<script src="\/(.*?)"/g)].map(([, path]) => path);
    const code = await Promise.all(
      scripts.map(async (path) => (await fetch(server.url + path)).text()),
    );
    assert.match(code.join(), /game-review/);
    assert.doesNotMatch(code.join(), /puzzle-answer|report-change|round-end|figure-change/);
  });

  it("warns of import 'pig-dice' in a Server Component", () => {
    assert.match(output, /a Server Component cannot define a tag/);
  });

  for (const [screen, viewport] of Object.entries(SCREENS)) {
    it(`keeps the place of each element on a ${screen} until the scripts come`, async (t) => {
      for (const name of ['dice', 'class', 'lab', 'figure', 'puzzle']) {
        const page = await open(t, 'about:blank', { viewport, before: watchShifts });
        let release;
        const held = new Promise((resolve) => (release = resolve));
        await page.route('**/*.js', (route) => held.then(() => route.continue()));
        await page.goto(`${server.url}elements/${name}`, { waitUntil: 'domcontentloaded' });
        await layoutShift(page);
        release();
        await page.locator(`pig-${name} .card, pig-${name} figure`).first().waitFor();
        const shift = await layoutShift(page);
        assert.ok(shift < 0.02, `${name} moved the page by ${shift}`);
      }
    });
  }
});

describe('React 18', async () => {
  const app = copyOfApp('react18');
  const server = await serve(join(app, 'dist'));
  before(() => build(app));

  for (const path of ['index.html', 'index.html#hydrate', 'preact/index.html']) {
    it(`renders again, hears the end, unbinds and has a ref, at ${path}`, async (t) => {
      const page = await open(t, server.url(path));
      const figure = page.locator('pig-figure');
      const coached = () =>
        page.locator('.coached').evaluate((game) => [game.coach, game.state.dice]);
      await load(page, 4);
      await part(page, 'roll').click();
      await figure.getByRole('slider').press('ArrowRight');
      await button(page, 'Roll by ref').click();
      await button(page, 'Render 0').click();
      await sees(page, 'Render 1');
      assert.equal(await figure.getAttribute('turn-total'), '11');
      assert.deepEqual(await coached(), ['quiz', [4]]);
      await winByClicking(page);
      await sees(page.locator('output'), 'You: 16');
      await button(page, 'Remove').click();
      await page.locator('.coached:not([coach])').waitFor();
      assert.deepEqual(await coached(), ['off', [4]]);
      assert.equal(await page.evaluate(() => customElements.get('pig-lab')), undefined);
    });
  }

  it('passes its own unit test', async () => {
    assert.match(await run(app, 'npm', 'test'), /Tests +1 passed/);
  });
});

describe('Astro', async () => {
  const app = copyOfApp('astro');
  const server = await serve(join(app, 'dist'));
  before(() => build(app));

  it('plays a game in MDX to its handler', async (t) => {
    const page = await open(t, server.url('index.html'), { mayComplain: /404/ });
    await page.locator('pig-dice:defined').waitFor();
    await winByClicking(page);
    await sees(page.locator('output'), 'Ada won!');
  });
});

describe('SvelteKit', async () => {
  const app = copyOfApp('svelte');
  const server = await serve(join(app, 'build'));
  before(() => build(app));

  it('is rendered on the server, hydrates with no warning, and binds the record', async (t) => {
    const sent = await (await fetch(server.url('index.html'))).text();
    assert.match(sent, /<pig-dice target="12"/);
    const warnings = [];
    const page = await open(
      t,
      server.add(sent, { name: '', headers: { 'content-type': 'text/html' } }),
      {
        before: (page) =>
          page.on('console', (one) => one.type() === 'warning' && warnings.push(one.text())),
      },
    );
    await sees(part(page, 'wins'), '3');
    await winByClicking(page);
    await sees(page.locator('output'), 'Lovelace, Ada Wins: 4');
    assert.deepEqual(warnings, []);
  });
});
