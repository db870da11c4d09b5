import { readFileSync, readdirSync } from 'node:fs';

export const MANUAL = readdirSync('demo/dist/docs').filter((name) => name.endsWith('.html'));

export const sourceOf = (name) => readFileSync(`demo/dist/docs/${name}`, 'utf8');

export const PAGES_WITH_EXAMPLES = MANUAL.filter((name) =>
  sourceOf(name).includes('<live-example>'),
);

/** The code that each example on a page shows for a framework. */
export async function examplesIn(page, framework) {
  const codes = [];
  for (const example of await page.locator('live-example').all()) {
    await example.getByRole('tab', { name: framework }).click();
    codes.push(await example.locator('.source code').textContent());
  }
  return codes;
}
