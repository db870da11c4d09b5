import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { html, open } from '../support/browser.js';
import { SCREENS, layoutShift, watchShifts } from '../support/layout-shift.js';
import { serve } from '../support/server.js';

const server = await serve('dist');

const EXAMPLES = {
  'pig-dice': [
    '',
    'coach',
    'coach="off" roll-mode="manual"',
    'variant="carpool"',
    'players="Ada, Ben"',
    'players="Ada, Ben, Cy" ',
    'players="7"',
    'players="A, B, C, D, E, F, G, H, I, J" style="--pig-seats: 10"',
    'hidden',
  ],
  'pig-class': [''],
  'pig-puzzle': ['', 'daily'],
  'pig-figure': ['dice', 'risk', 'stopping', 'turn', 'duel', 'policy'].flatMap((show) => [
    `show="${show}"`,
    `show="${show}" controls="off"`,
  ]),
  'pig-lab': [
    '',
    'activity="turn"',
    'activity="turn, duel"',
    'answers="predict"',
    'level="young"',
    'level="young" answers="predict"',
  ],
};

for (const [screen, viewport] of Object.entries(SCREENS)) {
  describe(`with placeholder.css on a ${screen}`, () => {
    for (const [tag, examples] of Object.entries(EXAMPLES)) {
      it(`the page stays still when ${tag} comes late`, async (t) => {
        const page = await open(t, 'about:blank', { viewport, before: watchShifts });
        const shifts = {};
        for (const attributes of examples) {
          const body = `<link rel="stylesheet" href="placeholder.css"><body style="max-width: 44em">
            <${tag} ${attributes}></${tag}><p>${'More of the post. '.repeat(400)}`;
          await page.goto(server.add(html(body)));
          await layoutShift(page);
          await page.addScriptTag({ url: `${tag}.js` });
          shifts[attributes] = await layoutShift(page);
        }
        assert.deepEqual(
          Object.entries(shifts).filter(([, shift]) => shift >= 0.02),
          [],
        );
      });
    }
  });
}

it('the page does move without it, so the measure is alive', async (t) => {
  const body = `<pig-dice></pig-dice><p>${'More of the post. '.repeat(400)}`;
  const page = await open(t, server.add(html(body)), {
    viewport: SCREENS.phone,
    before: watchShifts,
  });
  await layoutShift(page);
  await page.addScriptTag({ url: 'pig-dice.js' });
  assert.ok((await layoutShift(page)) > 0.2);
});
