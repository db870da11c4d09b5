import type { GameController } from '../../../core/game/game-controller.js';
import { PRESETS } from '../../../core/settings/variants.js';
import { type Die, dieFor } from '../../../ui/controls/dice.js';
import type { Who, Words } from '../words.js';

/**
 * What every part of the view draws from.
 *
 * Text that can change is bound as `.textContent`. A browser's translator replaces text nodes,
 * and an ordinary binding would go on updating the one that it threw away.
 */
export interface GameScene<More = unknown> {
  controller: GameController;
  words: Words<More>;
  names: Who[];
  /** Whether the page has replaced the pig. */
  hasOwnMascot: boolean;
  /** Whether a feature that the game needs could not be fetched. */
  lacksFeature: boolean;
  /** What the features have to say of the latest move. */
  remark(): string;
}

export function dieOf({ controller, words, hasOwnMascot }: GameScene, face?: number): Die {
  const shown = dieFor(controller.settings, face, words.n);
  // The first die and the coin are both drawn with parts of the pig.
  if (!hasOwnMascot) return shown;
  if (face === undefined) return { ...shown, isPlain: true, text: '?' };
  return { ...shown, isPlain: shown.kind === 'coin' };
}

/** The phrases for a roll, which differ for dice, cars and a coin. */
export function rollWords({ controller, words }: GameScene) {
  switch (PRESETS[controller.settings.variant].picture) {
    case 'car':
      return {
        face: words.car,
        rolled: (who: Who, [count]: number[]) => words.saw(who, count),
        ask: words.enterCar,
      };
    case 'coin':
      return {
        face: words.coin.side,
        rolled: (who: Who, [side]: number[]) => words.coin.flipped(who, side),
        ask: words.coin.enter,
      };
    case undefined:
      return { face: words.face, rolled: words.rolled, ask: undefined };
  }
}
