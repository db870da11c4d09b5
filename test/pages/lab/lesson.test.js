// The lesson as a pupil meets it, with real gestures.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { button, html, open, part, sees } from '../../support/browser.js';
import {
  LAPTOP,
  PHONE,
  SMALL_PHONE,
  choose,
  click,
  paste,
  press,
  tap,
  type,
} from '../../support/gestures.js';
import { serve } from '../../support/server.js';

const site = await serve('demo/dist');
const FRAME = { viewport: { width: 660, height: 371 } };
const reportIn = (page) => page.locator('pig-lab').evaluate((lab) => lab.report);

async function assertInView(page, ...selectors) {
  const { width, height } = page.viewportSize();
  for (const selector of selectors) {
    const box = await page.locator(selector).first().boundingBox();
    assert.ok(
      box.y >= 0 && box.y + box.height <= height && box.x + box.width <= width,
      `${selector} is at ${JSON.stringify(box)}`,
    );
  }
  assert.equal(await page.locator('button.primary:visible').count(), 1);
}

/** Places a mark by pressing the line or a choice, and saves it. */
async function predict(page, push = click) {
  await push(page.locator('.guess-line input').first());
  await push(button(page, 'Save my prediction'));
}

describe('the lesson', () => {
  for (const [name, screen, push] of [
    ['a phone', PHONE, tap],
    ['a small frame', FRAME, click],
  ]) {
    for (const level of ['standard', 'young']) {
      it(`has each step's picture and controls in view together on ${name}, at the ${level} level`, async (t) => {
        const page = await open(t, site.url(`lab.html?answers=predict&level=${level}`), screen);
        for (let left = level === 'young' ? 3 : 5; left; left--) {
          await button(page, 'Save my prediction').waitFor();
          await assertInView(page, '[part=picture]', '.guess-line', '.primary');
          await predict(page, push);
          await push(page.locator('.run').nth(1));
          await page.locator('.reveal.primary[aria-disabled=false]').waitFor();
          await assertInView(page, '[part=picture]', '.guess-line', '.runs', '.reveal');
          await push(button(page, 'Show the answer'));
          await page.locator('.rail .answer').waitFor();
          await assertInView(page, '.guess-line', '.choices', '.primary');
          await push(page.locator('.choices label').first());
          await push(button(page, 'Check my answer'));
          await page.locator('.verdict').waitFor();
          // A second press in the same place within this time is taken for a double click.
          await page.waitForTimeout(screen.hasTouch ? 450 : 0);
          await push(button(page, 'Next'));
          await page.waitForTimeout(screen.hasTouch ? 450 : 0);
        }
        await assertInView(page, '.name', '.hand-in');
      });
    }
  }

  it('throws a die into its pile at a tap on the picture', async (t) => {
    const page = await open(t, site.url('lab.html?level=young'), PHONE);
    await tap(part(page, 'picture'));
    await sees(page, 'Rolls: 1.');
    assert.equal(await page.locator('.stack .die').count(), 1);
  });

  it('breaks no German word at 320 px', async (t) => {
    const page = await open(
      t,
      site.url('lab.html?answers=predict&lang=de&activity=risk'),
      SMALL_PHONE,
    );
    await tap(page.getByRole('slider'));
    await tap(page.locator('.primary'));
    await page.locator('.reveal').waitFor();
    const wraps = await page.locator('.desk button').evaluateAll((buttons) =>
      buttons.flatMap((one) => {
        const text = (one.querySelector('span') ?? one).firstChild;
        return [...text.data.matchAll(/\S+/g)].flatMap(({ 0: word, index }) => {
          const range = new Range();
          range.setStart(text, index);
          range.setEnd(text, index + word.length);
          return range.getClientRects().length > 1 ? word : [];
        });
      }),
    );
    assert.deepEqual(wraps, []);
  });

  it('gives a class the same questions, and keeps the work and the place over a reload', async (t) => {
    const url = site.url('lab.html?answers=predict&activity=dice,duel');
    const pupils = [await open(t, url, LAPTOP), await open(t, url, LAPTOP)];
    for (const page of pupils) {
      await click(page.getByRole('tab', { name: 'Duel' }));
      await predict(page);
    }
    const [ada, ben] = await Promise.all(pupils.map(reportIn));
    assert.equal(ada.activities[1].question, ben.activities[1].question);
    await pupils[0].reload();
    await button(pupils[0], 'Show the answer').waitFor();
    assert.deepEqual(await reportIn(pupils[0]), ada);
    assert.equal(await pupils[0].evaluate(() => localStorage.length), 0);
  });

  it("hides the last pupil's work from the next, in a new tab and in the same one", async (t) => {
    const url = site.url('lab.html?answers=predict&activity=risk');
    const page = await open(t, url, LAPTOP);
    await predict(page);
    const next = await page.context().newPage();
    await next.goto(url);
    await button(next, 'Save my prediction').waitFor();
    await next.close();

    const arrive = async () => {
      for (const address of [site.url('puzzle.html'), url]) await page.goto(address);
      await sees(page, 'Is it yours?');
      assert.equal(await page.locator('.guess-line').count(), 0);
    };
    await arrive();
    await press(button(page, 'It is mine: carry on'));
    await button(page, 'Show the answer').waitFor();
    await arrive();
    await press(button(page, 'Start as a new pupil'));
    await press(button(page, 'Yes'));
    await button(page, 'Save my prediction').waitFor();
  });

  it('takes the choices about a pasted table by mouse and by keys', async (t) => {
    const page = await open(t, site.url('lab.html?activity=dice'), LAPTOP);
    await click(page.getByText('Use your own rolls'));
    await paste(page.locator('.own-rolls textarea'), '1\t5\n2\t4\n3\t6\n4\t5\n5\t4\n6\t6');
    await click(button(page, 'Count these rolls'));
    for (const name of ['Column 1', 'Column 2']) await click(page.getByLabel(name));
    await choose(page.getByRole('combobox'), 'Each column');
    assert.equal(await page.getByRole('combobox').inputValue(), 'column');
    await click(page.getByLabel('This is a tally'));
    await sees(page, 'That makes 30 rolls.');
  });

  it('gives pupils a link to the lab alone, with the choices and the language', async (t) => {
    const page = await open(t, site.url('classroom.html?lang=de'));
    await click(page.locator('[name=answers]'));
    await click(button(page, 'Der Link für die Klasse'));
    await click(page.getByRole('dialog').getByRole('link'));
    await page.waitForURL(/lab\.html/);
    const facts = await page
      .locator('pig-lab')
      .evaluate(({ answers, lang, resume }) => [answers, lang, resume]);
    assert.deepEqual(facts, ['predict', 'de', true]);
  });

  it("puts the site's choices in its address, and says why two dice are not for the young", async (t) => {
    const page = await open(t, site.url('classroom.html'), LAPTOP);
    for (const name of ['Two dice', 'Predict first', 'Ages 7 to 10'])
      await click(page.locator('form').getByText(name));
    await sees(page, 'one die or a coin');
    assert.equal(new URL(page.url()).search, '?answers=predict&level=young');
    await type(page.getByLabel('Your name'), 'Ada\n');
    await page.reload();
    await sees(page.locator('.signature'), 'Ada');
  });
});

