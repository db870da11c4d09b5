import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { button, open, part, sees, styleOf } from '../../support/browser.js';
import { listBox, startClass, toWhoIsHere, useRealDice } from '../../support/class-form.js';
import { serve } from '../../support/server.js';

const url = pathToFileURL('dist/class.html').href;
const NAMES = ['Alexandria Okafor-Williams', 'María Fernanda García', 'Priya Ramachandran'];

for (const [count, width, height, smallest] of [
  [35, 1920, 1080, 22],
  [100, 1920, 1080, 14],
  [30, 1024, 768, 14],
]) {
  it(`shows ${count} full names at ${width}×${height}, with no scrolling`, async (t) => {
    const page = await open(t, `${url}?seed=a&safe-rolls=1`, { viewport: { width, height } });
    await startClass(page, Array.from({ length: count }, (_, n) => NAMES[n % 3]).join('\n'));
    await button(page, 'Roll').click();
    const last = page.locator('[part~=player]').last();
    const place = await last.boundingBox();
    await part(page, 'player').click();
    assert.deepEqual(await last.boundingBox(), place);
    for (const box of ['.pupils', '.layout']) {
      assert.ok(
        await page.locator(box).evaluate((node) => node.scrollHeight <= node.clientHeight),
        box,
      );
    }
    assert.ok(parseFloat(await styleOf(part(page, 'player'), 'fontSize')) >= smallest);
    assert.ok((await part(page, 'die').boundingBox()).height > height / 8);
  });
}

it('plays a lesson from disk, through a reload, to its CSV', async (t) => {
  const page = await open(t, `${url}?rounds=1&roll-mode=manual`);
  await startClass(page, 'Zoë, =Ben');
  await button(page, 'Rolled 5').click();
  await part(page, 'player').click();
  await page.reload();
  await button(page, 'Rolled 1').click();
  await page.reload();
  await sees(page, 'Zoë won with 5!');
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download CSV').click(),
  ]);
  assert.match(
    readFileSync(await file.path(), 'utf8'),
    /^\ufeffPlace,.*\n1,Zoë,5,5,5,[\d.]+\n2,'=Ben,0,0,at least 5,$/,
  );
});

it('has thirty pupils and every button in view at 1280×720, also on the site', async (t) => {
  for (const address of [url, (await serve('demo/dist')).url('whole-class.html')]) {
    const page = await open(t, address, { viewport: { width: 1280, height: 720 } });
    await startClass(page, Array.from({ length: 30 }, (_, n) => NAMES[n % 3]).join('\n'), {
      hasRealDice: true,
    });
    await button(page, 'Rolled 4').click();
    const hidden = await page.locator('pig-class button').evaluateAll(
      (all) =>
        all.filter((one) => {
          const { left, width, bottom } = one.getBoundingClientRect();
          return !one.contains(one.getRootNode().elementFromPoint(left + width / 2, bottom - 2));
        }).length,
    );
    assert.equal(hidden, 0, address);
  }
});

it('takes keys after a reload, and has everyone present the next day', async (t) => {
  const site = await serve('demo/dist');
  const page = await open(t, site.url('whole-class.html'));
  await toWhoIsHere(page, 'Ada, Isla, Ben');
  await page.getByRole('checkbox', { name: 'Ben' }).uncheck();
  await useRealDice(page);
  await button(page, 'Start').click();
  await page.keyboard.press('4');
  await page.reload();
  await page.locator('.pupils:focus').waitFor();
  for (const key of ['i', 'Space']) await page.keyboard.press(key);
  await sees(page, 'Isla sat with 4.');
  await page.clock.setFixedTime(Date.now() + 86_400_000);
  await page.reload();
  await button(page, 'Change class').click();
  assert.ok(await page.getByRole('checkbox', { name: 'Ben' }).isChecked());
});

