import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { duel, holdAt } from '../../dist/pig-engine.js';
import { BROKEN, confined, holdingAt } from '../support/bots.js';
import { button, load, open, sees } from '../support/browser.js';
import { serve } from '../support/server.js';

const url = pathToFileURL('dist/bots.html').href;
const editor = (page) => page.getByRole('textbox', { name: 'Bot', exact: true });

async function result(page, name) {
  await button(page, name).click();
  await page.getByRole('status').filter({ hasNotText: 'Working' }).waitFor({ timeout: 60_000 });
  return (await page.getByRole('status').innerText()).replace(/\s+/g, ' ');
}

async function score(page, code) {
  await editor(page).fill(code);
  return result(page, 'Score');
}

describe('a student', () => {
  it('scores a bot exactly, sees its worst mistakes, plays it, and keeps the code', async (t) => {
    const page = await open(t, url);
    assert.equal(page.frames().length, 1);
    assert.match(await result(page, 'Score'), /Keep pace.*Optimal play/);
    assert.match(await score(page, holdingAt(20)), /Hold at 20 53\.47% 46\.53% 50\.00%/);
    const costs = (
      await page.getByLabel('Mistakes', { exact: true }).locator('td:last-child').allInnerTexts()
    ).map(parseFloat);
    assert.ok(costs.length > 1);
    assert.deepEqual(
      costs,
      costs.toSorted((a, b) => b - a),
    );

    await load(page, 1);
    await button(page, 'Roll').click();
    await load(page, 6);
    await sees(page, 'Your bot banked 24');
    await page.reload();
    assert.match(await editor(page).innerText(), /turnTotal < 20/);
  });

  it('changes the rules, and may count rolls', async (t) => {
    const page = await open(t, url);
    await page.getByText('Rules:').click();
    await page.getByLabel('Game').selectOption('two-dice');
    await page.getByLabel('Target').fill('201');
    assert.match(await result(page, 'Score'), /1 to 200/);
    await page.getByLabel('Target').fill(' 40');
    const bot = ({ rolls }) => (rolls < 2 ? 'roll' : 'hold');
    const { first } = await duel(bot, holdAt(19), { variant: 'two-dice', target: 40 });
    assert.ok(
      (await score(page, `export const bot = ${bot}`)).includes(
        `Hold at 19 ${(100 * first).toFixed(2)}%`,
      ),
    );
  });

  it('is told what is wrong, and the page lives on', async (t) => {
    const page = await open(t, url);
    for (const [code, complaint] of BROKEN) assert.match(await score(page, code), complaint);
    assert.match(
      await score(page, 'postMessage({ kind: "decided" }); const bot = 1'),
      /message of its own/,
    );
    assert.match(await score(page, holdingAt(20)), /50\.00%/);
    assert.equal(page.frames().length, 1);
  });

  it('may log every position, and export the bot', async (t) => {
    const code = `${holdingAt(20).replace('return', 'console.log(turnTotal); return')}\nexport default bot;`;
    assert.match(await score(await open(t, url), code), /53\.47%/);
  });

  it('can leave the editor by keyboard', async (t) => {
    const page = await open(t, url);
    await editor(page).press('Tab');
    assert.ok(await button(page, 'Score').evaluate((node) => node.matches(':focus')));
  });
});

describe('the sandbox', () => {
  it('lets a bot reach nothing', async (t) => {
    const server = await serve('dist');
    const page = await open(t, url, { mayComplain: /Content Security Policy/ });
    assert.match(await score(page, confined(server.url('pig-dice.js'))), /53\.47%/);
    assert.deepEqual(server.requests, []);
  });

  it('says so where no worker can start', async (t) => {
    const headers = { 'content-security-policy': "worker-src 'none'" };
    const address = (await serve('dist')).add(readFileSync('dist/bots.html'), { headers });
    const page = await open(t, address, { mayComplain: /Content Security Policy/ });
    assert.match(await result(page, 'Score'), /no bot was run/);
  });
});

describe('a teacher', () => {
  it('ranks thirty files, with the broken ones named and left out', async (t) => {
    const page = await open(t, url);
    await page.getByRole('tab', { name: 'League' }).click();
    const codes = [
      ...Array.from({ length: 27 }, (_, n) => holdingAt(5 + n)),
      ...[0, 2, 3].map((at) => BROKEN[at][0]),
    ];
    const files = codes.map((code, n) => ({
      name: `=pupil ${n}.js`,
      mimeType: 'text/javascript',
      buffer: Buffer.from(code),
    }));
    await page.locator('[type=file]').setInputFiles(files);
    await sees(page, '30 added');
    assert.match(
      await result(page, 'Run league'),
      /^27 ranked, and 3 left out\. =pupil 27: Line 2.*=pupil 29: It gave no answer/,
    );

    const [file] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Download CSV').click(),
    ]);
    const [heading, winner] = readFileSync(await file.path(), 'utf8')
      .split('\n')
      .map((row) => row.split(','));
    assert.deepEqual(winner.slice(0, 2), ['1', "'=pupil 20"]);
    const { first, second } = await duel(holdAt(25), holdAt(20));
    assert.ok(Math.abs(winner[heading.indexOf('Against =pupil 15')] - (first + second) / 2) < 1e-8);
  });

  it('pastes several, and is told when they run together', async (t) => {
    const page = await open(t, url);
    await page.getByRole('tab', { name: 'League' }).click();
    await page.locator('textarea').fill(`${holdingAt(5)}\n${holdingAt(20)}`);
    assert.match(await result(page, 'Add'), /more than one bot/);
    await page
      .locator('textarea')
      .fill(`// bot: Ada\n${holdingAt(5)}\n\n//BOT:Ada\n${holdingAt(20)}`);
    await button(page, 'Add').click();
    await result(page, 'Run league');
    assert.deepEqual(await page.getByLabel('Ranking').locator('tbody th').allInnerTexts(), [
      'Ada (2)',
      'Ada (1)',
    ]);
  });
});

it('CodeMirror is in no other bundle', () => {
  for (const name of ['pig-dice.js', 'pig-class.js', 'pig-lab.js', 'embed.html', 'lab.html']) {
    assert.doesNotMatch(readFileSync(`dist/${name}`, 'utf8'), /cm-editor/);
  }
});
