import { strFromU8, unzipSync } from 'fflate';
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { after, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { button, html, open, part, sees, styleOf, winByClicking } from '../../support/browser.js';
import { AWKWARD_NAME, askFor, codeFor, fillAwkwardly, goTo } from '../../support/builder.js';
import { launch } from '../../support/lms.js';
import { serve } from '../../support/server.js';

const site = await serve('demo/dist');
const folder = mkdtempSync(join(tmpdir(), 'pig-downloads-'));
const blog = await serve(folder);
after(() => rmSync(folder, { recursive: true }));

const builder = (test) => open(test, site.url('builder.html'));

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), askFor(page, name)]);
  const path = join(folder, file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

async function playsAsDesigned(page) {
  assert.equal(await page.locator('[part~=player] bdi').first().textContent(), AWKWARD_NAME);
  assert.equal(await part(page, 'roll').innerText(), 'Lancer');
  assert.equal(await styleOf(part(page, 'roll'), 'backgroundColor'), 'rgb(0, 100, 0)');
  assert.equal(await winByClicking(page), 12);
}

describe('the site, on a sub-path', () => {
  it('opens on the game, with its menu', async (t) => {
    const page = await open(t, site.url('index.html'));
    await button(page, 'Options').click();
    await page.getByRole('radio', { name: /^Pia/ }).check();
    await page.getByLabel('Game', { exact: true }).selectOption('two-dice');
    await page.getByLabel('Coach').selectOption('live');
    await button(page, 'Options').click();
    await sees(page, 'Your chance of winning 52.0%');
  });

  it('has the buttons in view on a small phone', async (t) => {
    const page = await open(t, site.url('index.html'), { viewport: { width: 375, height: 553 } });
    const { y, height } = await part(page, 'roll').boundingBox();
    assert.ok(y + height <= 553);
  });

  for (const [width, height, settings] of [
    [390, 720, { players: 30 }],
    [390, 720, { variant: 'carpool', coach: 'live' }],
    [320, 568, { lang: 'es', coach: 'live' }],
    [568, 320, { lang: 'es', coach: 'live' }],
    [667, 375, { lang: 'es', rollMode: 'manual' }],
  ]) {
    it(`has Hold in view and whole at ${width}×${height} with ${JSON.stringify(settings)}`, async (t) => {
      const page = await open(t, site.url('index.html'), { viewport: { width, height } });
      await page.locator('pig-dice').evaluate(async (game, settings) => {
        Object.assign(game, settings);
        await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
      }, settings);
      const hold = await part(page, 'hold').boundingBox();
      assert.ok(hold.y + hold.height <= height, `it ends at ${hold.y + hold.height}`);
      assert.equal(
        await part(page, 'hold')
          .locator('span')
          .evaluate((label) => label.getClientRects().length),
        1,
      );
    });
  }

  it('follows the chosen language, and remembers it', async (t) => {
    const page = await open(t, site.url('index.html'));
    await button(page, 'Options').click();
    await page.getByLabel('Language').selectOption('ar');
    await page.reload();
    await sees(page.locator('h1'), 'رمية أخرى؟');
    assert.deepEqual(await page.locator('html').evaluate(({ lang, dir }) => [lang, dir]), [
      'ar',
      'rtl',
    ]);
  });

  it('leads to the lab', async (t) => {
    const page = await open(t, site.url('index.html'));
    await page.getByRole('link', { name: 'Lab', exact: true }).click();
    await page.getByLabel('Two dice').check();
    await sees(page, '30.6%');
  });

  it("keeps what was ticked above the lab before its script came, with the last visit's choices", async (t) => {
    const page = await open(t, site.url('classroom.html'));
    await page.getByLabel('Predict first').check();
    let arrive;
    const arrival = new Promise((resolve) => (arrive = resolve));
    await page.route(/\.js$/, (route) => arrival.then(() => route.continue()));
    await page.reload({ waitUntil: 'commit' });
    await page.getByLabel('Two dice').check();
    arrive();
    for (const step of ['waitForLoadState', 'reload']) {
      await page[step]();
      assert.deepEqual(
        await page.locator('pig-lab').evaluate(({ variant, answers }) => [variant, answers]),
        ['two-dice', 'predict'],
      );
    }
  });
});

describe('the embed builder', () => {
  it('makes a script tag that plays with the downloaded script', async (t) => {
    const page = await fillAwkwardly(await builder(t));
    await download(page, 'Download script');
    await playsAsDesigned(await open(t, blog.add(html(await codeFor(page, 'Script tag')))));
  });

  it('makes an iframe that plays with no scrollbar, even on a phone', async (t) => {
    const code = await codeFor(await fillAwkwardly(await builder(t)), 'Iframe');
    const [, frame] = (
      await open(t, blog.add(html(code)), { viewport: { width: 320, height: 700 } })
    ).frames();
    await playsAsDesigned(frame);
    assert.ok(await frame.evaluate(() => document.body.offsetHeight <= innerHeight));
  });

  it('makes one HTML file that plays offline', async (t) => {
    const path = await download(await fillAwkwardly(await builder(t)), 'Download HTML file');
    await playsAsDesigned(await open(t, pathToFileURL(path).href, { offline: true }));
  });

  it('makes an iframe that plays the uploaded file, whatever the form holds', async (t) => {
    const file = await download(await fillAwkwardly(await builder(t)), 'Download HTML file');
    const page = await builder(t);
    await codeFor(page, 'Iframe');
    await page.getByLabel('Address of the page').fill(blog.url(basename(file)));
    await playsAsDesigned(
      (await open(t, blog.add(html(await codeFor(page, 'Iframe'))))).frames()[1],
    );
  });

  it('makes a SCORM package with the chosen goal and title', async (t) => {
    const page = await fillAwkwardly(await builder(t));
    await goTo(page, 'Moodle');
    await page.getByLabel('Title in the course').fill(AWKWARD_NAME);
    await page.getByLabel('Goal', { exact: true }).selectOption('win');
    await page.getByLabel('Number of games').fill(' 2 ');
    const files = unzipSync(readFileSync(await download(page, 'Download SCORM zip')));
    const title = await page.evaluate(
      (xml) =>
        new DOMParser().parseFromString(xml, 'text/xml').querySelector('item > title').textContent,
      strFromU8(files['imsmanifest.xml']),
    );
    assert.equal(title, AWKWARD_NAME);
    const { sco, data } = await launch(t, blog, strFromU8(files['index.html']));
    await playsAsDesigned(sco);
    await sees(sco, 'gagner 2 parties');
    assert.equal((await data()).core.score.raw, '50');
  });

  it('makes the lab too', async (t) => {
    const page = await builder(t);
    await page.getByLabel('The lab', { exact: true }).check();
    for (const name of ['Dice', 'Risk']) await page.getByRole('checkbox', { name }).uncheck();
    await download(page, 'Download script');
    const urls = [
      blog.add(html(await codeFor(page, 'Script tag'))),
      pathToFileURL(await download(page, 'Download HTML file')).href,
    ];
    for (const url of urls) assert.match(await part(await open(t, url), 'tab').innerText(), /Turn/);
  });

  it('makes a graded lesson for an LMS', async (t) => {
    const page = await builder(t);
    await button(page, 'A graded lesson').click();
    await page.getByRole('checkbox', { name: 'Dice' }).uncheck();
    const files = unzipSync(readFileSync(await download(page, 'Download SCORM zip')));
    await sees((await launch(t, blog, strFromU8(files['index.html']))).sco, 'Done: 0 of 4');
  });

  it('gives an address with only rules the key of those rules, however they are typed', async (t) => {
    const keys = [];
    for (const players of ['Ada, computer', ' Ada ;COMPUTER,', 'Ada, computer:optimal']) {
      const page = await open(t, site.url(`builder.html#${new URLSearchParams({ players })}`));
      keys.push(/storage-key="(.+?)"/.exec(await codeFor(page, 'Script tag'))[1]);
    }
    assert.equal(keys[0], keys[1]);
    assert.notEqual(keys[0], keys[2]);
  });

  it('publishes no email address, and says so', async (t) => {
    const page = await builder(t);
    await page
      .getByLabel('Players')
      .fill('ada.okafor@school.example; Ben <ben@school.example>; cy@school.example');
    await sees(page, 'Email addresses are left out');
    assert.doesNotMatch(page.url() + (await codeFor(page, 'Script tag')), /school/);
  });

  it('takes a pasted class list, and previews it in the chosen language', async (t) => {
    const page = await builder(t);
    await page
      .getByLabel('Players')
      .fill('Name\tEmail\nGarcía, María\tm@school.example\n\nLind, Ben\tb@school.example\n');
    await sees(page, '2 read: García, María · Lind, Ben');
    await page.getByLabel('Surnames come first').check();
    assert.doesNotMatch(page.url(), /school/);
    await page.getByRole('combobox', { name: 'Language' }).selectOption('es');
    assert.match(await codeFor(page, 'Script tag'), /players="María García, Ben Lind"/);
    assert.equal(await part(page, 'roll').innerText(), 'Tirar');
  });

  for (const [label, strategy] of [
    ['Target score', 'points'],
    ['Computer holds at', 'points'],
    ['Rolls before it holds', 'rolls'],
  ]) {
    it(`says under ${label} what it needs, until it is mended`, async (t) => {
      const page = await builder(t);
      await page.getByLabel('Computer strategy').selectOption(strategy);
      const input = page.getByLabel(label);
      const error = page.locator('[aria-invalid=true] + .error');
      await input.fill('lots');
      assert.match(await error.innerText(), /^This needs \S/);
      assert.equal(await input.getAttribute('aria-invalid'), 'true');
      await input.fill('5');
      await page.locator('.error').waitFor({ state: 'detached' });
      assert.equal(await input.getAttribute('aria-invalid'), null);
    });
  }

  it('copies the code', async (t) => {
    const page = await builder(t);
    await button(page, 'Copy code').click();
    await goTo(page, 'Moodle');
    await page.getByLabel('Title in the course').clear();
    await page.getByLabel('Title in the course').press('ControlOrMeta+v');
    assert.match(
      await page.getByLabel('Title in the course').inputValue(),
      /^<script src="pig-dice.js" defer>/,
    );
  });

  for (const [label, text, message] of [
    ['Target score', '50 points', 'Target score: This needs a whole number'],
    ['Number of games', 'three', 'number of games must be'],
    ['Players', 'Ada, Ben', 'needs one person against computers'],
  ]) {
    it(`makes nothing from ${label} "${text}", and says why`, async (t) => {
      const page = await builder(t);
      await goTo(page, 'Moodle');
      await page.getByLabel('Goal', { exact: true }).selectOption('win');
      await page.getByLabel(label).fill(text);
      await button(page, 'Download SCORM zip').click();
      await sees(page, new RegExp(`Nothing was downloaded.*${message}`));
      assert.equal(await page.getByLabel(label).inputValue(), text);
    });
  }
});
