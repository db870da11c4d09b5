import { render } from 'lit';
import { DICE_VARIANTS, hasOneDie } from '../src/core/settings/variants.js';
import { LAB_CHOICES } from '../src/stored/site.js';
import { qrCode } from '../src/ui/controls/qr-code.js';
import { keptOnSite } from './kept.js';
import { setUpPage, translatePage } from './page-language.js';
import '../src/pig-lab.js';
import './languages.js';

const lab = document.querySelector('pig-lab')!;
const form = document.querySelector('form')!;
const boxes = [...form.querySelectorAll('input')];
const fullSize = form.querySelector('button')!;

const link = document.querySelector<HTMLAnchorElement>('#for-pupils')!;

const CHOSEN = ['variant', 'answers', 'level'] as const;
const USUAL = { variant: 'one-die', answers: 'shown', level: 'standard' };
/** The young level has no game of two dice. */
const TWO_DICE: string[] = DICE_VARIANTS.filter((variant) => !hasOneDie(variant));

const choices = keptOnSite(LAB_CHOICES, 'The stored choice of lab');

function applyChoices(ticked: string[]): void {
  for (const box of boxes) box.checked = ticked.includes(box.value);
  if (ticked.includes('young') && ticked.some((value) => TWO_DICE.includes(value)))
    return applyChoices([...ticked.filter((value) => !TWO_DICE.includes(value)), 'one-die']);
  const values = new FormData(form);
  for (const name of CHOSEN) lab.setAttribute(name, String(values.get(name) ?? USUAL[name]));
}

/** Shows which choices the young level lacks, and puts the choices in the address for a teacher to share. */
function showChoices(): void {
  const isYoung = lab.level === 'young';
  for (const box of boxes) box.disabled = isYoung && TWO_DICE.includes(box.value);
  document.querySelector<HTMLElement>('#young-rules')!.hidden = !isYoung;
  const address = new URL(location.href);
  for (const name of CHOSEN) {
    if (lab[name] === USUAL[name]) address.searchParams.delete(name);
    else address.searchParams.set(name, lab[name]);
  }
  history.replaceState(null, '', address);
  // A pupil gets the lab alone, with no boxes to untick.
  const query = new URLSearchParams([...address.searchParams, ['resume', 'on']]);
  query.set('lang', lab.lang);
  link.href = `lab.html?${query}`;
  link.textContent = link.href;
}

document.querySelector('#invite')!.addEventListener('click', ({ target }) => {
  showChoices();
  render(
    qrCode(link.href, (target as Element).textContent),
    document.querySelector<HTMLElement>('#join-code')!,
  );
  document.querySelector('dialog')!.showModal();
});

form.addEventListener('change', () => {
  choices.update(() => ({ ticked: [...new FormData(form).values()].map(String) }));
  applyChoices(choices.read().ticked);
  showChoices();
});
// On a slow connection, the reader can tick a box before this script has arrived.
const tickedEarly = boxes.filter((box) => box.checked && !box.defaultChecked);
applyChoices(choices.read().ticked);
setUpPage(lab);
for (const box of boxes) box.checked = CHOSEN.some((name) => lab[name] === box.value);
for (const box of tickedEarly) if (!box.checked) box.click();
showChoices();
// Full size is a style of this page and not another page, so that the class's rolls and results
// stay.
fullSize.addEventListener('click', () => {
  const isFull = document.body.classList.toggle('full-size');
  fullSize.dataset.words = isFull ? 'leaveFullSize' : 'fullSize';
  translatePage(document.documentElement.lang, document.dir);
});
