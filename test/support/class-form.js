// The steps of setting up a class, with real gestures.
import { button, part } from './browser.js';
import { click, paste } from './gestures.js';

/** The box for the list, from any step. */
export async function listBox(page) {
  await part(page, 'start').waitFor();
  if (await button(page, 'Edit the list').count()) await click(button(page, 'Edit the list'));
  return page.locator('textarea');
}

/** It stops early if the page has a question. */
export async function toWhoIsHere(page, list) {
  if (list) await paste(await listBox(page), list);
  await part(page, 'start').waitFor();
  while ((await button(page, 'Next').count()) && !(await part(page, 'yes').count()))
    await click(button(page, 'Next'));
}

export async function useRealDice(page) {
  await click(page.locator('summary', { hasText: 'Rules:' }));
  await click(page.getByLabel('Real dice'));
}

export async function startClass(page, list, { hasRealDice } = {}) {
  await toWhoIsHere(page, list);
  if (hasRealDice) await useRealDice(page);
  if (await button(page, 'Start').count()) await click(button(page, 'Start'));
}
