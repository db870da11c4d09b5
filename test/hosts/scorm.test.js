import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { describe, it } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import { button, html, load, open, part, sees, winByClicking } from '../support/browser.js';
import { launch } from '../support/lms.js';
import { serve } from '../support/server.js';

const server = await serve('dist');
const files = unzipSync(readFileSync('dist/pig-dice-scorm.zip'));
const defaultPage = strFromU8(files['index.html']);
const pageWith = (query) =>
  defaultPage.replace('content=""', `content="target=6&computer-delay=0&${query}"`);
const writes = (calls) => calls.filter(([name]) => name === 'SetValue' || name === 'Commit');
const leave = (sco) => sco.goto('about:blank');

const countsIn = (text) =>
  ['finished', 'won', 'wins', 'best'].map((name) => JSON.parse(text)[name]);

async function playAgain(sco) {
  await part(sco, 'new-game').click();
  await winByClicking(sco);
}

describe('the SCORM package', () => {
  it('has its manifest at the root, with one SCO and no mastery score', () => {
    assert.deepEqual(Object.keys(files), ['imsmanifest.xml', 'index.html']);
    assert.match(strFromU8(files['imsmanifest.xml']), /adlcp:scormtype="sco" href="index.html"/);
    assert.doesNotMatch(strFromU8(files['imsmanifest.xml']), /mastery/);
  });

  it('on a first visit is incomplete at once, and completed after one game', async (t) => {
    const { sco, data, calls } = await launch(t, server, defaultPage);
    await sees(sco, 'Goal: finish 1 game. Done: 0 of 1.');
    assert.equal((await data()).core.lesson_status, 'incomplete');
    await winByClicking(sco);
    await sees(sco, 'Done: 1 of 1. Goal reached!');
    const { core } = await data();
    assert.deepEqual(
      [core.lesson_status, core.score.raw, core.exit],
      ['completed', '100', 'suspend'],
    );
    assert.equal((await calls()).at(-1)[0], 'Commit');
    assert.equal(await sco.evaluate(() => localStorage.length), 0);
  });

  it('commits when hidden, finishes once, and writes nothing after', async (t) => {
    const { sco, calls } = await launch(t, server, pageWith(''));
    const before = writes(await calls()).length;
    await sco.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'));
    });
    assert.ok(writes(await calls()).length > before);
    await sco.evaluate(() => dispatchEvent(new Event('pagehide')));
    await winByClicking(sco);
    await leave(sco);
    const log = await calls();
    assert.equal(
      log.findIndex(([name]) => name === 'Finish'),
      log.length - 1,
    );
    assert.match(
      log.findLast(([, name]) => name === 'cmi.core.session_time')[2],
      /^0000:0\d:\d\d\.\d\d$/,
    );
    assert.ok(log.every(([, , value = '']) => typeof value === 'string' && value.length <= 4096));
  });

  it('counts only wins towards a goal of winning, and resumes', async (t) => {
    const page = pageWith('goal=win&games=3');
    const first = await launch(t, server, page);
    await winByClicking(first.sco);
    await part(first.sco, 'new-game').click();
    await load(first.sco, 1, 6);
    await first.sco.locator('pig-dice').evaluate((game) => game.roll());
    await sees(first.sco, 'Computer won');
    await leave(first.sco);
    const { core, suspend_data } = await first.data();
    assert.deepEqual([core.lesson_status, core.score.raw], ['incomplete', '33']);
    assert.deepEqual(countsIn(suspend_data), [2, 1, 1, 1]);

    const { sco, data } = await launch(t, server, page, {
      suspend_data,
      core: { lesson_status: 'incomplete', score: { raw: '33' } },
    });
    await sees(sco, 'Goal: win 3 games. Done: 1 of 3.');
    await sees(sco, 'Wins 1');
    await button(sco, 'Reset wins').click();
    await button(sco, 'Yes').click();
    assert.deepEqual(countsIn((await data()).suspend_data), [2, 1, 0, 1]);
    await playAgain(sco);
    await playAgain(sco);
    assert.equal((await data()).core.lesson_status, 'completed');
  });

  it('opens the suspend data that c287492 wrote', async (t) => {
    const suspend_data = readFileSync('test/fixtures/scorm-v1.json', 'utf8');
    const { sco, stored } = await launch(t, server, pageWith('goal=win&games=3'), { suspend_data });
    await sees(sco, 'Done: 2 of 3.');
    await sees(sco, 'Wins 2');
    assert.deepEqual(countsIn((await stored()).suspend_data), countsIn(suspend_data));
  });

  it('never lowers a status or a score', async (t) => {
    const { sco, data } = await launch(t, server, pageWith('games=4'), {
      core: { lesson_status: 'passed', score: { raw: '80' } },
    });
    await winByClicking(sco);
    const { core } = await data();
    assert.deepEqual([core.lesson_status, core.score.raw], ['passed', '80']);
  });

  for (const call of ['SetValue', 'Commit']) {
    it(`says so when ${call} fails, and makes up for it after the next game`, async (t) => {
      const { host, sco, data } = await launch(t, server, pageWith('games=2'));
      await host.evaluate((call) => window.failing.push(call), call);
      await winByClicking(sco);
      await sees(sco, 'not saved');
      await host.evaluate(() => window.failing.pop());
      await playAgain(sco);
      assert.equal((await data()).core.score.raw, '100');
      assert.doesNotMatch(await sco.getByRole('status').innerText(), /not saved/);
    });
  }

  for (const [situation, cmi, setUp] of [
    ['in review mode', { core: { lesson_mode: 'review' } }],
    ['in browse mode', { core: { lesson_mode: 'browse' } }],
    ['without credit', { core: { credit: 'no-credit' } }],
    ["over a later version's data", { suspend_data: '{"version":3}' }],
    ['when LMSInitialize fails', {}, 'failing.push("Initialize")'],
    ['when reading throws', {}, 'API.LMSGetValue = () => { throw Error() }'],
  ]) {
    it(`plays, records nothing and says so ${situation}`, async (t) => {
      const { sco, calls } = await launch(t, server, pageWith(''), cmi, setUp);
      await winByClicking(sco);
      await sees(sco, 'Nothing is recorded');
      await leave(sco);
      const isPreview = /browse|credit/.test(situation);
      assert.deepEqual(
        writes(await calls()),
        isPreview ? [['SetValue', 'cmi.core.lesson_status', 'browsed']] : [],
      );
    });
  }

  it('plays with no LMS, below a frame of another origin', async (t) => {
    const other = await serve('dist');
    const page = await open(
      t,
      other.add(html(`<iframe height="700" src="${server.add(pageWith(''))}"></iframe>`)),
    );
    assert.equal(await winByClicking(page.frames()[1]), 6);
    await sees(page.frames()[1], 'Nothing is recorded');
  });

  it('finds the LMS from a new window, and ignores a goal in the address', async (t) => {
    const { host, data } = await launch(t, server, html(''));
    const url = `${server.add(pageWith('games=2'))}?games=1`;
    const [popup] = await Promise.all([
      host.waitForEvent('popup'),
      host.frames()[1].evaluate((url) => void window.open(url), url),
    ]);
    await load(popup, 6);
    await part(popup, 'roll').click();
    assert.equal((await data()).core.score.raw, '50');
  });

  for (const file of readdirSync('dist/locales').filter((name) => name.endsWith('.js'))) {
    it(`states the goal in the language of ${file}`, async (t) => {
      const page = await open(t, server.add(pageWith(`lang=${file.replace('.js', '')}`)));
      assert.doesNotMatch(await page.getByRole('status').innerText(), /^$|Goal|undefined|#/);
    });
  }
});
