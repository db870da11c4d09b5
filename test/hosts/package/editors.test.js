import assert from 'node:assert/strict';
import { it } from 'node:test';
import { html, open, winByClicking } from '../../support/browser.js';
import { EDITORS } from '../../support/editors.js';
import { serve } from '../../support/server.js';

const server = await serve('dist');
const ONE_TAG = '<script src="pig-dice.js" data-pig data-target="12" data-menu></script>';

for (const [name, saved] of Object.entries(EDITORS)) {
  it(`one tag plays after ${name} has saved it, alone or between paragraphs`, async (t) => {
    for (const markup of [ONE_TAG, `<p>Before</p>${ONE_TAG}<p>After</p>`]) {
      const page = await open(t, server.add(html(`<main>${await saved(t, markup)}</main>`)));
      assert.equal(await winByClicking(page), 12);
      assert.equal(await page.locator('[part~=menu]').count(), 1);
    }
  });
}
