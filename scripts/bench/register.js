import { readFileSync } from 'node:fs';
import { tsImport } from 'tsx/esm/api';
import { storedTerm } from '../../test/support/term.js';
import { launchChromium } from '../chromium.js';
import { ms, report, sideBySide } from './report.js';

const source = (path) => tsImport(`../../src/${path}.ts`, import.meta.url);
const { classesIn } = await source('elements/class/backup/backup');
const { changesOf } = await source('elements/class/backup/changes');
const { merged } = await source('elements/class/backup/merge');
const { storeOf } = await source('stored/backup');

/** Safari allows 5 MB, which is this many characters. Chromium and Firefox allow twice as many. */
const LEAST_STORAGE = 2_500_000;

/** Runs in the page. From the script's start until the first class's past games are laid out. */
async function openRegister(code) {
  const began = performance.now();
  document.head.append(Object.assign(document.createElement('script'), { textContent: code }));
  const game = document.body.appendChild(document.createElement('pig-class'));
  await game.updateComplete;
  [...game.shadowRoot.querySelectorAll('button')]
    .find((one) => one.textContent.includes('Past games'))
    .click();
  await game.updateComplete;
  game.shadowRoot.querySelector('.scores').getBoundingClientRect();
  return performance.now() - began;
}

/** Times the opening of a backup in which every game has been corrected, from the merge to the list of changes. */
function mergeOf(texts) {
  const here = classesIn(storeOf({ texts }), 'pig-class');
  const backup = structuredClone(here);
  for (const { past } of backup.classes) for (const game of past.games) game.time++;
  return () => {
    const began = performance.now();
    changesOf(merged(here, backup));
    return performance.now() - began;
  };
}

export async function benchRegister() {
  const code = readFileSync('dist/pig-class.js', 'utf8');
  const browser = await launchChromium();
  const terms = [50, 5].map((games) => storedTerm(20, games));
  const trialOf = (stored) => async () => {
    const page = await browser.newPage();
    await page.route('**/*', (route) =>
      route.fulfill({ contentType: 'text/html', body: '<!doctype html><body>' }),
    );
    await page.goto('http://127.0.0.1/');
    await page.evaluate((stored) => void Object.assign(localStorage, stored), stored);
    const time = await page.evaluate(openRegister, code);
    await page.close();
    return time;
  };
  const [full, tenth] = await sideBySide(9, terms.map(trialOf));
  const result = `${(full / tenth).toFixed(1)} times: ${ms(full)} against ${ms(tenth)}`;
  report(
    'opening 20 classes of 50 games, against 5 games',
    result,
    '10 or less',
    full <= 10 * tenth,
  );
  const [many, few] = await sideBySide(9, terms.map(mergeOf));
  report(
    'merging 20 classes of 50 games, against 5 games',
    `${(many / few).toFixed(1)} times: ${ms(many)} against ${ms(few)}`,
    '10 or less',
    many <= 10 * few,
  );
  const { length } = Object.entries(terms[0]).flat().join('');
  report(
    'storing them',
    `${length} characters`,
    `${LEAST_STORAGE} or less`,
    length <= LEAST_STORAGE,
  );
  await browser.close();
}
