import assert from 'node:assert/strict';
import { it } from 'node:test';
import { LOOK_RULES, passesAxe } from '../../support/axe.js';
import { button, load, open, part, sees, styleOf, winByClicking } from '../../support/browser.js';
import { scormPage } from '../../support/lms.js';
import { placeMark } from '../../support/pupil.js';
import { choose } from '../../support/bot-page.js';
import { serve } from '../../support/server.js';

const site = await serve('demo/dist');
site.add(scormPage('pig-dice'), { name: 'scorm.html' });

const rolls =
  (...faces) =>
  async (page) => {
    for (const face of faces) {
      await load(page, face);
      await part(page, 'roll').click();
    }
  };
const idle = (page) => page.locator('progress').waitFor({ state: 'hidden' });
const experiment = async (page) => {
  await idle(page);
  await page.locator('button.primary').first().click();
  await idle(page);
  await page.getByRole('button', { name: /^Copy/ }).last().click();
  await page
    .getByRole('button', { name: /^Table/ })
    .first()
    .click();
};

/** Each is a page and the steps to a state, which is audited. A step can audit one on the way. */
const STATES = [
  ['index.html'],
  ['classroom.html'],
  ['builder.html', (page) => page.getByText('More rules').click()],
  [
    'builder.html?lab',
    (page) => page.getByLabel('The lab', { exact: true }).check(),
    (page) => page.getByLabel('Target score').fill('x'),
  ],
  ['builder.html?list', (page) => page.getByLabel('Players').fill('No\tName\n1\tAda\n2\tBen')],
  ...[0, 1, 2].map((steps) => [
    'whole-class.html',
    async (page) => {
      await page.locator('textarea').fill('No\tName\n1\tAda\n2\tBen');
      for (let step = 0; step < steps; step++) await button(page, 'Next').click();
    },
  ]),
  [
    'class.html?players=30&roll-mode=manual&lang=ar',
    (page) => part(page, 'roll').press('4'),
    (page) => part(page, 'player').click(),
  ],
  [
    'class.html?players=3&rounds=1&safe-rolls=5&seed=a',
    (page) => button(page, 'Roll').dblclick(),
    (page) => button(page, 'Everyone sits').click(),
  ],
  [
    'lab.html?answers=predict&activity=turn',
    audit,
    (page) => placeMark(page, 5),
    (page) => button(page, 'Save my prediction').click(),
    audit,
    (page) => button(page, 'Show the answer').click(),
    audit,
    (page) => page.getByRole('radio').first().check(),
    (page) => button(page, 'Check my answer').click(),
    audit,
    (page) => button(page, 'Next').click(),
  ],
  [
    'lab.html?lang=ar',
    (page) => page.locator('summary').click(),
    (page) => page.locator('textarea').first().fill('A,B\n1,2'),
    (page) => page.locator('details button').first().click(),
  ],
  ['bots.html', (page) => button(page, 'Score').click(), (page) => sees(page, 'Play against it')],
  [
    'bots.html?league',
    (page) => page.getByRole('tab', { name: 'Grade' }).click(),
    (page) => page.getByText('Or paste code').click(),
    (page) =>
      page
        .locator('textarea')
        .fill("const bot = () => 'hold'\n// bot: B\nconst bot = () => 'hold'\n// bot: C\n("),
    (page) => button(page, 'Add').click(),
    (page) => choose(page, { 'Di.pdf': 'x' }),
    (page) => button(page, 'B').click(),
    (page) => sees(page, 'Needs you'),
    (page) => page.getByRole('tab', { name: 'League' }).click(),
    (page) => button(page, 'Run league').click(),
    (page) => sees(page, 'Every pairing'),
  ],
  [
    'bots.html?learn',
    (page) => page.getByRole('tab', { name: 'Watch it learn' }).click(),
    (page) => page.getByRole('combobox', { name: 'Learner' }).selectOption('policy'),
    (page) => button(page, 'Step').click(),
    (page) => sees(page, 'Play against it'),
    (page) => page.getByRole('link', { name: 'How to write a bot' }).click(),
  ],
  ['lab.html?level=young', (page) => button(page, 'Roll 10').click()],
  ['summary.html'],
  ...['dice', 'stopping', 'duel', 'policy'].map((show) => [
    `figure.html?show=${show}`,
    (page) => part(page, 'chart').locator('> *').first().waitFor(),
  ]),
  ['puzzle.html?daily', (page) => page.locator('[part~=hold][aria-disabled=false]').click()],
  ['scorm.html'],
  [
    'embed.html?coach=live',
    rolls(6, 6),
    (page) => sees(page, '✓'),
    (page) => page.getByText('How to play').click(),
  ],
  ['embed.html?players=2&variant=two-dice', rolls(5, 1)],
  [
    'embed.html?coach=review&target=12&players=2',
    rolls(2),
    (page) => button(page, 'Hold').click(),
    winByClicking,
    (page) => sees(page, 'better by'),
  ],
  ['embed.html?target=x&accent=x', rolls(3), (page) => button(page, 'New game').click()],
  ['embed.html?menu&players=You,Ada,computer', (page) => button(page, 'Options').click()],
  ['embed.html?menu&lang=ar', (page) => part(page, 'menu').click()],
  ['embed.html?computer-delay=10000', rolls(1)],
  ['embed.html?target=6', winByClicking],
  ['embed.html?coach=quiz&start-turn-total=9', rolls(3), (page) => sees(page, 'was best')],
  ['embed.html?roll-mode=manual&faces=1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20'],
  ['embed.html?players=100'],
  ['embed.html?variant=carpool&lang=ar'],
  ['embed.html?roll-mode=manual&lang=de'],
  ...['dice', 'risk', 'turn', 'duel', 'policy'].map((name) => [
    `lab.html?activity=${name}`,
    experiment,
  ]),
];

