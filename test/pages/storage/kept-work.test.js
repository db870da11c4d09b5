import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { button, html, load, open, part, sees } from '../../support/browser.js';
import { startClass } from '../../support/class-form.js';
import { codeFor, keyIn } from '../../support/builder.js';
import { placeMark } from '../../support/pupil.js';
import { startAs } from '../../support/pupil.js';
import { serve } from '../../support/server.js';
import { openBeside, openWithFaults, setFault, settle } from '../../support/tabs.js';

const site = await serve('demo/dist');
const inElement = (page, act, value) =>
  page.locator('pig-dice, pig-class, pig-lab').first().evaluate(act, value);
const stateIn = (page) => inElement(page, (element) => element.state);

async function predict(scope, value) {
  await placeMark(scope, value);
  await button(scope, 'Save my prediction').click();
}

describe('a game in two tabs', () => {
  const REAL = site.url('embed.html?resume&players=2&roll-mode=manual');

  it('is one game, and the tab that follows fires only state-change', async (t) => {
    const first = await openWithFaults(t, site.url('embed.html?resume&target=6'));
    const second = await openBeside(first);
    await inElement(second, (game) => {
      window.heard = [];
      for (const type of ['dice-roll', 'game-end', 'state-change'])
        game.addEventListener(type, () => window.heard.push(type));
    });
    await load(first, 6);
    await part(first, 'roll').click();
    await sees(second, 'You won');
    await sees(second, 'Wins 1');
    assert.deepEqual(await second.evaluate(() => [...new Set(window.heard)]), ['state-change']);
  });

  it('shows the new position for a press that was meant for the old, and a method acts on it', async (t) => {
    const first = await openWithFaults(t, REAL);
    const second = await openBeside(first);
    await setFault(second, 'deaf');
    await button(first, 'Rolled 4').click();
    await settle(first);
    await button(second, 'Rolled 6').click();
    assert.equal((await stateIn(second)).turnTotal, 4);
    await button(first, 'Rolled 3').click();
    await settle(first);
    await inElement(second, (game) => game.roll(2));
    await first.reload();
    assert.equal((await stateIn(first)).turnTotal, 9);
  });

  it('has its computer run by the tab that loaded last, until another takes over', async (t) => {
    const first = await openWithFaults(t, site.url('embed.html?resume&computer-delay=10000'));
    await load(first, 1);
    await part(first, 'roll').click();
    const second = await openBeside(first);
    await part(second, 'skip').waitFor();
    await settle(second);
    await load(first, 6);
    await inElement(first, async (game) => {
      game.computerDelay = 0;
      await new Promise((later) => setTimeout(later, 100));
    });
    assert.deepEqual((await stateIn(first)).dice, [1]);
    await second.close();
    await part(first, 'skip').click();
    assert.deepEqual((await stateIn(first)).scores, [0, 24]);
  });
});

describe('the line that says nothing is saved', () => {
  for (const [name, act] of [
    ['embed.html?resume&roll-mode=manual', (page) => button(page, 'Rolled 4').click()],
    ['class.html?players=3&roll-mode=manual', (page) => button(page, 'Rolled 4').click()],
    [
      'lab.html?resume&answers=predict',
      async (page) => {
        if (await button(page, 'Start').count()) await startAs(page, 'Ada');
        await page.getByRole('tab', { name: 'Report' }).click();
        await page.getByLabel('Your name').pressSequentially('a');
      },
    ],
    ['bots.html', (page) => page.getByRole('textbox', { name: 'Bot', exact: true }).press('a')],
  ]) {
    it(`comes and goes in ${name}`, async (t) => {
      const page = await openWithFaults(t, site.url(name));
      await act(page);
      assert.equal(await page.locator('[part=unsaved]').count(), 0);
      await setFault(page, 'full');
      await act(page);
      await sees(part(page, 'unsaved'), 'Nothing is being saved');
      await setFault(page, 'full', false);
      await act(page);
      await part(page, 'unsaved').waitFor({ state: 'detached' });
    });
  }

  it("is there from the start where storage is blocked, in the reader's language, and only with resume", async (t) => {
    const frames = ['resume&lang=de', ''].map(
      (query) => `<iframe sandbox="allow-scripts" height="600" src="embed.html?${query}"></iframe>`,
    );
    const [, kept, plain] = (await open(t, site.add(html(frames.join(''))))).frames();
    await sees(part(kept, 'unsaved'), 'nichts gespeichert');
    await part(plain, 'roll').waitFor();
    assert.equal(await plain.locator('[part=unsaved]').count(), 0);
  });

  it('never covers the typed code, however large the league', async (t) => {
    const page = await open(t, site.url('bots.html'));
    await page.getByRole('tab', { name: 'Grade' }).click();
    const files = Array.from({ length: 60 }, (_, n) => ({
      name: `${n}.js`,
      mimeType: 'text/javascript',
      buffer: Buffer.from('function bot() {} //'.padEnd(95_000, n)),
    }));
    await page.locator('[type=file]').setInputFiles(files);
    await sees(part(page, 'unsaved'), 'The class and its rules are not being saved');
    await page.getByRole('tab', { name: 'Write one' }).click();
    await page.getByRole('textbox', { name: 'Bot', exact: true }).fill('// mine');
    await page.reload();
    await sees(page, '// mine');
  });
});

