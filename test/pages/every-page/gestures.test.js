// The gestures must fail where a person would, or the tests that use them prove nothing.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { button, html, open } from '../../support/browser.js';
import {
  LAPTOP,
  PHONE,
  arrowTo,
  choose,
  click,
  comeBackNextDay,
  paste,
  press,
  secondTab,
  tabTo,
  tap,
  type,
} from '../../support/gestures.js';
import { serve } from '../../support/server.js';

const server = await serve('dist');
const visit = (test, body, screen = LAPTOP) => open(test, server.add(html(body)), screen);
const shadow = (body, attributes = '') =>
  `<div ${attributes}><template shadowrootmode="open">${body}</template></div>`;
const GO = `<button onclick="this.textContent = 'Done'">Go</button>`;
const GAP = '<div style="height: 2000px"></div>';

it('Tab goes into shadow roots, and lists its stops when a control is skipped', async (t) => {
  const page = await visit(
    t,
    `<a href="#">Top</a>${shadow(GO)}${shadow('<button>Skipped</button>', 'tabindex="-1"')}`,
  );
  await press(button(page, 'Go'));
  await assert.rejects(tabTo(button(page, 'Skipped')), /never reaches.*a "Top", button "Done"/);
});

it('keys type, paste and choose, and notice a select that snaps back', async (t) => {
  const options = '<option>A<option>B<option>C';
  const page = await visit(
    t,
    `<input value="old"><textarea onpaste="window.wasReal = event.isTrusted">old</textarea>
    <select id="free">${options}</select><select id="stuck" oninput="value = 'A'">${options}</select>
    <input type="radio" name="r" checked><input type="radio" name="r" id="second">`,
  );
  await arrowTo(page.locator('#second'));
  await type(page.locator('input').first(), 'Zoë');
  await paste(page.locator('textarea'), 'a\tb\nc');
  await choose(page.locator('#free'), 'C');
  assert.deepEqual(
    await page.evaluate(() => [
      ...['input', 'textarea', '#free'].map((name) => document.querySelector(name).value),
      document.querySelector('#second').checked,
      window.wasReal,
    ]),
    ['Zoë', 'a\tb\nc', 'C', true, true],
  );
  await assert.rejects(choose(page.locator('#stuck'), 'C'), /does not stay on "C"/);
});

for (const [gesture, screen] of [
  [click, LAPTOP],
  [tap, PHONE],
]) {
  it(`a ${gesture.name} scrolls the page, a box and a frame to its control`, async (t) => {
    const page = await visit(
      t,
      `${GAP}<div style="height: 200px; overflow: auto">${GAP}${shadow(GO)}</div>${GAP}
      <iframe src="${server.add(html(GAP + GO))}"></iframe>`,
      screen,
    );
    for (const frame of page.frames()) {
      await gesture(button(frame, 'Go'));
      await button(frame, 'Done').waitFor();
    }
  });
}

it('a click fails on a control that is covered, off the screen or without size', async (t) => {
  const page = await visit(
    t,
    `<button id="covered">A</button><p class="lid" style="position: fixed; inset: 0; margin: 0"></p>
    <button id="away" style="position: fixed; top: 900px">B</button><a id="empty" href="#"></a>`,
  );
  await assert.rejects(click(page.locator('#covered')), /is covered by <p class="lid"/);
  await assert.rejects(click(page.locator('#away')), /cannot be scrolled into view/);
  await assert.rejects(click(page.locator('#empty')), /has no size/);
});

it("another tab and another day share the device's storage, and not the tab's", async (t) => {
  const page = await visit(t, '');
  await page.clock.setSystemTime('2027-03-01T12:00Z');
  await page.evaluate(() => (localStorage.kept = sessionStorage.kept = 'yes'));
  const found = (tab) =>
    tab.evaluate(() => [localStorage.kept, sessionStorage.length, new Date().getUTCDate()]);
  assert.deepEqual(await found(await secondTab(page)), ['yes', 0, 1]);
  assert.deepEqual(await found(await comeBackNextDay(page)), ['yes', 0, 2]);
});