/** Anything that can be pressed and is under 44 px. Links within a sentence are exempt. */
const smallTargets = (page) =>
  page
    .locator(
      'button, summary, select, input:not([type=radio], [type=checkbox]), .chips label, nav a',
    )
    .evaluateAll((targets) =>
      targets
        .filter(
          (target) =>
            target.checkVisibility() && Math.min(target.offsetWidth, target.offsetHeight) < 44,
        )
        .map((target) => target.outerHTML),
    );

// 320 px is a 1280 px window at 400% zoom.
const NARROW_AND_DARK = { colorScheme: 'dark', viewport: { width: 320, height: 700 } };
const WIDE_AND_LIGHT = { colorScheme: 'light', viewport: { width: 1280, height: 700 } };

/** Changes the screen, and waits until the page has been laid out for it and stands still. */
async function showOn(page, { colorScheme, viewport }) {
  await page.emulateMedia({ colorScheme });
  await page.setViewportSize(viewport);
  await page.evaluate(async () => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    for (const { shadowRoot } of document.querySelectorAll('*')) {
      for (const animation of shadowRoot?.getAnimations() ?? []) animation.finish();
    }
  });
}

/** Checks the page on both screens. The markup is the same on each, so all of axe runs on one. */
async function audit(page) {
  for (const [screen, rules] of [[NARROW_AND_DARK, LOOK_RULES], [WIDE_AND_LIGHT]]) {
    await showOn(page, screen);
    await passesAxe(page, rules);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    assert.equal(width, screen.viewport.width);
    assert.deepEqual(await smallTargets(page), []);
  }
}

for (const [name, ...steps] of STATES) {
  it(`${name} passes axe, reflows and has 44 px targets`, async (t) => {
    const page = await open(t, site.url(name), NARROW_AND_DARK);
    for (const step of steps) await step(page);
    await audit(page);
  });
}

it('with reduced motion the die fades in, and nothing moves', async (t) => {
  const page = await open(t, site.url('embed.html'), { reducedMotion: 'reduce' });
  const animated = await page.locator('pig-dice').evaluate(async (game) => {
    game.random = () => 0.5;
    game.roll();
    await game.updateComplete;
    return game.shadowRoot
      .getAnimations()
      .flatMap(({ effect }) => effect.getKeyframes().flatMap(Object.keys));
  });
  assert.ok(animated.includes('opacity'));
  assert.ok(!animated.includes('transform') && !animated.includes('width'));
});

it('with forced colours the seat to move and the bars still show', async (t) => {
  const page = await open(t, site.url('embed.html'), { forcedColors: 'active' });
  const [current, other] = await Promise.all(
    (await page.locator('[part~=player]').all()).map((seat) => styleOf(seat, 'borderColor')),
  );
  assert.notEqual(current, other);
  const fill = await part(page, 'bar').evaluate(
    (bar) => getComputedStyle(bar, '::before').backgroundColor,
  );
  assert.notEqual(fill, await styleOf(part(page, 'bar'), 'backgroundColor'));
});

for (const name of ['index.html', 'builder.html', 'lab.html?activity=policy']) {
  it(`Tab goes through ${name} with no trap, and focus always shows`, async (t) => {
    const page = await open(t, site.url(name));
    await idle(page);
    const outlineOfFocus = () => {
      const focused = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
      return focused === document.body
        ? 'end'
        : getComputedStyle(focused.closest('.chips label') ?? focused).outlineStyle;
    };
    const outlines = [];
    while (outlines.at(-1) !== 'end' && outlines.length < 99) {
      await page.keyboard.press('Tab');
      outlines.push(await page.evaluate(outlineOfFocus));
    }
    assert.deepEqual([...new Set(outlines)], ['solid', 'end']);
  });
}
