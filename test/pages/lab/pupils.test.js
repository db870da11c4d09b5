// The next pupil at the same computer.
import assert from 'node:assert/strict';

import { it } from 'node:test';
import decodeQR from 'qr/decode.js';
import { button, eventually, open, sees } from '../../support/browser.js';
import { LAPTOP, PHONE, click, press, scrollTo, secondTab, type } from '../../support/gestures.js';
import { startAs, takeActivity } from '../../support/pupil.js';
import { serve } from '../../support/server.js';

const site = await serve('demo/dist');
const LINK = site.url('lab.html?answers=predict&resume=on');
const predictionOn = (page) =>
  page.locator('pig-lab').evaluate((lab) => lab.report.activities[0].prediction);

async function predict(page, choice) {
  await click(page.getByRole('radio', { name: choice }));
  await click(button(page, 'Save my prediction'));
}

it("starts the next pupil clean, and keeps the last one's work", async (t) => {
  const amy = await open(t, LINK, LAPTOP);
  await startAs(amy, 'Amy');
  await predict(amy, 'More likely');
  const ben = await secondTab(amy);
  await amy.close();
  await sees(ben, 'Who are you?');
  await ben.reload();
  await startAs(ben, 'Ben');
  assert.equal(await predictionOn(ben), null);
  await predict(ben, 'Less likely');
  await ben.reload();
  assert.match(await predictionOn(ben), /Less likely/);
  await press(button(ben, 'Start as a new pupil'));
  await press(button(ben, 'Amy'));
  assert.match(await predictionOn(ben), /More likely/);

  // A link that is followed in the same tab is a new visit too.
  await ben.goto(`${LINK}&lang=en`);
  await type(ben.getByLabel('Your name'), 'amy\n');
  await press(button(ben, 'I am another amy'));
  assert.equal(await predictionOn(ben), null);
  for (const name of ['Start as a new pupil', "Teacher: remove everyone's work", 'Yes'])
    await press(button(ben, name));
  assert.doesNotMatch(
    await ben.evaluate(() => JSON.stringify([localStorage, sessionStorage])),
    /amy|ben/i,
  );
});

it('takes a tap on the line, and keeps the piles through a reload and the next pupil', async (t) => {
  const page = await open(t, LINK, PHONE);
  await startAs(page, 'Amy');
  const { x, y, height } = await page.locator('.rail').boundingBox();
  await page.touchscreen.tap(x + 20, y + height / 2);
  await click(button(page, 'Save my prediction'));
  await click(page.locator('.runs button').nth(2));
  await sees(page, '1,000');
  await page.locator('.running').waitFor({ state: 'detached' });
  const seen = () => page.locator('.bench > .stage, [part=status]').allInnerTexts();
  const before = await seen();
  await page.reload();
  await sees(page.locator('[part=status]'), '1,000');
  assert.deepEqual(await seen(), before);

  await page.goto(`${LINK}&lang=en`);
  await startAs(page, 'Ben');
  for (const name of ['Start as a new pupil', 'Amy']) await click(button(page, name));
  await eventually(async () => assert.deepEqual(await seen(), before));
});

for (const [activity, setting] of [
  ['Turn', 'Points'],
  ['Duel', 'Points'],
  ['Perfect play', 'Your score'],
])
  it(`keeps the settings and the results of ${activity} through a reload`, async (t) => {
    const page = await open(t, LINK, LAPTOP);
    await startAs(page, 'Amy');
    await click(page.getByRole('tab', { name: activity }));
    await takeActivity(page, 'I see.');
    await click(page.getByRole('tab', { name: activity }));
    await click(button(page, 'Experiment more'));
    await type(page.getByRole('spinbutton', { name: setting }).first(), '12\n');
    const seen = async () => {
      await page.locator('.running').waitFor({ state: 'detached' });
      return page.locator('.bench > .stage, [part=status]').allInnerTexts();
    };
    const fresh = await seen();
    for (const run of [0, 1, 0]) await page.locator('.runs button').nth(run).click();
    const before = await seen();
    assert.notDeepEqual(before, fresh);
    await page.reload();
    await click(button(page, 'Experiment more'));
    await eventually(async () => assert.deepEqual(await seen(), before));
  });

it("shows a whole activity on the site at 1366 by 768, and the pupils' link as a code", async (t) => {
  const page = await open(t, site.url('classroom.html'), LAPTOP);
  const isInView = async (name) => {
    const { y, height } = await page.locator('.bench').boundingBox();
    assert.ok(y + height <= 768, `${name} ends at ${y + height}`);
  };
  for (const isLesson of [false, true]) {
    if (isLesson) {
      await click(page.getByLabel('Predict first'));
      await startAs(page, 'Amy');
    }
    for (const name of ['Dice', 'Risk', 'Turn', 'Duel', 'Perfect play']) {
      await page.getByRole('tab', { name }).click();
      await isInView(name);
    }
  }
  await click(button(page, 'The link for pupils'));
  const code = page.getByRole('img', { name: 'The link for pupils' });
  await scrollTo(code);
  const { data, width, height } = await page.evaluate(
    async (png) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(png)]));
      const context = new OffscreenCanvas(300, 300).getContext('2d');
      context.drawImage(picture, 0, 0, 300, 300);
      return { data: [...context.getImageData(0, 0, 300, 300).data], width: 300, height: 300 };
    },
    [...(await code.screenshot())],
  );
  assert.equal(
    decodeQR({ data: Uint8Array.from(data), width, height }),
    await page.getByRole('dialog').getByRole('link').innerText(),
  );
});
