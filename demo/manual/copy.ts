import { copyFrom } from '../../src/ui/controls/export.js';

const CONFIRMATION_MS = 2000;

export function copyButton(textOf: () => string): HTMLButtonElement {
  const button = Object.assign(document.createElement('button'), {
    className: 'copy',
    textContent: 'Copy',
  });
  button.setAttribute('aria-live', 'polite');
  button.addEventListener('click', () => {
    const field = Object.assign(document.createElement('textarea'), { value: textOf() });
    button.after(field);
    button.textContent = copyFrom(field) ? 'Copied' : 'Not copied';
    field.remove();
    button.focus();
    setTimeout(() => (button.textContent = 'Copy'), CONFIRMATION_MS);
  });
  return button;
}
