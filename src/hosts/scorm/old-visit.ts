import type { Phrases } from './words.js';
import type { Visit } from './visit.js';

/** Once a visit is old, this puts one button in place of the element, so that no answer is given in vain. */
export function coverOldVisit<Data>(
  visit: Visit<Data>,
  element: HTMLElement,
  words: Phrases,
): void {
  if (visit.recording !== 'old' || element.hidden) return;
  const button = Object.assign(document.createElement('button'), {
    className: 'reopen',
    textContent: words.reopen,
  });
  button.addEventListener('click', () => visit.reopen());
  const hadFocus = document.hasFocus();
  element.hidden = true;
  element.after(button);
  if (hadFocus) button.focus();
}
