import '../src/lab/index.js';

const lab = document.querySelector('pig-lab')!;
const form = document.querySelector('form')!;
const fullSize = form.querySelector('button')!;

function applyChoices(): void {
  const choices = new FormData(form);
  lab.variant = choices.get('variant') as string;
  lab.answers = choices.get('answers') as string | null;
}

form.addEventListener('change', applyChoices);
addEventListener('pageshow', applyChoices);
// On this page, so that the class's rolls and results stay.
fullSize.addEventListener('click', () => {
  const isFull = document.body.classList.toggle('full-size');
  fullSize.textContent = isFull ? 'Leave full size' : 'Open full size, for a projector';
});
