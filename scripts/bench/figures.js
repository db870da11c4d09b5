import { readFileSync } from 'node:fs';
import { launchChromium } from '../chromium.js';
import { openHostPage } from './host-page.js';
import { report, sideBySide } from './report.js';

const SHOWS = [
  'dice',
  'risk',
  'stopping',
  'turn',
  'duel',
  'policy',
  'duel" rival="optimal',
  'turn" strategy="optimal',
  'policy" scores="40, 60',
  'risk',
];

/** Runs in the page. Until every figure has its reading: the time, and the tasks that the browser found over 50 ms. */
async function load({ code, markup }) {
  const nextTask = () => new Promise((resolve) => setTimeout(resolve));
  document.head.append(Object.assign(document.createElement('script'), { textContent: code }));
  await nextTask();
  const order = [];
  addEventListener('figure-change', ({ target }) => order.push(target));
  const began = performance.now();
  const tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: 'longtask' });
  document.body.insertAdjacentHTML('beforeend', markup);
  const figures = [...document.querySelectorAll('pig-figure')];
  while (order.length < figures.length) await nextTask();
  const time = performance.now() - began;
  // One of our own, which shows that they are being reported.
  for (const end = performance.now() + 60; performance.now() < end;);
  while (!tasks.some(({ startTime, duration }) => startTime + duration > began + time + 50))
    await nextTask();
  return { longTasks: tasks.length - 1, time, first: figures.indexOf(order[0]) };
}

export async function benchFigures() {
  const code = readFileSync('dist/pig-figure.js', 'utf8');
  const browser = await launchChromium();
  const trial =
    (shows, measure, above = '') =>
    async () => {
      const page = await openHostPage(browser);
      const markup =
        above + shows.map((show) => `<pig-figure show="${show}"></pig-figure>`).join('');
      const result = await page.evaluate(load, { code, markup });
      await page.close();
      return result[measure];
    };
  const [long] = await sideBySide(7, [trial(SHOWS, 'longTasks')]);
  report('tasks over 50 ms with ten figures', long, 'none', long === 0);

  const maps = (count) => trial(Array(count).fill('policy" target="300'), 'time');
  const [one, ten] = await sideBySide(3, [maps(1), maps(10)]);
  report(
    'ten maps to 300 against one',
    `${(ten / one).toFixed(1)} times`,
    'under 3',
    ten < 3 * one,
  );

  const offScreen = '<pig-figure style="position: absolute; top: 300vh"></pig-figure>';
  const first = await trial(['risk'], 'first', offScreen.repeat(9))();
  report(
    'after nine figures off screen, the first to be drawn',
    `number ${first + 1}`,
    '10, which is on screen',
    first === 9,
  );
  await browser.close();
}
