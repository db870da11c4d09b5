import '../../src/pig-lab.ts';
import { all, button, mount, parts, press, shown, textOf, until } from './element.js';

export const busy = (lab) => all(lab, 'progress:not([hidden])').length > 0;

export async function settled(lab) {
  await until(async () => (await lab.updateComplete) && !busy(lab));
  return lab;
}

export const mountLab = async (activity, attributes) =>
  settled(await mount('pig-lab', { activity, seed: 'lesson', ...attributes }));

export async function run(lab, name) {
  await press(lab, name);
  return shown(await settled(lab), 'status');
}

/** The experiment's figure and the exact one. */
export const reading = (lab, label) => all(lab, `[aria-label="${label}"] dd`).map(textOf);

export function type(field, value, event = 'input') {
  field.value = value;
  field.dispatchEvent(new Event(event, { bubbles: true }));
}

export function setNumber(lab, index, value) {
  type(all(lab, '[type=number]')[index], value);
  return settled(lab);
}

/** A chart's data as its Copy button gives it, in rows of cells. */
export function copied(lab, index) {
  const chart = parts(lab, 'chart')[index];
  button(lab, `Copy: ${textOf(chart.querySelector('figcaption'))}`).click();
  return chart
    .querySelector('textarea')
    .value.split('\n')
    .map((row) => row.split('\t'));
}
