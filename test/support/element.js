const mounted = [];

afterEach(() => {
  for (const element of mounted.splice(0)) element.remove();
  localStorage.clear();
  sessionStorage.clear();
});

export async function mount(tag, attributes = {}, parent = document.body) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  mounted.push(parent.appendChild(element));
  await element.updateComplete;
  return element;
}

export const all = (element, selector) => [...element.shadowRoot.querySelectorAll(selector)];
export const parts = (element, name) => all(element, `[part~=${name}]`);
export const part = (element, name) => parts(element, name)[0];
export const textOf = (node) => node?.textContent.replace(/\s+/g, ' ').trim();

/** The text of a part, once every change is drawn. */
export async function shown(element, name) {
  await element.updateComplete;
  return textOf(part(element, name));
}

export const button = (element, name) =>
  all(element, 'button').find((one) => (one.getAttribute('aria-label') ?? textOf(one)) === name);

export async function press(element, name) {
  await element.updateComplete;
  button(element, name).click();
  await element.updateComplete;
  return element;
}

/** Gives every event in the block one time stamp, so a busy machine cannot part quick presses. */
export function useQuickPresses() {
  const real = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp');
  before(() => Object.defineProperty(Event.prototype, 'timeStamp', { get: () => 10_000 }));
  after(() => Object.defineProperty(Event.prototype, 'timeStamp', real));
}

const realTimeout = setTimeout.bind(window);

export async function until(condition) {
  while (!(await condition())) await new Promise((resolve) => realTimeout(resolve, 5));
}

export const fixture = async (name) => (await fetch(`/test/fixtures/${name}`)).text();
