import { open } from './browser.js';

/** Runs in every page and frame. While `deaf` it misses `storage` events, and while `full` it cannot write. */
export function addFaults() {
  addEventListener('storage', (event) => window.deaf && event.stopImmediatePropagation(), true);
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (...args) {
    if (window.full) throw new DOMException('full', 'QuotaExceededError');
    setItem.apply(this, args);
  };
}

export const openWithFaults = (test, url, options) =>
  open(test, url, { before: (page) => page.context().addInitScript(addFaults), ...options });

/** Another tab of the same profile. */
export async function openBeside(page, url = page.url()) {
  await settle(page);
  const other = await page.context().newPage();
  await other.goto(url);
  return other;
}

export const setFault = (page, name, value = true) =>
  page.evaluate(([name, value]) => void (window[name] = value), [name, value]);

const storedIn = (page) => page.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()));

/** Waits until every tab can read what this one has written, as each has a process of its own. */
export async function settle(page) {
  for (const other of page.context().pages()) {
    while ((await storedIn(other)) !== (await storedIn(page)));
  }
}
