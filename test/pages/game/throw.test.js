import assert from 'node:assert/strict';
import { it } from 'node:test';
import { open } from '../../support/browser.js';
import { serve } from '../../support/server.js';

const server = await serve('dist');

/** Rolls a 5, then `face`. Gives the total's text, and what the eye gets of it early in the throw and at its end. */
const throwOf = (page, face) =>
  page.locator('pig-dice').evaluate(async (game, face) => {
    const root = game.shadowRoot;
    for (const one of [5, face]) {
      game.random = () => (one - 0.5) / 6;
      game.roll();
      await game.updateComplete;
    }
    const total = root.querySelector('[part=turn-total]');
    const seen = () => {
      const before = getComputedStyle(total, '::before');
      const showsOld =
        before.visibility === 'visible' && getComputedStyle(total).color === 'rgba(0, 0, 0, 0)';
      const pips = getComputedStyle(root.querySelector('[part~=die] [part=pips]')).opacity;
      return `${showsOld ? total.dataset.was : total.textContent}, pips ${pips}`;
    };
    for (const animation of root.getAnimations()) animation.currentTime = 200;
    const early = seen();
    for (const animation of root.getAnimations()) animation.finish();
    return [total.textContent, early, seen()];
  }, face);

it('a throw gives nothing away until the die lands, though its text is final at once', async (t) => {
  const visit = () => open(t, server.url('embed.html?players=2'));
  assert.deepEqual(await throwOf(await visit(), 4), ['9', '5, pips 0', '9, pips 1']);
  assert.deepEqual(await throwOf(await visit(), 1), ['0', '5, pips 0', '0, pips 1']);
});

it('with reduced motion there is no wait', async (t) => {
  const page = await open(t, server.url('embed.html'), { reducedMotion: 'reduce' });
  assert.deepEqual(await throwOf(page, 4), ['9', '9, pips 1', '9, pips 1']);
});
