// Gestures that use only the real keyboard, mouse and touch screen.
//
// Playwright's `focus()`, `fill()` and `selectOption()` act on an element directly, and its
// `click()` scrolls by script. They succeed on controls that no person could reach. These fail.
// A `control` is a Playwright locator, such as `button(page, 'Roll')`.
import assert from 'node:assert/strict';
import { openBeside } from './tabs.js';

// Screens, to pass as the options of `open`.
export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };

const DAY_MS = 86_400_000;
/** More stops than any page has. Running out of them means that the focus is trapped. */
const MOST_KEY_PRESSES = 300;
const MOST_SCROLLS = 20;

const hasFocus = (control) => control.evaluate((node) => node.matches(':focus'));

/** Runs in the page. Describes the focused element, or gives null when nothing has the focus. */
function describeFocus() {
  let node = document.activeElement;
  while (node.shadowRoot?.activeElement) node = node.shadowRoot.activeElement;
  if (node === document.body) return null;
  const name = node.ariaLabel ?? (node.labels?.[0] ?? node).textContent;
  return `${node.localName} "${name.replace(/\s+/g, ' ').trim().slice(0, 40)}"`;
}

/** Presses Tab until `isReached` holds, or the whole page has been gone through. */
async function tabUntil(control, isReached) {
  const page = control.page();
  await control.waitFor();
  const stops = [];
  // A search that starts in the middle of the page has seen every stop by its second time at the end.
  let timesAtEnd = 0;
  while (!(await isReached())) {
    if (timesAtEnd === 2 || stops.length === MOST_KEY_PRESSES)
      assert.fail(`Tab never reaches ${control}. It stops at: ${stops.join(', ')}`);
    await page.keyboard.press('Tab');
    const stop = await page.evaluate(describeFocus);
    if (!stop) timesAtEnd++;
    stops.push(stop ?? '(the end of the page)');
  }
}

/**
 * Presses Tab until the control has the focus. It starts from the top of a page that has just
 * opened, and otherwise from where the focus is. It fails with the list of stops.
 */
export const tabTo = (control) => tabUntil(control, () => hasFocus(control));

/** Reaches one of a group that shares a Tab stop, such as a radio button or a tab, by arrow keys. */
export async function arrowTo(control, key = 'ArrowRight') {
  await tabUntil(control, () =>
    control.evaluate((node) => {
      const focused = node.getRootNode().activeElement;
      if (node.type === 'radio') return focused?.type === 'radio' && focused.name === node.name;
      return node.parentElement.closest('[role], ul, ol, fieldset').contains(focused);
    }),
  );
  for (let presses = 0; !(await hasFocus(control)); presses++) {
    assert.ok(presses < MOST_KEY_PRESSES, `${key} never reaches ${control}.`);
    await control.page().keyboard.press(key);
  }
}

/** Tabs to the control and presses a key. A checkbox needs `'Space'`. */
export async function press(control, key = 'Enter') {
  await tabTo(control);
  await control.page().keyboard.press(key);
}

/** Tabs to a field, selects what it holds, and types over it. */
export async function type(field, text) {
  await press(field, 'ControlOrMeta+A');
  await field.page().keyboard.type(text);
}

/** Copies the text in another window, then tabs to a field and pastes over what it holds. */
export async function paste(field, text) {
  const source = await field.page().context().browser().newPage();
  await source.setContent('<textarea></textarea>');
  await source.keyboard.press('Tab');
  await source.keyboard.insertText(text);
  for (const key of ['ControlOrMeta+A', 'ControlOrMeta+C']) await source.keyboard.press(key);
  await source.close();
  await press(field, 'ControlOrMeta+A');
  await field.page().keyboard.press('ControlOrMeta+V');
}

/** Tabs to a `<select>`, and moves to the option with this label by arrow keys. */
export async function choose(select, label) {
  await tabTo(select);
  const { keyboard } = select.page();
  // A change can relabel the select, as a change of language does, so the locator may stop matching.
  const node = await select.elementHandle();
  const labels = await node.evaluate(({ options }) => [...options].map((one) => one.label));
  const wanted = labels.indexOf(label);
  assert.ok(wanted >= 0, `${select} has no option "${label}". It has: ${labels.join(', ')}`);
  const chosen = () => node.evaluate(({ selectedIndex }) => selectedIndex);
  for (let presses = 0; (await chosen()) !== wanted; presses++) {
    assert.ok(presses < labels.length, `${select} does not stay on "${label}".`);
    await keyboard.press((await chosen()) < wanted ? 'ArrowDown' : 'ArrowUp');
  }
}

