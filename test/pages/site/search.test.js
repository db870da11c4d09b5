import assert from 'node:assert/strict';
import { it } from 'node:test';
import { passesAxe } from '../../support/axe.js';
import { button, eventually, open, sees } from '../../support/browser.js';
import { LAPTOP, SMALL_PHONE, click, tap } from '../../support/gestures.js';
import { serve } from '../../support/server.js';

const site = await serve('demo/dist');

/** What each kind of reader types. A row must come first, and a page among the first three. */
const SEARCHES = {
  developer: {
    target: 'pig-dice.html#attributes-target',
    seed: 'pig-dice.html#attributes-seed',
    resume: 'pig-dice.html#attributes-resume',
    computerDelay: 'pig-dice.html#attributes-computer-delay',
    'game-end': 'pig-dice.html#events-game-end',
    'newGame()': 'pig-dice.html#methods-and-properties-newgame',
    '::part(confetti)': 'pig-dice.html#parts-confetti',
    '--pig-accent': 'pig-dice.html#theme---pig-accent',
    'safe-rolls': 'pig-class.html#attributes-safe-rolls',
    svelte: 'svelte.html',
  },
  blogger: {
    WordPress: 'wordpress.html',
    iframe: 'embedding.html',
    download: 'downloads.html',
    Jekyll: 'static-sites.html',
    theme: 'styling.html',
  },
  teacher: {
    worksheet: 'teachers-pack.html',
    moodle: 'moodle.html',
    latecomer: 'class-game.html',
    backup: 'class-term.html',
    'scan codes': 'summary.html',
    'lesson plan': 'plan-lesson.html',
    Brightspace: 'grading.html',
  },
  student: {
    python: 'bots.html',
    'write a bot': 'bots.html',
    'optimal strategy': 'strategy.html',
    'q-learning': 'bots.html',
  },
  player: {
    'challenge a friend': 'play.html',
    rating: 'play.html',
    Tilly: 'play.html',
    'my games': 'play.html',
  },
};

async function find(page, text) {
  await page.keyboard.press('ControlOrMeta+K');
  await page.keyboard.press('Backspace');
  await page.locator('.search [role=status]:empty').waitFor({ state: 'attached' });
  await page.keyboard.insertText(text);
  await page.locator('.search [role=status]:not(:empty)').waitFor();
  return page
    .locator('.search a')
    .evaluateAll((all) => all.map(({ href }) => href.split('/').at(-1)));
}

for (const [reader, searches] of Object.entries(SEARCHES)) {
  it(`a ${reader} finds what they type`, async (t) => {
    const page = await open(t, site.url('docs/index.html'), LAPTOP);
    const missed = [];
    for (const [text, wanted] of Object.entries(searches)) {
      const found = (await find(page, text)).slice(0, wanted.includes('#') ? 1 : 3);
      if (!found.some((url) => url.startsWith(wanted))) missed.push(`${text}: ${found}`);
    }
    assert.deepEqual(missed, []);
  });
}

it('leads to a row, and reaches every result on a phone', async (t) => {
  const page = await open(t, site.url('docs/pig-dice.html'), SMALL_PHONE);
  await tap(page.getByRole('button', { name: 'Search the manual' }));
  await find(page, 'target');
  await passesAxe(page);
  const count = Number(/\d+/.exec(await page.locator('.search [role=status]').innerText()));
  for (let shown = 20; shown < count + 10; shown += 10) {
    await click(button(page, 'Show more'));
    await eventually(async () =>
      assert.equal(await page.locator('.search a').count(), Math.min(shown, count)),
    );
  }
  await page.keyboard.press('ControlOrMeta+K');
  for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
  await sees(page.locator('tr:target'), 'The score that wins');
});

it('says that it needs a network, and works again with one', async (t) => {
  const page = await open(t, site.url('docs/index.html'), { ...LAPTOP, mayComplain: /./ });
  await find(page, '"no such words"');
  await sees(page, 'No page has that.');
  await page.context().setOffline(true);
  await find(page, 'blackboard');
  await sees(page, 'Search needs a network.');
  await page.context().setOffline(false);
  assert.match((await find(page, 'blackboard'))[0], /^grading/);
});
