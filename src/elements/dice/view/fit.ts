import type { Size } from '../../../ui/element/size-controller.js';
import { distinctFaces } from '../../../core/engine/rules.js';
import type { PageSettings, Settings } from '../../../core/game/settings.js';

/** With more seats than this, they shrink into a grid that can scroll. */
export const ROOMY = 4;

const SMALLEST_FONT = 16;

/** The height that the card asks for, in `em`. It depends on nothing that changes in play. */
export function wantedHeight({ seats, rollMode, rules, coach }: PageSettings): number {
  const seatRows =
    seats.length > ROOMY ? Math.min(4, Math.ceil(seats.length / 3)) : Math.ceil(seats.length / 2);
  const faceRows = rollMode === 'manual' ? Math.min(2, distinctFaces(rules.faces).length / 6) : 0;
  const hasCoach = coach !== 'off' && seats.length === 2;
  return 25 + 4 * seatRows + 3 * Math.ceil(faceRows) + (hasCoach ? 5 : 0);
}

/** How the game is laid out in the room that it has. */
export interface Fit {
  /** The die goes beside the buttons. */
  wide: boolean;
  /** A class's seats go beside the game. */
  projector: boolean;
  narrow: boolean;
  /** The card is narrower than a phone. */
  tiny: boolean;
  /** There is no room for extras. */
  short: boolean;
  /** The layout's font size, as a multiple of the card's own. */
  zoom: number;
}

/**
 * Guesses the size before the first frame. Most games get the height that they ask for, so this
 * saves a layout.
 */
export function likelySize(host: HTMLElement, settings: Settings): Size | undefined {
  const em = Math.max(SMALLEST_FONT, parseFloat(getComputedStyle(host).fontSize));
  const width = host.clientWidth;
  return width ? { width, height: wantedHeight(settings) * em, em } : undefined;
}

export function fitOf(settings: Settings, size?: Size): Fit {
  if (!size)
    return { wide: false, projector: false, narrow: true, tiny: true, short: false, zoom: 1 };
  const { width, height, em } = size;
  const wanted = wantedHeight(settings);
  const share = height / (wanted * em);
  const isLandscape = width > 1.35 * height && width >= 30 * SMALLEST_FONT;
  const projector = isLandscape && settings.seats.length > ROOMY && width >= 50 * SMALLEST_FONT;
  const wide = isLandscape && !projector && Math.abs(share - 1) > 0.12;

  let font = Math.min(height / wanted, Math.max(em, width / 26));
  if (wide) font = Math.min(width / 42, height / 23);
  if (projector) font = Math.min(width / 68, height / 36);
  font = Math.max(SMALLEST_FONT, font);
  const short = height / font < (wide ? 20 : wanted - 4);
  return {
    wide,
    projector,
    narrow: projector || width / font < 34,
    tiny: width / font < 27,
    short,
    zoom: font / em,
  };
}

/** The side of the pig, in one row or in two if they let it be much larger, and how many times that a die's is. */
export function pictureSize({ width, height, em }: Size, dice: number): [number, number] {
  const inOneRow = Math.min(0.92 * height, width / (2.85 + 0.92 * dice));
  const inTwoRows = Math.min(height / 2.05, width / 2.7);
  const hasTwoRows = inTwoRows > 1.12 * inOneRow;
  const side = Math.floor(Math.min(9 * em, hasTwoRows ? inTwoRows : inOneRow));
  // In a row of its own, the die takes the height that is left.
  const room = hasTwoRows ? Math.min(height / side - 1.2, 1.8 / dice) / 1.2 : 0;
  return [side, Math.max(0.82, room)];
}
