import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { button, load, open, part, sees, styleOf, winByClicking } from '../../support/browser.js';
import { AWKWARD_NAME, codeFor, fillAwkwardly } from '../../support/builder.js';
import { copyOfApp, run, tarball } from '../../support/install.js';
import { PAGES_WITH_EXAMPLES, examplesIn } from '../../support/manual.js';
import { serve } from '../../support/server.js';

const site = await serve('demo/dist');

/** Each mistake is a change to the app's game component that its type checker must refuse. */
const APPS = {
  React: {
    built: 'Pig.tsx',
    headless: [
      'rendered.html',
      'Climb',
      'Make camp',
      'climbed 6 m',
      'Goat climbed 6',
      'You reached the summit',
    ],
    game: 'Game.tsx',
    check: 'check',
    mistakes: [
      ['target={target}', 'target={true}'],
      ['={threshold}', '={[1]}'],
      ['target={target}', 'variant="three-dice"'],
      ['winner.name', 'winner.nom'],
    ],
  },
  Vue: {
    built: 'Pig.vue',
    headless: ['index.html', 'Puff', 'Tie it', '6 in the balloon', 'Clown: 12', 'You floated away'],
    game: 'PigGame.vue',
    check: 'check',
    mistakes: [
      [':target="target"', ':target="true"'],
      ['="threshold"', '="[1]"'],
      ['winner.name', 'winner.nom'],
    ],
  },
  Angular: {
    built: 'pig.ts',
    headless: ['index.html', 'Dig', 'Surface', '6 in the cart', 'Mole ◆', 'You struck it rich'],
    game: 'game.ts',
    check: 'build',
    mistakes: [['onEnd($event)', 'onEnd($event.detail.nom)']],
  },
};

for (const [name, { built, headless, game, check, mistakes }] of Object.entries(APPS)) {
  describe(name, async () => {
    const app = copyOfApp(name.toLowerCase());
    const server = await serve(join(app, 'dist'));
    const valuesIn = (page) =>
      page
        .locator('pig-dice')
        .evaluate((game) => [game.target, game.computerThreshold, game.state.turnTotal]);

    before(() => run(app, 'npm', 'install', tarball));

    it("type-checks and builds, with the embed builder's code in it", async (t) => {
      const builder = await fillAwkwardly(await open(t, site.url('builder.html')));
      writeFileSync(join(app, 'src', built), await codeFor(builder, name));
      await assert.doesNotReject(run(app, 'npm', 'run', 'build'));
    });

    if (name !== 'Angular') {
      it('type-checks the code of every example in the manual', async (t) => {
        const folder = join(app, 'src/manual');
        mkdirSync(folder);
        t.after(() => rmSync(folder, { recursive: true }));
        const page = await open(t, 'about:blank');
        const codes = [];
        for (const one of PAGES_WITH_EXAMPLES) {
          await page.goto(site.url(`docs/${one}`));
          codes.push(...(await examplesIn(page, name)));
        }
        assert.ok(codes.length > 15);
        for (const [at, code] of codes.entries()) writeFileSync(join(folder, at + built), code);
        await assert.doesNotReject(run(app, 'npm', 'run', check));
      });
    }

    it('binds, re-renders with no restart, changes, hears the end and removes', async (t) => {
      const page = await open(t, server.url('index.html'));
      await load(page, 4);
      await button(page, 'Roll').click();
      await button(page, 'Render 0').click();
      await sees(page, 'Render 1');
      assert.deepEqual(await valuesIn(page), [30, 10, 4]);
      await button(page, 'Change').click();
      await sees(page, 'First to 12');
      assert.deepEqual(await valuesIn(page), [12, 5, 0]);
      await winByClicking(page);
      await sees(page.locator('output'), 'You: 12');
      await button(page, 'Remove').click();
      await sees(page, 'First to 100');
      assert.deepEqual(await valuesIn(page), [100, 20, 0]);
      assert.equal(await page.locator('[part=notice]').count(), 0);
      await sees(page.locator('pig-lab'), 'first to 50');
    });

    it("unmounts in the computer's turn, and plays the builder's code", async (t) => {
      const page = await open(t, server.url('index.html'), {
        before: (page) => page.clock.install(),
      });
      const first = await page.locator('pig-dice').elementHandle();
      await load(page, 1);
      await first.evaluate((game) => Object.assign(game, { computerDelay: 10_000 }).roll());
      await button(page, 'Unmount').click();
      await sees(page, 'Lancer');
      await page.clock.runFor(30_000);
      assert.deepEqual(await first.evaluate((game) => [game.isConnected, game.state.current]), [
        false,
        1,
      ]);
      assert.equal(await page.locator('bdi').first().textContent(), AWKWARD_NAME);
      assert.equal(await styleOf(part(page, 'roll'), 'backgroundColor'), 'rgb(0, 100, 0)');
      assert.equal(await winByClicking(page), 12);
    });

    it('plays a game of its own on the headless one, through a reload', async (t) => {
      const [file, roll, hold, rolled, computerMoved, won] = headless;
      const page = await open(t, server.url(`${file}#headless`), {
        before: (page) => page.addInitScript(() => (Math.random = () => 0.99)),
      });
      await button(page, roll).click();
      await page.reload();
      await sees(page, rolled);
      await button(page, hold).click();
      await sees(page, computerMoved);
      for (let rolls = 0; rolls < 4; rolls++) await button(page, roll).click();
      await sees(page, won);
    });

    if (name === 'React') {
      it('leaves no attribute of an HTML prop that is removed', async (t) => {
        const page = await open(t, server.url('index.html'));
        await page.locator('#figure').waitFor();
        await button(page, 'Remove').click();
        await sees(page, 'First to 100');
        assert.deepEqual(
          await page.locator('pig-figure').evaluate((one) => one.getAttributeNames()),
          [],
        );
      });

      it('has the headless game in the page before any script runs', async (t) => {
        await sees(
          await open(t, server.url('rendered.html'), { javaScriptEnabled: false }),
          'You climbed 0 m',
        );
      });

      it("plays with the app's own buttons, die and words", async (t) => {
        const page = await open(t, server.url('index.html#slots'));
        await load(page, 6);
        for (const name of ['Cast', 'Cast']) await button(page, name).click();
        for (const text of ['⚅', 'You cast 6', 'The landlord']) await sees(page, text);
        await button(page, 'Another round').click();
        await sees(page, 'First to 12');
      });

      for (const way of ['hydrate', 'tag']) {
        it(`hears the end, by way of ${way}`, async (t) => {
          const page = await open(t, server.url(`index.html#${way}`));
          await winByClicking(page);
          await sees(page.locator('output'), 'You: 12');
        });
      }
    }

    for (const [right, wrong] of mistakes) {
      it(`refuses ${wrong}`, async (t) => {
        const path = join(app, 'src', game);
        const source = readFileSync(path, 'utf8');
        t.after(() => writeFileSync(path, source));
        writeFileSync(path, source.replace(right, wrong));
        await assert.rejects(run(app, 'npm', 'run', check), /TS23(22|39)|TS2551|TS2820/);
      });
    }
  });
}