describe('a figure in a post', () => {
  it('scrolls at a swipe from its slider, and moves at a tap', async (t) => {
    const post =
      '<script src="pig-figure.js"></script><pig-figure turn-total="5"></pig-figure><p style="height:200vh">';
    const page = await open(t, site.add(html(post)), PHONE);
    const { x, y, width, height } = await page.getByRole('slider').boundingBox();
    const at = { x: x + 0.9 * width, y: y + height / 2 };
    const screen = await page.context().newCDPSession(page);
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [at] });
    for (let up = 20; up <= 120; up += 20)
      await screen.send('Input.dispatchTouchEvent', {
        type: 'touchMove',
        touchPoints: [{ ...at, y: at.y - up }],
      });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await page.waitForFunction(() => scrollY > 0);
    const total = () => page.locator('pig-figure').getAttribute('turn-total');
    assert.deepEqual([await total(), await page.getByRole('slider').inputValue()], ['5', '5']);
    await page.waitForTimeout(600);
    await tap(page.getByRole('slider'));
    await page.locator('[turn-total="20"]').waitFor();
  });

  it('gives its first reading to a listener that comes after a slow script', async (t) => {
    const post = `<script src="pig-figure.js"></script><pig-figure></pig-figure><output></output>
      <script src="slow.js"></script>
      <script>addEventListener('figure-change', ({ detail }) => (document.querySelector('output').value = detail.loss.toFixed(3)))</script>`;
    const before = (page) =>
      page.route('**/slow.js', async (route) => {
        await page.waitForFunction(() => document.querySelector('pig-figure')?.reading);
        await route.fulfill({ body: '' });
      });
    await sees(await open(t, site.add(html(post)), { before }), '1.667');
  });

  it('brings its own background into a frame', async (t) => {
    for (const [scheme, isDark] of [
      ['light', false],
      ['light dark', true],
    ]) {
      const frame = `<iframe src="figure.html?color-scheme=${scheme}"></iframe>`;
      const page = await open(t, site.add(html(frame)), { colorScheme: 'dark' });
      const paper = await page
        .frameLocator('iframe')
        .locator('.card')
        .evaluate((card) => getComputedStyle(card).backgroundColor);
      assert.match(paper, isDark ? /^rgb\(\d\d, / : /^rgb\(255, /);
      assert.equal(await page.frames()[1].title(), 'A figure about Pig');
    }
  });
});
