import '../src/lab/index.js';
import { KeptValue } from '../src/state/kept-value.js';
import { browserStore } from '../src/state/web-store.js';

const lab = document.querySelector('pig-lab')!;
const form = document.querySelector('form')!;
const fullSize = form.querySelector('button')!;

/** The values of the form's ticked boxes. It is a stored format. */
const choices = new KeptValue<{ ticked: string[] }>(browserStore, {
  name: 'site',
  version: 1,
  fresh: { ticked: ['one-die'] },
  read: ({ ticked }) => (Array.isArray(ticked) ? { ticked } : undefined),
});

function applyChoices(): void {
  const { ticked } = choices.read(lab.storageKey);
  for (const box of form.querySelectorAll('input')) box.checked = ticked.includes(box.value);
  const values = new FormData(form);
  lab.variant = values.get('variant') as string | null;
  lab.answers = values.get('answers') as string | null;
}

form.addEventListener('change', () => {
  choices.update(lab.storageKey, () => ({ ticked: [...new FormData(form).values()].map(String) }));
  applyChoices();
});
applyChoices();
// On this page, so that the class's rolls and results stay.
fullSize.addEventListener('click', () => {
  const isFull = document.body.classList.toggle('full-size');
  fullSize.textContent = isFull ? 'Leave full size' : 'Open full size, for a projector';
});
