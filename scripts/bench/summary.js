import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { generate } from 'lean-qr';
import { toSvgSource } from 'lean-qr/extras/svg';
import { rewritten } from '../../test/support/words.js';
import { launchChromium } from '../chromium.js';
import { ms, report, sideBySide } from './report.js';

const WORDS = readFileSync('test/fixtures/hand-in-v1.txt', 'utf8').trim().split('\n');

/** Runs in the page. From Add until the summary is laid out. */
async function add(summary) {
  const began = performance.now();
  summary.shadowRoot.querySelector('.intake .primary').click();
  await summary.updateComplete;
  summary.getBoundingClientRect();
  return performance.now() - began;
}

/** Adds 30 photographs of codes one by one, which is the camera's work for each pupil. */
async function benchThirty(browser) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const photographs = [];
  for (let at = 0; at < 30; at++) {
    const code = rewritten(WORDS[at % WORDS.length], { id: `${at}`, name: `Pupil ${at}` });
    await page.setContent(
      `<div style="width: 500px; margin: 100px auto">${toSvgSource(generate(code), { width: 500, height: 500 })}</div>`,
    );
    photographs.push({
      name: `${at}.jpg`,
      mimeType: 'image/jpeg',
      buffer: await page.screenshot({ type: 'jpeg' }),
    });
  }
  await page.goto(pathToFileURL('dist/summary.html').href);
  await page.getByRole('textbox').waitFor();
  await page.evaluate(() => {
    globalThis.longest = 0;
    new PerformanceObserver((tasks) => {
      for (const { duration } of tasks.getEntries())
        globalThis.longest = Math.max(globalThis.longest, duration);
    }).observe({ type: 'longtask' });
  });
  for (const [at, photograph] of photographs.entries()) {
    await page.locator('[type=file]').setInputFiles(photograph);
    await page
      .getByText(`Reports: ${at + 1}.`)
      .first()
      .waitFor();
  }
  const longest = await page.evaluate('longest');
  report(
    'the longest task while 30 codes come in',
    longest ? ms(longest) : 'under 50 ms',
    'under 100 ms',
    longest < 100,
  );
}

export async function benchSummary() {
  const browser = await launchChromium();
  const adding = (length) => async () => {
    const words = Array.from({ length }, (_, at) =>
      rewritten(WORDS[at % WORDS.length], { id: `${at}`, name: `Pupil ${at}` }),
    );
    const page = await browser.newPage();
    await page.goto(pathToFileURL('dist/summary.html').href);
    await page.getByRole('textbox').fill(words.join('\n'));
    const time = await page.locator('class-summary').evaluate(add);
    await page.close();
    return time;
  };
  const [few, many] = await sideBySide(5, [30, 300].map(adding));
  report(
    '300 reports against 30',
    `${(many / few).toFixed(1)} times: ${ms(many)} against ${ms(few)}`,
    'under 12',
    many < 12 * few,
  );
  await benchThirty(browser);
  await browser.close();
}
