import { type } from './gestures.js';
import { button } from './browser.js';

/** Takes the open activity of a lesson from its prediction to Next. `pick` is the place of the check's choice. */
export async function takeActivity(
  scope,
  sentence,
  { predictions = [3], pick = 0, experiment } = {},
) {
  const radios = scope.locator('.lesson [type=radio]');
  const press = (selector) => scope.locator(`.lesson ${selector}`).click();
  await scope.locator('.lesson .primary').waitFor();
  for (const [at, prediction] of predictions.entries()) {
    if (at) await press('.change');
    if (await radios.count()) await radios.nth(prediction % 3).check();
    else await placeMark(scope, prediction);
    await press('.primary');
  }
  await experiment?.();
  await press('.reveal');
  await radios.nth(pick).check();
  await press('.primary');
  await scope.locator('.lesson textarea').fill(sentence);
  await press('.primary');
}

export async function handIn(scope, name) {
  await scope.getByRole('tab', { name: 'Report' }).click();
  if (name) await scope.getByLabel('Your name').fill(name);
  await button(scope, 'Hand in').click();
  if (!name) await button(scope, 'Yes').click();
  return scope.getByLabel('The code as text').inputValue();
}

/** Puts a lesson's mark on a number, with the keys. */
export async function placeMark(scope, value) {
  const line = scope.getByRole('slider', { name: 'Your prediction' });
  for (const key of ['End', 'Home', ...Array(Number(value)).fill('ArrowRight')])
    await line.press(key);
}

/** Gets past the screen that asks who the pupil is. */
export async function startAs(page, name) {
  await type(page.getByLabel('Your name').first(), name);
  await page.keyboard.press('Enter');
  await page.getByRole('tab').first().waitFor();
}
