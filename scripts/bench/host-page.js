import { pathToFileURL } from 'node:url';

/**
 * A page that has settled, in a new profile so that no code is cached. It is a file because a blank
 * page refuses storage, and the stack trace of that error costs a third of an element's start.
 */
export async function openHostPage(browser) {
  const page = await browser.newPage();
  await page.goto(pathToFileURL('scripts/bench/host-page.html').href);
  await page.waitForTimeout(400);
  return page;
}
