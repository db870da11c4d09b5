const PRESS = /^( |Enter)$/;
const MOVE = /^(Arrow\w+|Home|End)$/;
const SCROLL = /^(ArrowUp|ArrowDown|PageUp|PageDown|Home|End)$/;
const TYPE = /^(.|Enter|Backspace|Delete|Dead|Process)$/u;

/** The keys that each kind of control acts on. The first match counts. */
const KEYS: [selector: string, ...keys: RegExp[]][] = [
  ['button, summary, [type=checkbox]', PRESS],
  ['[type=radio]', PRESS, /^Arrow/],
  ['[type=range]', MOVE, SCROLL],
  ['input, select, textarea', MOVE, TYPE],
];

/**
 * Keeps a key that one of our controls uses from the page, which sees only our element and may
 * take it for its own shortcut, as a slide show does. All other keys reach the page.
 */
export function keepOwnKeys(root: ShadowRoot): void {
  for (const type of ['keydown', 'keypress', 'keyup']) {
    root.addEventListener(type, (event) => {
      if (event.defaultPrevented || isUsed(event as KeyboardEvent)) event.stopPropagation();
    });
  }
}

function isUsed(event: KeyboardEvent): boolean {
  const { key, altKey, ctrlKey, metaKey } = event;
  const control = event.target as Element;
  if (altKey || ctrlKey || metaKey) return false;
  // A slotted button is the page's own, and may be any element.
  if (event.composedPath().some((node) => (node as Element).matches?.('slot.place')))
    return PRESS.test(key);
  const [, ...keys] = KEYS.find(([selector]) => control.matches(selector)) ?? [];
  if (!keys.length && control.scrollHeight > control.clientHeight) return SCROLL.test(key);
  return keys.some((pattern) => pattern.test(key));
}
