import assert from 'node:assert/strict';
import { it } from 'node:test';
import { duel, holdAt, solve, turnScores } from '../../../dist/pig-engine.js';
import { passesAxe } from '../../support/axe.js';
import { open, sees } from '../../support/browser.js';
import { serve } from '../../support/server.js';

const site = await serve('demo/dist');
const meanOf = (points) =>
  [...turnScores(holdAt(points))].reduce((sum, [banked, chance]) => sum + banked * chance, 0);

for (const [colorScheme, width] of [
  ['light', 1280],
  ['dark', 320],
]) {
  it(`the article reads its numbers from its figures, ${colorScheme} at ${width} px`, async (t) => {
    const page = await open(t, site.url('article.html'), {
      colorScheme,
      viewport: { width, height: 700 },
    });
    await sees(page, 'you win 53.1% of the time');
    await sees(page, '62.5% of your turns');
    await page.locator('#risk [type=number]').fill('24');
    await sees(page, /gains\s+3\.33\s+points.*it\s+loses\s+4\.00/s);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    await passesAxe(page);
  });
}

it("the article's other claims hold", async () => {
  for (let points = 1; points <= 100; points++) assert.ok(meanOf(points) <= meanOf(20) + 1e-9);
  assert.ok(meanOf(25) < meanOf(20));
  const { first, second } = await duel(holdAt(25), holdAt(20));
  assert.ok(first + second > 1);
  // Four turns of holding at 20 make 100 only if each banks its most.
  assert.equal(Math.max(...turnScores(holdAt(20)).keys()), 25);

  const { strategy } = await solve();
  const firstHold = (score, opponentScore) => {
    for (let turnTotal = 2; score + turnTotal < 100; turnTotal++)
      if (strategy({ score, opponentScore, turnTotal }) === 'hold') return turnTotal;
    return Infinity;
  };
  assert.deepEqual(
    [firstHold(0, 0), firstHold(30, 88), firstHold(85, 0)],
    [21, Infinity, Infinity],
  );
  assert.ok(firstHold(50, 0) < 20 && firstHold(0, 50) > 25);
});
