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

/** Times a league of 30 on a fresh page, and then the same league with one more student. */
async function timeLeague(browser, folder, codeFor) {
  const page = await browser.newPage();
  await page.goto(pathToFileURL(`${folder}/dist/bots-python.html`).href);
  const show = (name) => page.getByRole('tab', { name }).click();
  await page.waitForTimeout(THINKING_MS);
  const run = async (first, last) => {
    const files = Array.from({ length: last - first }, (_, n) => ({
      name: `${first + n}.${codeFor === holdingAt ? 'js' : 'py'}`,
      mimeType: 'text/plain',
      buffer: Buffer.from(codeFor(5 + first + n)),
    }));
    // Version 1.0 takes the files in its League tab.
    await page
      .getByRole('tab', { name: /Grade|League/ })
      .first()
      .click();
    await page.locator('[type=file]').setInputFiles(files);
    await page.getByText(`${last - 1}`, { exact: true }).waitFor();
    await show('League');
    return timed(async () => {
      await press(page, 'Run league');
      await finished(page, `${last} ranked`);
    })();
  };
  const times = [await run(0, 30), folder === '.' && (await run(30, 31))];
  await page.close();
  return times;
}

/** `EARLIER` is the folder of another release, built, to compare with. */
async function benchLeague(browser) {
  const { EARLIER } = process.env;
  for (const [language, codeFor] of Object.entries({
    JavaScript: holdingAt,
    Python: pythonHoldingAt,
  })) {
    const [whole, late] = await timeLeague(browser, '.', codeFor);
    report(
      `one more student in a league of 30 in ${language}`,
      `${(late / whole).toFixed(2)} of the league's time: ${ms(late)} against ${ms(whole)}`,
      'a fifth',
      late < whole / 5,
    );
    if (!EARLIER) continue;
    const [before] = await timeLeague(browser, EARLIER, codeFor);
    report(
      `that league against the earlier release's`,
      `${(whole / before).toFixed(2)} times`,
      codeFor === holdingAt ? 'no slower' : 'half or less',
      whole <= (codeFor === holdingAt ? before : before / 2),
    );
  }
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
  await benchLearners(page);
  await page.close();
  await benchLeague(browser);
  await browser.close();
}
