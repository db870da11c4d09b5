import { readFileSync } from 'node:fs';
import { bundle } from '../bundle.js';
import { launchChromium } from '../chromium.js';
import { openHostPage } from './host-page.js';
import { ms, report, sideBySide } from './report.js';

/** Runs in the page. From the script's first byte until the elements are drawn and laid out. */
async function startUp({ code, markup }) {
  document.body.insertAdjacentHTML('beforeend', markup);
  const elements = [...document.body.children];
  const began = performance.now();
  document.head.append(Object.assign(document.createElement('script'), { textContent: code }));
  await Promise.all(elements.map((element) => element.updateComplete));
  document.body.getBoundingClientRect();
  return performance.now() - began;
}

/** Runs in the page. The longest wait between two tasks of our own, until the work's progress bar goes. */
async function longestTask({ code, markup, click }) {
  const nextTask = () => new Promise((resolve) => setTimeout(resolve));
  document.head.append(Object.assign(document.createElement('script'), { textContent: code }));
  document.body.insertAdjacentHTML('beforeend', markup);
  const { shadowRoot } = document.body.lastElementChild;
  await nextTask();
  await new Promise(requestAnimationFrame);
  await nextTask();
  const pressed = performance.now();
  if (click) shadowRoot.querySelector(`[aria-label="${click}"]`).click();
  let longest = performance.now() - pressed;
  do {
    const began = performance.now();
    await nextTask();
    longest = Math.max(longest, performance.now() - began);
  } while (shadowRoot.querySelector('progress'));
  return longest;
}

/** Runs in the page. The gaps between frames, through rolls, a hold, a bust and a win. */
async function frameGaps({ code, markup }) {
  document.head.append(Object.assign(document.createElement('script'), { textContent: code }));
  document.body.insertAdjacentHTML('beforeend', markup);
  const game = document.body.lastElementChild;
  const nextFrame = () => new Promise(requestAnimationFrame);
  for (let frame = 0; frame < 20; frame++) await nextFrame();
  const gaps = [];
  let last = await nextFrame();
  for (const face of [4, 6, 0, 5, 1, 6, 6]) {
    game.random = () => (face - 0.5) / 6;
    if (face) game.roll();
    else game.hold();
    for (let frame = 0; frame < 40; frame++) {
      const now = await nextFrame();
      gaps.push(now - last);
      last = now;
    }
  }
  return gaps;
}

/** Runs in the page. The gaps between frames, through each of the lab's runs of rolls in turn. */
async function labFrameGaps({ code, markup }) {
  document.head.append(Object.assign(document.createElement('script'), { textContent: code }));
  document.body.insertAdjacentHTML('beforeend', markup);
  const { shadowRoot } = document.body.lastElementChild;
  const nextFrame = () => new Promise(requestAnimationFrame);
  for (let frame = 0; frame < 20; frame++) await nextFrame();
  const gaps = [];
  let last = await nextFrame();
  for (const label of ['Roll once', 'Roll 10', 'Roll 1,000', 'Roll 100,000']) {
    shadowRoot.querySelector(`[aria-label="${label}"]`).click();
    for (let frame = 0; frame < 60; frame++) {
      const now = await nextFrame();
      gaps.push(now - last);
      last = now;
    }
  }
  return gaps;
}

export async function benchPage() {
  const [game, lab] = ['dice', 'lab'].map((name) => readFileSync(`dist/pig-${name}.js`, 'utf8'));
  const bare = await bundle('scripts/bench/bare-element.js');

  const browser = await launchChromium();
  const inNewPage = (measure, code, markup, click) => async () => {
    const page = await openHostPage(browser);
    const time = await page.evaluate(measure, { code, markup, click });
    await page.close();
    return time;
  };
  const compare = async (name, limit, rounds, trials) => {
    const [ours, other] = await sideBySide(rounds, trials);
    const result = `${(ours / other).toFixed(1)} times: ${ms(ours)} against ${ms(other)}`;
    report(name, result, `${limit} or less`, ours <= limit * other);
    return ours;
  };
  const added = (code, markup) => inNewPage(startUp, code, markup);

  const one = '<pig-dice></pig-dice>';
  const seats = (count) => `<pig-dice players="${count}"></pig-dice>`;
  const rivals = [
    [game, one],
    [bare, '<bare-element></bare-element>'],
  ];
  const start = await compare(
    'main thread alone, added to a settled page',
    5,
    21,
    rivals.map((page) => added(...page)),
  );
  report('longest task while starting', ms(start), 'under 50', start < 50);
  await compare(
    '100 games against 10',
    10,
    5,
    [100, 10].map((count) => added(game, one.repeat(count))),
  );
  await compare(
    '100 seats against 10',
    10,
    5,
    [100, 10].map((count) => added(game, seats(count))),
  );

  for (const [name, ...work] of [
    ['solving two dice', game, '<pig-dice variant="two-dice" coach></pig-dice>'],
    [
      'playing a million games in the lab',
      lab,
      '<pig-lab activity="duel"></pig-lab>',
      'Play 1,000,000 games',
    ],
    [
      'rolling 100,000 times in the lab',
      lab,
      '<pig-lab activity="dice"></pig-lab>',
      'Roll 100,000',
    ],
  ]) {
    const [longest] = await sideBySide(5, [inNewPage(longestTask, ...work)]);
    report(`longest task while ${name}`, ms(longest), 'under 50', longest < 50);
  }
  for (const [name, measure, code, markup] of [
    ['game', frameGaps, game, '<pig-dice players="2" target="20"></pig-dice>'],
    ['lab', labFrameGaps, lab, '<pig-lab activity="dice"></pig-lab>'],
  ]) {
    const slow = await openHostPage(browser);
    const devTools = await slow.context().newCDPSession(slow);
    await devTools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    const gaps = await slow.evaluate(measure, { code, markup });
    await slow.close();
    const onTime = gaps.filter((gap) => gap < 20).length / gaps.length;
    report(
      `the ${name}'s frames on time, with the CPU slowed 4 times`,
      `${(100 * onTime).toFixed(1)}%`,
      '95% or more',
      onTime >= 0.95,
    );
  }
  console.log(`Chromium ${browser.version()}`);
  await browser.close();
}
