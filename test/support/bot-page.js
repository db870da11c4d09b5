import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { zipSync } from 'fflate';
import { button, open } from './browser.js';

export const BOTS = pathToFileURL('dist/bots.html').href;
export const BOTS_PYTHON = pathToFileURL('dist/bots-python.html').href;

export const editor = (page) => page.getByRole('textbox', { name: 'Bot', exact: true });

export const status = async (page) =>
  (await page.getByRole('status').innerText()).replace(/\s+/g, ' ');

/** Presses a button, and gives the status once its work is done. */
export async function result(page, name) {
  await button(page, name).click();
  await page.getByRole('status').filter({ hasNotText: 'Working' }).waitFor({ timeout: 420_000 });
  return status(page);
}

export async function score(page, code) {
  await editor(page).fill(code);
  return result(page, 'Score');
}

export async function openTab(test, url, name) {
  const page = await open(test, url);
  await page.getByRole('tab', { name }).click();
  return page;
}

/** `files` has each one's text or bytes, by its name. */
export const choose = (page, files) =>
  page.locator('[type=file]').setInputFiles(
    Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: 'application/octet-stream',
      buffer: Buffer.from(content),
    })),
  );

export async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') };
}

export async function rowsOf(page, label) {
  const rows = await page.getByLabel(label, { exact: true }).locator('tbody tr').allInnerTexts();
  return rows.map((row) => row.split('\t'));
}

/** `files` has each one's text or bytes, by its path. */
let minutes = 0;

/** Each zip is a minute later than the last, as downloads are, unless it is given a time. */
export const zipOf = (files, mtime = Date.now() + 60_000 * minutes++) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])),
    { mtime },
  );

export const gradeOf = (page, name) => page.getByLabel(`Grade for ${name}`, { exact: true });
export const commentOf = (page, name) => page.getByLabel(`Comment for ${name}`, { exact: true });
export const studentsOn = (page) => page.locator('.who bdi').allInnerTexts();
export const questionsOn = (page) =>
  page.getByRole('region', { name: 'Needs you' }).locator('li > p').allInnerTexts();

/** Adds files in the Grade tab, and waits until the page has said what became of them. */
export async function add(page, files) {
  await page.locator('grade-panel').evaluate((panel) => (panel.messages = []));
  await choose(page, files);
  await page.locator('.step-2 [aria-live] p').first().waitFor();
}

/** Opens the League tab with this work in. */
export async function leagueOf(test, url, files) {
  const page = await openTab(test, url, 'Grade');
  await add(page, files);
  await page.getByRole('tab', { name: 'League' }).click();
  return page;
}
