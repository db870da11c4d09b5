// Pupils' real screens, filmed askew and out of focus, and played to the summary as its camera.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, it } from 'node:test';
import { launchChromium } from '../../../scripts/chromium.js';
import { choose } from '../../support/bot-page.js';
import { button, html, open, sees } from '../../support/browser.js';
import { PHONE, choose as pick, click, press } from '../../support/gestures.js';
import { serve } from '../../support/server.js';
import { rewritten } from '../../support/words.js';

const server = await serve('dist');
const folder = mkdtempSync(join(tmpdir(), 'pig-camera-'));
after(() => rmSync(folder, { recursive: true }));

const SENTENCES = [
  'I thought a 1 had to come after seven safe rolls, but the piles stayed level however long we kept on rolling, so the die cannot remember anything.',
  'With a small total the gain is bigger than what you risk; somewhere near twenty both bars were equal, and beyond that each extra throw was a bad bargain.',
  'Most of my turns ended with nothing at all, which surprised Zoë and me, yet the few lucky ones banked enough to make an average of about eight points.',
  'Twenty games told us very little because the lead kept changing hands. Only after several thousand did one strategy clearly pull ahead of its opponent.',
  'When you are far behind it is worth gambling, since playing safe just means losing slowly; the perfect player watches the scoreboard, not merely the pile.',
];

/** Hands in on a phone, and gives a JPEG of each QR code as a camera would see it. */
async function filmed(t, name, sentences = []) {
  const entries = Object.fromEntries(
    sentences.map((conclusion, at) => [
      ['dice', 'risk', 'turn', 'duel', 'policy'][at],
      { conclusion },
    ]),
  );
  const page = await open(t, server.url('lab.html?answers=predict&resume=on'), {
    ...PHONE,
    deviceScaleFactor: 2,
  });
  await page.getByLabel('Your name').fill(name);
  await click(button(page, 'Start'));
  await page.evaluate((entries) => {
    const key = Object.keys(localStorage).find((one) => one.includes(':~game:'));
    const saved = JSON.parse(localStorage[key]);
    localStorage[key] = JSON.stringify({ ...saved, session: { ...saved.session, entries } });
  }, entries);
  await page.reload();
  await click(page.getByRole('tab', { name: 'Report' }));
  await click(button(page, 'Hand in'));
  await sees(page, 'Checks not answered yet: 5');
  const [, count = 1] = /Part \d+ of (\d+)/.exec(await page.locator('.code').innerText()) ?? [];
  const room = await open(t, 'about:blank', { viewport: { width: 1280, height: 720 } });
  const frames = [];
  for (let part = 0; part < count; part++) {
    if (count > 1) await press(button(page, 'Next part'));
    const png = await page.getByRole('img', { name: 'Your code', exact: true }).screenshot();
    await room.setContent(
      html(`<body style="background: #776"><img src="data:image/png;base64,${png.toString('base64')}"
      style="width: 380px; margin: 150px 400px; transform: perspective(1500px) rotateY(12deg) rotate(7deg); filter: blur(0.8px) contrast(0.7)">`),
    );
    frames.push(await room.screenshot({ type: 'jpeg', quality: 60 }));
  }
  return frames;
}

it('reads one pupil after another, even with five long sentences, and lets the camera go', async (t) => {
  const [amy, ben] = [await filmed(t, 'Amy'), await filmed(t, 'Ben', SENTENCES)];
  assert.ok(ben.length > 1);
  const video = join(folder, 'class.mjpeg');
  writeFileSync(video, Buffer.concat([...amy, ...ben].flatMap((frame) => Array(24).fill(frame))));
  const browser = await launchChromium(
    '--use-fake-device-for-media-stream',
    '--use-fake-ui-for-media-stream',
    `--use-file-for-fake-video-capture=${video}`,
  );
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(server.url('summary.html'));
  const requests = server.requests.length;
  assert.equal(await page.locator('video').count(), 0);
  await click(button(page, 'Scan codes'));
  for (const text of ['✓ Amy', '✓ Ben', SENTENCES[4]]) await sees(page, text);
  const track = await page
    .locator('video')
    .evaluateHandle(({ srcObject }) => srcObject.getTracks()[0]);
  await press(button(page, 'Stop the camera'));
  assert.deepEqual(
    [await track.evaluate(({ readyState }) => readyState), server.requests.length],
    ['ended', requests],
  );

  const other = await open(t, server.url('summary.html'));
  await click(button(other, 'Scan codes'));
  await sees(other, /camera (was not allowed|could be started)/);
  await choose(
    other,
    Object.fromEntries([...amy, ...ben].map((frame, at) => [`IMG_${at}.JPG`, frame])),
  );
  await sees(other, 'New reports: 2.');
});

const [CODE] = readFileSync('test/fixtures/hand-in-v1.txt', 'utf8').trim().split('\n');
const classOf = (id, names) => ({
  id,
  name: id,
  choices: {},
  pupils: names.map((entry, at) => ({ id: `${id}${at}`, entry })),
});
const REGISTER = JSON.stringify({
  version: 1,
  classes: {
    '7B': classOf('7B', ['Ella Smith', 'Bella Jones', 'Sam Lee']),
    '8C': classOf('8C', ['Omar Aziz']),
  },
});

async function addFrom(page, ...names) {
  await page
    .getByRole('textbox')
    .fill(names.map((name) => rewritten(CODE, { id: name, name })).join('\n'));
  await click(button(page, 'Add'));
}

it('says who has not handed in, asks about a name that is only alike, and keeps classes and terms apart', async (t) => {
  const page = await open(t, server.url('summary.html'), {
    before: (page) =>
      page.addInitScript((text) => (localStorage['pig-class:~register'] = text), REGISTER),
  });
  await addFrom(page, 'Ella', 'sam lee');
  await pick(page.getByLabel('Class', { exact: true }), '7B');
  await press(button(page, 'Move them here'));
  await sees(page, 'Not handed in: Ella Smith, Bella Jones.');
  await press(button(page, 'Ella Smith'));
  await page.reload();
  await sees(page, 'Not handed in: Bella Jones.');

  await pick(page.getByLabel('Class', { exact: true }), '8C');
  await sees(page, 'Handed in: 0 of 1.');
  await pick(page.getByLabel('Class', { exact: true }), '7B');
  await page.clock.setSystemTime(Date.now() + 100 * 86_400_000);
  await addFrom(page, 'Bella Jones');
  await sees(page, 'Not handed in: Ella Smith, Sam Lee.');
  assert.equal(await page.getByLabel('Lesson', { exact: true }).locator('option').count(), 2);
});

it("names unsigned reports by their LMS's folders, and says that they match", async (t) => {
  const page = await open(t, server.url('summary.html'));
  await choose(page, { 'all.zip': readFileSync('test/samples/assign-reports.zip') });
  for (const text of ['New reports: 2.', 'The very same report is in each']) await sees(page, text);
  await page.reload();
  for (const name of ['Ada Okafor', 'Ben ONeil'])
    await page.getByRole('rowheader', { name }).waitFor();
});

it('hides a pupil called May, and not the word may', async (t) => {
  const page = await open(t, server.url('summary.html'));
  await page
    .getByRole('textbox')
    .fill(
      rewritten(CODE, { name: 'May', activities: { risk: { sentence: 'May says it may bust' } } }),
    );
  await click(button(page, 'Add'));
  await click(page.getByLabel('Hide names'));
  await sees(page, '… says it may bust');
});