describe('a class game', () => {
  it('survives a second tab and a reload, and another class in one tab ends no game', async (t) => {
    const first = await openWithFaults(t, site.url('class.html?roll-mode=manual'));
    const other = await openBeside(first);
    await startClass(first, 'Ada, Ben');
    const second = await openBeside(first);
    await button(second, 'Rolled 5').click();
    await sees(part(first, 'round-total'), '5');
    await first.reload();
    await startClass(other, 'Cy, Di, Ed');
    await settle(other);
    await button(first, 'Rolled 3').click();
    assert.deepEqual(await inElement(first, ({ players, state }) => [players, state.roundTotal]), [
      ['Ada', 'Ben'],
      8,
    ]);
  });

  it('keeps the latecomers that two tabs add at once', async (t) => {
    const first = await openWithFaults(t, site.url('class.html?roll-mode=manual'));
    await startClass(first, 'Ada, Ben');
    const second = await openBeside(first);
    for (const page of [first, second]) await button(page, 'Change class').click();
    for (const [page, name] of [
      [first, 'Cy'],
      [second, 'Di'],
    ]) {
      await startClass(page, `Ada\nBen\n${name}`);
      await settle(page);
    }
    await sees(first, 'Di');
    assert.deepEqual(await inElement(first, (game) => game.players), ['Ada', 'Ben', 'Cy', 'Di']);
  });

  it('says that its stored list was cut short, and saves again', async (t) => {
    const page = await open(t, site.url('whole-class.html'));
    await page.evaluate(() => (localStorage['pig-class:~class'] = '{"version":1,"play'));
    await page.reload();
    await sees(part(page, 'notice'), 'cut short');
    await startClass(page, 'Ada, Ben');
    await page.reload();
    assert.deepEqual(await inElement(page, (game) => game.players), ['Ada', 'Ben']);
    assert.equal(await page.locator('[part=notice]').count(), 0);
  });

  it('is the same game at full size on the site', async (t) => {
    const page = await open(t, site.url('whole-class.html?'));
    await startClass(page, 'Ada, Ben');
    await button(page, 'Roll').click();
    const before = await stateIn(page);
    await page.getByRole('link', { name: 'Open it full size' }).click();
    await page.reload();
    await page.locator('h1').waitFor({ state: 'hidden' });
    assert.deepEqual(
      [await stateIn(page), await page.locator('[part~=player]').count()],
      [before, 2],
    );
  });
});

