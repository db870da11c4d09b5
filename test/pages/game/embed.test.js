import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { button, html, open, part, sees, styleOf, winByClicking } from '../../support/browser.js';
import { placeMark } from '../../support/pupil.js';
import { serve } from '../../support/server.js';

const [server, blog] = [await serve('dist'), await serve('dist')];
const embed = (test, query) => open(test, server.url(`embed.html?${query}`));
const attributesOf = (page, tag = 'pig-dice') =>
  page
    .locator(tag)
    .evaluate((element) =>
      Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value])),
    );

/** Frames a page from another origin, and logs its messages. */
async function framed(test, name, attributes = '') {
  const log = '<script>messages = []; onmessage = ({ data }) => messages.push(data)</script>';
  const page = await open(
    test,
    blog.add(
      html(
        `${log}<iframe ${attributes} width="700" height="900" src="${server.url(name)}"></iframe><textarea></textarea>`,
      ),
    ),
  );
  return { page, frame: page.frames()[1] };
}

describe('embed.html', () => {
  it('passes on the listed parameters and no others', async (t) => {
    const page = await embed(
      t,
      'Target=50&amp;coach=review&utm_source=x&style=color:red&onclick=alert(1)&hidden&id=a',
    );
    assert.deepEqual(await attributesOf(page), {
      lang: '',
      target: '50',
      coach: 'review',
      'storage-key': 'pig-dice:pig-dice',
    });
  });

  it('plays from disk, in a language', async (t) => {
    const page = await open(t, `${pathToFileURL('dist/embed.html')}?target=10&lang=es`);
    await winByClicking(page);
    await sees(page, '¡Has ganado con 12 puntos!');
    assert.equal(await page.locator('html').getAttribute('lang'), 'es');
  });

  for (const [key, stored] of [
    ['token', ['pig-dice:token']],
    ['~menu', ['pig-dice:%7Emenu']],
    ['a:~menu', ['pig-dice:a:%7Emenu']],
    ['', []],
    ['%20', []],
  ]) {
    it(`stores the key "${key}" as [${stored}]`, async (t) => {
      const page = await embed(t, `target=2&storage-key=${key}`);
      await winByClicking(page);
      assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), stored);
    });
  }

  for (const colour of ['%23008000', '#008000', '008000', 'GREEN', 'rgb(0+128+0)']) {
    it(`takes accent=${colour}`, async (t) => {
      const page = await embed(t, `accent=${colour}&target=7`);
      assert.equal(await styleOf(part(page, 'roll'), 'backgroundColor'), 'rgb(0, 128, 0)');
      await sees(page, 'First to 7');
    });
  }

  for (const value of ['url(x.png)', 'var(--x,url(x.png))', 'red;display:none', 'inherit']) {
    it(`refuses background=${value}, and says so`, async (t) => {
      const page = await embed(t, `background=${encodeURIComponent(value)}`);
      await sees(page, `background="${value}" cannot be used`);
      assert.equal(await page.locator('html').getAttribute('style'), null);
    });
  }

  it('fits a class of 30 and its buttons on a projector', async (t) => {
    const page = await embed(t, 'players=30');
    const { y, height } = await part(page, 'roll').boundingBox();
    assert.ok(y + height <= 720);
    assert.ok(
      await page
        .getByRole('list')
        .first()
        .evaluate((seats) => seats.scrollHeight <= seats.clientHeight),
    );
  });

  it('takes a colour scheme', async (t) => {
    const page = await embed(t, 'color-scheme=Dark');
    assert.equal(await styleOf(part(page, 'roll'), 'backgroundColor'), 'rgb(255, 148, 184)');
  });

  it('sends each event to a parent of another origin, also from a sandbox', async (t) => {
    const { page, frame } = await framed(t, 'embed.html?target=2', 'sandbox="allow-scripts"');
    await winByClicking(frame);
    await page.waitForFunction(() => window.messages.some(({ type }) => type === 'state-change'));
    const events = await page.evaluate(() =>
      window.messages.filter(({ source, type }) => source === 'pig-dice' && type !== 'resize'),
    );
    assert.deepEqual(
      events.map(({ type }) => type),
      ['game-start', 'dice-roll', 'turn-end', 'record-change', 'game-end', 'state-change'],
    );
    assert.equal(events[4].detail.wins, 1);
  });

  it("is fitted by the manual's iframe and script", async (t) => {
    const manual = readFileSync('docs/embedding.md', 'utf8');
    const [frame, script] = [/<iframe[^]*?<\/iframe>/, /(?<=```js\n)[^`]*/].map(
      (code) => code.exec(manual)[0],
    );
    const page = await open(t, server.add(html(`${frame}<script>${script}</script>`)));
    await sees(page.frames()[1], 'Your chance of winning');
    await page
      .frames()[1]
      .locator('pig-dice')
      .evaluate((game) => (game.coach = 'off'));
    await page.waitForFunction(() => window[0].innerHeight === 466);
  });

  it('fills its frame, and reports the height that it would like in three forms', async (t) => {
    const { page, frame } = await framed(t, 'embed.html');
    const game = frame.locator('pig-dice');
    const heights = [];
    for (const players of ['2', '4', '2']) {
      await game.evaluate((game, players) => (game.players = players), players);
      const height = await game.evaluate(async (game) => {
        const copy = document.body.appendChild(game.cloneNode());
        await copy.updateComplete;
        const { offsetHeight } = copy;
        copy.remove();
        return offsetHeight;
      });
      await page.waitForFunction(
        (height) => window.messages.at(-1)?.scrollHeight === height,
        height,
      );
      assert.deepEqual(await page.evaluate(() => window.messages.slice(-3)), [
        { source: 'pig-dice', type: 'resize', detail: { height } },
        `{"subject":"lti.frameResize","height":${height}}`,
        { context: 'h5p', action: 'resize', scrollHeight: height },
      ]);
      heights.push(height);
      assert.equal((await game.boundingBox()).height, 900);
    }
    assert.ok(heights[1] > heights[0] && heights[2] === heights[0]);
  });
});