it("takes the names off another tab's open form when they are removed", async (t) => {
  const page = await open(t, (await serve('dist')).url('class.html'));
  await startClass(page, 'Ann, Ben');
  const other = await page.context().newPage();
  await other.goto(page.url());
  await button(other, 'Change class').click();
  await button(other, 'Rename Ann').waitFor();
  for (const name of ['Change class', 'Remove all names from this device', 'Yes'])
    await button(page, name).press('Enter');
  await button(other, 'Rename Ann').waitFor({ state: 'detached' });
  assert.equal(await other.locator('textarea').inputValue(), '');
});

it('keeps a pasted sheet and its ticks over a reload, in that tab alone', async (t) => {
  const page = await open(t, (await serve('dist')).url('class.html'));
  const sheet = 'Surname\tPreferred Forename\nLind\tAda\nWei\tBen\nRobo:hold-at-20';
  await (await listBox(page)).fill(sheet);
  await button(page, 'Next').click();
  await page.getByLabel('Column 1').uncheck();
  await page.reload();
  assert.equal(await page.getByLabel('Column 1').isChecked(), false);

  const other = await page.context().newPage();
  await other.goto(page.url());
  assert.equal(await other.locator('textarea').inputValue(), '');

  await toWhoIsHere(page);
  await page.getByRole('checkbox', { name: 'Ben', exact: true }).uncheck();
  await startClass(page, undefined, { hasRealDice: true });
  await page.reload();
  await button(page, 'Rolled 4').waitFor();
  assert.deepEqual(await page.locator('pig-class').evaluate(({ players }) => players), [
    'Ada',
    'Robo:hold-at-20',
  ]);
  assert.equal(await page.evaluate(() => sessionStorage.length), 0);
});

it("keeps edits to a class over a reload, with each pupil's points, until Cancel", async (t) => {
  const page = await open(t, (await serve('dist')).url('class.html?roll-mode=manual'));
  const points = () =>
    page.locator('pig-class').evaluate(({ players, state }) => [players, state.scores]);
  await startClass(page, 'Ada, Ben');
  await button(page, 'Rolled 5').click();
  await part(page, 'player').click();
  await button(page, 'Change class').click();
  await (await listBox(page)).fill('Late\nAda\nBen');

  const other = await page.context().newPage();
  await other.goto(page.url());
  for (const name of ['Change class', 'New class']) await button(other, name).press('Enter');
  await startClass(other, 'Yan, Zoë');

  await page.reload();
  await startClass(page);
  assert.deepEqual(await points(), [
    ['Late', 'Ada', 'Ben'],
    [0, 5, 0],
  ]);

  await button(page, 'Change class').press('Enter');
  await (await listBox(page)).fill('Ada');
  await page.reload();
  await button(page, 'Cancel').click();
  await page.reload();
  await button(page, 'Rolled 5').waitFor();
  assert.deepEqual((await points())[0], ['Late', 'Ada', 'Ben']);
});

it('leaves no edited list behind once the names are removed, or with resume off', async (t) => {
  const site = await serve('dist');
  const page = await open(t, site.url('class.html'));
  await startClass(page, 'Ann, Ben');
  await button(page, 'Change class').press('Enter');
  await (await listBox(page)).fill('Ann\nBen\nCy');
  const other = await page.context().newPage();
  await other.goto(page.url());
  await page.goto(site.url('class.html?resume=off'));
  await (await listBox(page)).fill('Di, Ed');
  for (const name of ['Change class', 'Remove all names from this device', 'Yes'])
    await button(other, name).press('Enter');
  await page.goto(other.url());
  assert.equal(await page.locator('textarea').inputValue(), '');
  assert.equal(await page.evaluate(() => sessionStorage.length), 0);
});

it("shows the form's choices whole in a blog's column", async (t) => {
  const page = await open(t, url, { viewport: { width: 680, height: 600 } });
  await toWhoIsHere(page, 'Ada');
  await useRealDice(page);
  const select = page.getByLabel('Game', { exact: true });
  const { width } = await select.boundingBox();
  await select.evaluate(({ style }) =>
    Object.assign(style, { width: 'max-content', maxWidth: 'none' }),
  );
  assert.ok(width >= (await select.boundingBox()).width);
});