describe('a report', () => {
  const predictions = (page) =>
    inElement(page, (lab) => lab.report.activities.map(({ prediction }) => prediction));

  it('has the work of two tabs, each under the question that it was asked', async (t) => {
    const first = await openWithFaults(
      t,
      site.url('lab.html?resume&answers=predict&activity=turn,duel'),
    );
    await startAs(first, 'Ada');
    const second = await openBeside(first);
    await button(second, 'Ada').click();
    await setFault(second, 'deaf');
    await second.getByRole('tab', { name: 'Duel' }).click();
    const question = await second.locator('.ask').first().innerText();
    await predict(first, '40');
    await settle(first);
    await predict(second, '55');
    await settle(second);
    await first.reload();
    await first.getByRole('tab', { name: 'Duel' }).click();
    assert.deepEqual(
      [await predictions(first), await first.locator('.ask').first().innerText()],
      [['40%', '55%'], question],
    );
  });

  it('has the work of two labs on a page, and outlasts ten games under its key', async (t) => {
    const labs = ['risk', 'turn'].map(
      (name) => `<pig-lab resume storage-key="k" answers="predict" activity="${name}"></pig-lab>`,
    );
    const page = await open(
      t,
      site.add(
        html(
          `<script src="pig-lab.js"></script><script src="pig-dice.js"></script>${labs.join('')}`,
        ),
      ),
    );
    await startAs(page, 'Ada');
    for (const lab of await page.locator('pig-lab').all()) await predict(lab, '7');
    await page.evaluate(() => {
      for (let target = 20; target < 32; target++)
        Object.assign(document.createElement('pig-dice'), {
          target,
          resume: true,
          storageKey: 'k',
        }).roll();
    });
    await page.reload();
    assert.deepEqual(
      await page
        .locator('pig-lab')
        .evaluateAll((all) => all.map(({ report }) => report.activities[0].prediction)),
      ['7', '7%'],
    );
  });

  it('carries on when resume is turned on, and is then stored', async (t) => {
    const page = await open(
      t,
      site.url('lab.html?answers=predict&activity=risk&storage-key=pig-lab'),
    );
    await predict(page, '7');
    await inElement(page, (lab) => (lab.resume = true));
    const later = await openBeside(page, `${page.url()}&resume`);
    await button(later, 'Work with no name').click();
    assert.deepEqual([await predictions(page), await predictions(later)], [['7'], ['7']]);
  });

  it('carries on after a reload of the site', async (t) => {
    const page = await open(t, site.url('classroom.html'));
    await page.getByLabel('Predict first').check();
    await startAs(page, 'Ada');
    await page.reload();
    await button(page, 'Save my prediction').waitFor();
    assert.ok(await page.getByLabel('Predict first').isChecked());
  });
});

it("the class's own rolls are kept, and clearing asks and takes only those shown", async (t) => {
  const page = await open(t, site.url('lab.html?resume&activity=dice'));
  const count = async (text) => {
    await page.locator('summary').click();
    await page.locator('textarea').first().fill(text);
    await button(page, 'Count these rolls').click();
  };
  await count('4 2 6 6 3');
  await page.goto(`${page.url()}&variant=piglet`);
  await count('0 0 1 0');
  await page.reload();
  await button(page, 'Start again').click();
  await sees(page, 'Clear the 4 rolls');
  await button(page, 'Yes').click();
  await sees(page, 'No rolls yet');
  await page.goto(site.url('lab.html?resume&activity=dice'));
  await sees(page, '5 rolls so far');
});

it('a class is removed only after a question', async (t) => {
  const stored = JSON.parse(readFileSync('test/fixtures/bots-v1.json', 'utf8'));
  const page = await open(t, site.url('bots.html'), {
    before: (page) => page.addInitScript((stored) => Object.assign(localStorage, stored), stored),
  });
  await page.getByRole('tab', { name: 'Grade' }).click();
  for (const name of ['Remove all', 'No', 'Ada', 'Remove all', 'Yes'])
    await button(page, name).click();
  await sees(page, 'No code runs until');
});

describe('the builder', () => {
  for (const design of ['tag=pig-lab&seed=7B', 'tag=pig-lab&start-scores=80,95']) {
    it(`keeps saving on for ${design}`, async (t) => {
      assert.match(
        await codeFor(await open(t, site.url(`builder.html#${design}`)), 'Script tag'),
        /resume="on"/,
      );
    });
  }

  it('gives each new lesson a key that its address keeps, and Back restores the last', async (t) => {
    const page = await open(t, site.url('builder.html'));
    await page.getByLabel('The lab', { exact: true }).check();
    const first = await keyIn(page);
    await page.reload();
    assert.equal(await keyIn(page), first);
    await button(page, 'A graded lesson').click();
    assert.notEqual(await keyIn(page), first);
    await page.goBack();
    assert.equal(await keyIn(page), first);
    assert.match(first, /^pig-lab-/);
  });
});
