import { all, button, part, press } from './element.js';

/** Numbers are rolls, and text is the seat that sits. */
export function play(game, ...steps) {
  for (const step of steps) {
    if (typeof step === 'string') game.sit(Number(step));
    else game.roll(...[step].flat());
  }
  return game;
}

export async function type(game, text) {
  if (button(game, 'Edit the list')) await press(game, 'Edit the list');
  const [field] = all(game, 'textarea');
  field.value = text;
  field.dispatchEvent(new Event('input'));
  await game.updateComplete;
}

/** Presses the form's main button until the game is on screen, or something stops it. */
export async function toEnd(game) {
  for (let step = 0; step < 3 && part(game, 'start') && !part(game, 'yes'); step++) {
    part(game, 'start').click();
    await game.updateComplete;
  }
  return game;
}

export async function choose(game, label, value) {
  const [select] = all(game, `select[aria-label="${label}"]`);
  Object.assign(select, { value }).dispatchEvent(new Event('change'));
  await game.updateComplete;
}
