import assert from 'node:assert/strict';
import axe from 'axe-core';

/** The rules whose verdict can change with the colours, or with what a narrow layout hides. */
export const LOOK_RULES = [
  'button-name',
  'color-contrast',
  'label',
  'link-in-text-block',
  'link-name',
  'page-has-heading-one',
  'scrollable-region-focusable',
  'select-name',
  'target-size',
];

/** Runs all of axe's default rules and its rule for target size, or only the named rules. */
export async function passesAxe(page, ruleNames) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async (runOnly) => {
    // Describing each node that passes takes much of a run's time, and nothing here reads them.
    const options = { resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } };
    return (await window.axe.run(runOnly ? { ...options, runOnly } : options)).violations;
  }, ruleNames);
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    [],
  );
}
