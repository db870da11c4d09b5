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
