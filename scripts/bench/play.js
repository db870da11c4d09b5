import { readFileSync } from 'node:fs';
import { preview } from 'vite';
import { launchChromium } from '../chromium.js';
import { ms, report, sideBySide } from './report.js';

const KEY = 'pig-site:~games';
const fixture = JSON.parse(readFileSync('test/fixtures/my-games-v1.json', 'utf8'));
const [GAME] = JSON.parse(fixture[KEY]).games;

/** Runs in the page. From the press of My games until every row is there. */
async function openGames(count) {
  await new Promise((done) => setTimeout(done));
  const began = performance.now();
  document.querySelector('.tool').click();
  while (document.querySelectorAll('.games li').length < count)
    await new Promise(requestAnimationFrame);
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - began;
}

/** Runs in the page before its scripts. */
function watch([key, text]) {
  localStorage[key] = text;
  globalThis.tasks = [];
  new PerformanceObserver((list) => globalThis.tasks.push(...list.getEntries())).observe({
    type: 'longtask',
  });
  const { getItem } = Storage.prototype;
  Storage.prototype.getItem = function (name) {
    if (name === key) globalThis.readAt ??= performance.now();
    return getItem.call(this, name);
  };
}

export async function benchPlay() {
  const server = await preview({ logLevel: 'error' });
  const browser = await launchChromium();
  let longest = 0;
  let isReadEarly = false;
  const trialOf = (count) => async () => {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    const games = Array.from({ length: count }, (_, at) => ({ ...GAME, id: `game ${at}` }));
    await page.addInitScript(watch, [KEY, JSON.stringify({ version: 1, games })]);
    await page.goto(server.resolvedUrls.local[0]);
    isReadEarly ||= await page.evaluate(
      () => globalThis.readAt < performance.getEntriesByType('navigation')[0].loadEventEnd,
    );
    const pressed = await page.evaluate(() => performance.now());
    const time = await page.evaluate(openGames, count);
    const tasks = await page.evaluate(
      (pressed) =>
        globalThis.tasks
          .filter(({ startTime }) => startTime > pressed)
          .map(({ duration }) => duration),
      pressed,
    );
    longest = Math.max(longest, ...tasks);
    await page.close();
    return time;
  };
  const [many, few] = await sideBySide(5, [200, 20].map(trialOf));
  report(
    'opening 200 games against 20',
    `${(many / few).toFixed(1)} times: ${ms(many)} against ${ms(few)}`,
    '10 or less',
    many <= 10 * few,
  );
  report(
    'the longest task meanwhile',
    longest ? ms(longest) : 'under 50 ms',
    'under 50 ms',
    !longest,
  );
  report('the games are read before Roll is ready', isReadEarly ? 'yes' : 'no', 'no', !isReadEarly);
  await browser.close();
  await server.close();
}
