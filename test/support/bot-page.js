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
export const zipOf = (files) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])),
  );
