import { copyFrom, download } from '../../src/element/export.js';
import { seatOf } from '../../src/settings/players.js';
import { offerLanguages } from '../languages.js';
import { designOf, pageOf, type Fields } from './design.js';
import { DOWNLOADS } from './downloads.js';
import { game, preview } from './preview.js';
import { SNIPPETS } from './snippets.js';

const form = document.querySelector('form')!;
const byId = <Kind extends HTMLElement = HTMLInputElement>(id: string) =>
  document.getElementById(id) as Kind;
const code = byId<HTMLTextAreaElement>('code');
const say = (text: string) => (byId('done').textContent = text);
const field: Fields = (name) => new FormData(form).getAll(name).join(', ').trim();

/** A colour picker always has a value, so only those that were touched count. */
const chosenColours = new Set<string>();

function showRelevantFields(): void {
  const isGame = field('tag') === 'pig-dice';
  if (!isGame && field('variant') === 'carpool') byId('variant').value = 'one-die';
  const chosen = [field('tag'), field('format'), isGame && field('strategy')];
  for (const part of form.querySelectorAll<HTMLElement>('[data-for]')) {
    part.hidden = !part.dataset.for!.split(' ').some((name) => chosen.includes(name));
  }
}

/** Repeats each of the element's notices under the field that it is about. */
function markFields(notices: string): void {
  const fieldOf: Record<string, string> = {
    'computer-threshold': 'points',
    'computer-strategy': 'rolls',
  };
  for (const error of form.querySelectorAll('.error')) error.remove();
  for (const input of form.querySelectorAll('[aria-invalid]'))
    input.removeAttribute('aria-invalid');
  for (const [, name, allowed] of notices.matchAll(/^([a-z-]+)=.* Allowed: (.*)$/gm)) {
    const input = form.querySelector(`#${fieldOf[name] ?? name}`);
    const error = Object.assign(document.createElement('small'), {
      className: 'error',
      textContent: `This needs ${allowed}`,
    });
    input?.setAttribute('aria-invalid', 'true');
    input?.after(error);
  }
}

async function update() {
  showRelevantFields();
  const shown = await preview(designOf(field, chosenColours));
  const { design, height } = shown;
  const noActivity = design.tag === 'pig-lab' && !field('activity');
  const problem = noActivity ? 'Tick at least one activity.' : shown.problem;
  const address = (id: string, standIn: string) => field(id) || (byId(id).placeholder = standIn);
  const placement = {
    scriptAddress: address('script-address', `${design.tag}.js`),
    pageAddress: address('page-address', new URL(pageOf(design), location.href).href),
    height,
  };
  markFields(shown.problem);
  const advice = problem && `Mend this first:\n${problem}`;
  if (byId('problem').textContent !== advice) byId('problem').textContent = advice;
  code.value = problem ? '' : SNIPPETS[field('format')](design, placement);
  code.rows = Math.max(5, code.value.split('\n').length + 2);
  return { design, problem };
}

async function save(kind: string): Promise<void> {
  try {
    const { design, problem } = await update();
    if (problem) throw new Error(problem);
    const seats = game.players.map((entry) => seatOf(entry, []));
    const file = await DOWNLOADS[kind](design, field, seats);
    download(...file);
    say(`Made ${file[0]}. Look in your downloads.`);
  } catch (error) {
    say(`Nothing was downloaded. ${(error as Error).message}`);
  }
}

form.addEventListener('input', ({ target }) => {
  const { name, type } = target as HTMLInputElement;
  // The lab's own controls are heard here too.
  if (!name) return;
  if (type === 'color') chosenColours.add(name);
  say('');
  void update();
});
form.addEventListener('submit', (event) => event.preventDefault());
byId('reset-colours').addEventListener('click', () => {
  for (const name of chosenColours) byId(name).value = byId(name).defaultValue;
  chosenColours.clear();
  byId('color-scheme').value = '';
  void update();
});
byId('copy').addEventListener('click', () => {
  if (!code.value) say('There is no code until the settings are mended.');
  else say(copyFrom(code) ? 'Copied.' : 'Selected. Copy it with Ctrl+C.');
});
for (const button of form.querySelectorAll<HTMLElement>('[data-download]')) {
  button.addEventListener('click', () => void save(button.dataset.download!));
}

offerLanguages(byId<HTMLSelectElement>('lang'));
void update();
