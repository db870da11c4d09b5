import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { button, open, part, sees, styleOf } from '../support/browser.js';

const url = pathToFileURL('dist/class.html').href;
const NAMES = ['Alexandria Okafor-Williams', 'María Fernanda García', 'Priya Ramachandran'];

for (const [count, width, height, smallest] of [
  [35, 1920, 1080, 22],
  [100, 1920, 1080, 14],
  [30, 1024, 768, 14],
]) {
  it(`shows ${count} full names at ${width}×${height}, with no scrolling`, async (t) => {
    const page = await open(t, `${url}?seed=a&safe-rolls=1`, { viewport: { width, height } });
    await page
      .getByRole('textbox')
      .fill(Array.from({ length: count }, (_, n) => NAMES[n % 3]).join('\n'));
    await button(page, 'Start').click();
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
  await page.getByRole('textbox').fill('Zoë, =Ben');
  await button(page, 'Start').click();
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
    /^\ufeffPlace,.*\n1,Zoë,5,5,5,[\d.]+\n2,'=Ben,0,0,,$/,
  );
});
