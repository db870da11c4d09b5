import { kindFor, type Die } from '../../element/dice.js';
import type { GameController } from '../game-controller.js';
import type { Who, Words } from '../words.js';

/**
 * What every part of the view draws from.
 *
 * Text that can change is bound as `.textContent`. A browser's translator replaces text nodes,
 * and an ordinary binding would go on updating the one that it threw away.
 */
export interface Scene {
  controller: GameController;
  words: Words;
  names: Who[];
}

export function dieOf({ controller: { settings }, words }: Scene, face?: number): Die {
  const kind = settings.variant === 'carpool' ? 'car' : kindFor(settings.rules.faces);
  return { kind, face, text: words.n(face ?? 0), busts: face === 1 };
}
