import { all } from './element.js';

/** Numbers are rolls, and text is the seat that sits. */
export function play(game, ...steps) {
  for (const step of steps) {
    if (typeof step === 'string') game.sit(Number(step));
    else game.roll(...[step].flat());
  }
  return game;
}

export async function type(game, text) {
  const [field] = all(game, 'textarea');
  field.value = text;
  field.dispatchEvent(new Event('input'));
  await game.updateComplete;
}
