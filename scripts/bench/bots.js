import { pathToFileURL } from 'node:url';
import { holdingAt, pythonHoldingAt } from '../../test/support/bots.js';
import { launchChromium } from '../chromium.js';
import { ms, report, sideBySide, timed } from './report.js';

/** For the spare Python to start, as it would while a student reads and types. */
const THINKING_MS = 5000;

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const finished = (page, hasText) =>
  page.getByRole('status').filter({ hasText }).waitFor({ timeout: 600_000 });

async function benchScore(page) {
  const scoring = (code) => async () => {
    await page.getByRole('textbox', { name: 'Bot', exact: true }).fill(code);
    await page.waitForTimeout(THINKING_MS);
    return timed(async () => {
      await press(page, 'Score');
      await finished(page, 'Your chance');
    })();
  };
  const [python, javascript] = await sideBySide(
    5,
    [pythonHoldingAt(20), holdingAt(20)].map(scoring),
  );
  report(
    'Score in Python against JavaScript',
    `${(python / javascript).toFixed(1)} times: ${ms(python)} against ${ms(javascript)}`,
    'about 3',
    python < 3.3 * javascript,
  );
}

async function benchLeague(page) {
  await page.getByRole('tab', { name: 'League' }).click();
  const codes = Array.from({ length: 30 }, (_, n) => `# bot: ${n}\n${pythonHoldingAt(5 + n)}`);
  await page.locator('textarea').fill(codes.join('\n'));
  const time = await timed(async () => {
    await press(page, 'Run league');
    await finished(page, '30 ranked');
  })();
  report('a league of 30 Python bots', `${Math.round(time / 1000)} s`, '120 s', time < 120_000);
}

async function benchLearners(page) {
  await page.getByRole('tab', { name: 'Watch it learn' }).click();
  // The spare Python would share the cores.
  await page.waitForTimeout(THINKING_MS);
  await page.evaluate(() => {
    window.tasks = [];
    new PerformanceObserver((list) => window.tasks.push(...list.getEntries())).observe({
      type: 'longtask',
    });
  });
  for (const method of ['q', 'value', 'policy']) {
    await page.getByRole('combobox', { name: 'Learner' }).selectOption(method);
    await press(page, 'Run');
    await finished(page, /1,000,000 games|has settled/);
  }
  const count = await page.evaluate(() => window.tasks.length);
  report('tasks over 50 ms while the three learners run', count, 'none', count === 0);
}

export async function benchBots() {
  const browser = await launchChromium();
  const page = await browser.newPage();
  await page.goto(pathToFileURL('dist/bots-python.html').href);
  await benchScore(page);
  await benchLeague(page);
  await benchLearners(page);
  await browser.close();
}