describe('lab.html', () => {
  it("takes the lab's parameters, from disk", async (t) => {
    const page = await open(t, `${pathToFileURL('dist/lab.html')}?activity=turn&players=3&seed=a`);
    await sees(page, '62.5%');
    assert.deepEqual(await attributesOf(page, 'pig-lab'), { activity: 'turn', seed: 'a' });
  });

  for (const activity of ['dice', 'risk', 'turn', 'duel', 'policy']) {
    it(`shows the buttons and the chart of ${activity} together on a projector`, async (t) => {
      const page = await open(t, server.url(`lab.html?activity=${activity}`));
      for (const selector of ['button.primary', '[part=picture]']) {
        const { y, height } = await page.locator(selector).last().boundingBox();
        assert.ok(y + height <= 720, selector);
      }
    });
  }

  it('posts its report to the parent, and prints it alone', async (t) => {
    const { page, frame } = await framed(t, 'lab.html?answers=predict&activity=risk');
    await placeMark(frame, 7);
    await button(frame, 'Save my prediction').click();
    await page.waitForFunction(() =>
      window.messages.some(({ detail }) => detail?.activities?.[0].prediction === '7'),
    );
    await frame.getByRole('tab', { name: 'Report' }).click();
    await button(frame, 'Print').click();
    assert.match(
      await frame.childFrames()[0].locator('body').textContent(),
      /^\s*Pig lab\s*Checks right: 0 of 1/,
    );
  });

  it('downloads a chart as CSV', async (t) => {
    const page = await open(t, server.url('lab.html?activity=turn'));
    await sees(page, '62.5%');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Download CSV: Points banked in one turn').click(),
    ]);
    assert.equal(download.suggestedFilename(), 'pig-points-banked-in-one-turn.csv');
    assert.match(
      readFileSync(await download.path(), 'utf8'),
      /^Points banked,Experiment,Exact,Turns\n0,,0\.62454\d+,0\n20,/,
    );
  });

  it('copies a chart from a sandboxed frame', async (t) => {
    const { page, frame } = await framed(t, 'lab.html?activity=risk', 'sandbox="allow-scripts"');
    await button(frame, 'Copy: What one more roll gains and loses').click();
    await sees(frame, 'Copied.');
    await page.locator('textarea').press('ControlOrMeta+v');
    assert.match(
      await page.locator('textarea').inputValue(),
      /^Turn total\tAverage gain\tAverage loss\n0\t3\.3333333333\t0\n/,
    );
  });
});
