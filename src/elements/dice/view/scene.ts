import { PRESETS } from '../../../core/settings/variants.js';
import { dieFor } from '../../../ui/controls/dice.js';
import type { GameController } from '../../../core/game/game-controller.js';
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
  /** What the features have to say of the latest move. */
  remark(): string;
}

export const dieOf = ({ controller, words }: GameScene, face?: number) =>
  dieFor(controller.settings, face, words.n);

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
