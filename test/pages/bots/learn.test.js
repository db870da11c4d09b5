import assert from 'node:assert/strict';
import { it } from 'node:test';
import { BOTS, openTab, status } from '../../support/bot-page.js';
import { button, load, sees } from '../../support/browser.js';

async function openLearner(t, label) {
  const page = await openTab(t, BOTS, 'Watch it learn');
  await page.getByRole('combobox', { name: 'Learner' }).selectOption({ label });
  await sees(page, 'The best possible is 76.24%');
  return page;
}

async function after(page, name, text) {
  await button(page, name).click();
  await page
    .locator('[role=status][aria-busy=false]', { hasText: text })
    .waitFor({ timeout: 120_000 });
  return status(page);
}

it('Q-learning comes within a point of the best in a million games, and can be played', async (t) => {
  const page = await openLearner(t, 'Q-learning');
  const said = await after(page, 'Run', 'After 1,000,000 games');
  assert.ok(Number(/wins (\S+)%/.exec(said)[1]) > 75.24, said);
  await load(page, 1, 6);
  await button(page, 'Roll').click();
  await sees(page, /Learner (banked|wins)/);
});

it('value iteration steps a sweep at a time, and settles on the best', async (t) => {
  const page = await openLearner(t, 'Value iteration');
  await after(page, 'Step', 'After 1 sweep it');
  await after(page, 'Step', 'After 2 sweeps it');
  assert.match(await after(page, 'Run', 'It has settled.'), /wins 76\.24%/);
  const [learned, best] = await page
    .locator('figure canvas')
    .evaluateAll((maps) => maps.map((map) => map.toDataURL()));
  assert.equal(learned, best);
});

it('a seed repeats a run, and earlier runs stay on the chart', async (t) => {
  const page = await openLearner(t, 'Five weights');
  async function weightsAfterAStep() {
    await after(page, 'Step', 'After 10 games');
    return page.getByRole('table').filter({ hasText: 'Weight towards' }).innerText();
  }
  const first = await weightsAfterAStep();
  await button(page, 'Reset').click();
  assert.equal(await weightsAfterAStep(), first);
  await page.getByRole('textbox', { name: 'Seed' }).fill('another');
  assert.notEqual(await weightsAfterAStep(), first);
  assert.match(
    await page.locator('.legend').first().innerText(),
    /3\. Five.*seed another.*2\. Five.*1\. Five/s,
  );
});

it('keeps its runs over a reload, and brings an earlier learner back to play', async (t) => {
  const page = await openLearner(t, 'Five weights');
  await after(page, 'Step', 'After 10 games');
  const said = await after(page, 'Step', 'After 15 games');
  const weights = () => page.getByRole('table').filter({ hasText: 'Weight towards' }).innerText();
  const before = await weights();
  await page.reload();
  await page.getByRole('button', { name: /^1\. Five weights/ }).click();
  await sees(page, 'Play against it');
  await sees(page, said);
  assert.equal(await weights(), before);
});
