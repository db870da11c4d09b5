import '../src/pig-lab.js';
import { keptOnSite } from './kept.js';
import './languages.js';
import { setUpPage, translatePage } from './page-language.js';

const lab = document.querySelector('pig-lab')!;
const form = document.querySelector('form')!;
const boxes = [...form.querySelectorAll('input')];
const fullSize = form.querySelector('button')!;

const CHOSEN = ['variant', 'answers', 'level'] as const;

/** Stores the values of the form's ticked boxes. Later releases must still read this format. */
const choices = keptOnSite<{ ticked: string[] }>(
  {
    name: 'site',
    version: 1,
    fresh: { ticked: ['one-die'] },
    read: ({ ticked }) => (Array.isArray(ticked) ? { ticked } : undefined),
  },
  { storageKey: lab.storageKey, what: 'The stored choice of lab' },
);

function applyChoices(ticked: string[]): void {
  for (const box of boxes) box.checked = ticked.includes(box.value);
  const values = new FormData(form);
  const isYoung = values.has('level');
  // The young level has no game of two dice.
  if (isYoung && !ticked.includes('piglet') && !ticked.includes('one-die'))
    return applyChoices([
      ...ticked.filter((value) => value === 'young' || value === 'predict'),
      'one-die',
    ]);
  for (const name of CHOSEN) lab[name] = values.get(name) as string | null;
}

form.addEventListener('change', () => {
  choices.update(() => ({ ticked: [...new FormData(form).values()].map(String) }));
  applyChoices(choices.read().ticked);
});
// On a slow connection, the reader can tick a box before this script has arrived.
const tickedEarly = boxes.filter((box) => box.checked && !box.defaultChecked);
applyChoices(choices.read().ticked);
setUpPage(lab);
for (const box of boxes) box.checked = CHOSEN.some((name) => lab[name] === box.value);
for (const box of tickedEarly) if (!box.checked) box.click();
// Full size is a style of this page and not another page, so that the class's rolls and results
// stay.
fullSize.addEventListener('click', () => {
  const isFull = document.body.classList.toggle('full-size');
  fullSize.dataset.words = isFull ? 'leaveFullSize' : 'fullSize';
  translatePage(document.documentElement.lang, document.dir);
});
