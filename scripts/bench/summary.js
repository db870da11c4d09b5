import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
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
  await browser.close();
}