/**
 * Runs in the page. Gives the control's centre, what covers that point, and the boxes around the
 * control that scroll, from the innermost out.
 */
function survey(node) {
  const parentOf = (child) => child.assignedSlot ?? child.parentElement ?? child.getRootNode().host;
  const ancestry = (child) => (child ? [child, ...ancestry(parentOf(child))] : []);
  const { left, top, width, height } = node.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];

  let hit = document.elementFromPoint(x, y);
  for (let inner; (inner = hit?.shadowRoot?.elementFromPoint(x, y)) && inner !== hit;) hit = inner;
  const isHit = [node, ...(node.labels ?? [])].some((target) => ancestry(hit).includes(target));

  const scrollers = ancestry(parentOf(node))
    .filter((box) => box !== document.documentElement && box !== document.body)
    .filter((box) => /auto|scroll/.test(getComputedStyle(box).overflow))
    .map((box) => box.getBoundingClientRect().toJSON());
  if (window !== window.top) scrollers.push({ x: 0, y: 0, width: innerWidth, height: innerHeight });
  return { x, y, scrollers, cover: isHit ? null : (hit?.cloneNode().outerHTML ?? 'nothing') };
}

const centreOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
const isInside = (point, { x, y, width, height }) =>
  point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;

/** The control's box on the screen, once scrolling and animation have stopped moving it. */
async function restingBox(control) {
  const twoFrames = () =>
    new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  let [before, box] = [undefined, await control.boundingBox()];
  for (let tries = 0; JSON.stringify(box) !== JSON.stringify(before); tries++) {
    assert.ok(tries < 100, `${control} never stops moving.`);
    await control.page().evaluate(twoFrames);
    [before, box] = [box, await control.boundingBox()];
  }
  assert.ok(box?.width && box.height, `${control} has no size.`);
  return box;
}

/**
 * Turns the mouse wheel until the control's centre is in view and uncovered, and gives that point.
 * It fails if no scrolling gets it there.
 */
export async function scrollTo(control) {
  const page = control.page();
  const screen = { x: 0, y: 0, ...page.viewportSize() };
  await control.waitFor({ state: 'attached' });
  for (let scrolls = 0; ; scrolls++) {
    const point = centreOf(await restingBox(control));
    const { x, y, scrollers, cover } = await control.evaluate(survey);
    const isOnScreen = isInside(point, screen);
    if (isOnScreen && !cover) return point;
    assert.ok(
      scrolls < MOST_SCROLLS,
      isOnScreen ? `${control} is covered by ${cover}` : `${control} cannot be scrolled into view.`,
    );

    // A frame measures from its own corner, so its boxes are moved to the screen's coordinates.
    const hiding = scrollers
      .map((box) => ({ ...box, x: box.x + point.x - x, y: box.y + point.y - y }))
      .find((box) => !isInside(point, box));
    // The wheel turns the box under the pointer, so that box has to be brought into view first.
    const isBoxInView = hiding && isInside(centreOf(hiding), screen);
    const from = centreOf(isBoxInView ? hiding : screen);
    const to = hiding && !isBoxInView ? centreOf(hiding) : point;
    // The page itself is scrolled from its edge and its middle in turn, as either may be taken.
    await page.mouse.move(isBoxInView || scrolls % 2 ? from.x : 1, from.y);
    await page.mouse.wheel(to.x - from.x, to.y - from.y);
  }
}

/** Scrolls to the control and clicks its centre. It fails if the control is covered or has no size. */
export async function click(control) {
  const { x, y } = await scrollTo(control);
  await control.page().mouse.click(x, y);
}

/** The same as `click`, with a finger. The page must have been opened on one of the phones. */
export async function tap(control) {
  const { x, y } = await scrollTo(control);
  await control.page().touchscreen.tap(x, y);
}

/** Opens the same address, or another, in a second tab of the same browser, and gives that tab. */
export const secondTab = openBeside;

/** Closes the tab, moves the clock on, and gives a new tab at the same address. */
export async function comeBackNextDay(page, days = 1) {
  const [context, url] = [page.context(), page.url()];
  const now = await page.evaluate(() => Date.now());
  // Leaving the page first lets it save, as it would when a person closes it.
  await page.goto('about:blank');
  const next = await context.newPage();
  await page.close();
  await context.clock.setSystemTime(now + days * DAY_MS);
  await next.goto(url);
  return next;
}
