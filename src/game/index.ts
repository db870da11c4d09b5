import { define } from '../element/pig-element.js';
import type { PigDiceEventMap } from './events.js';
import { PigDice } from './pig-dice.js';

define('pig-dice', PigDice);

export type { Rules } from '../engine/rules.js';
export type { Position, Strategy } from '../engine/strategies.js';
export type { GameState, Odds, Picks, PigDiceEventMap, Player, Review } from './events.js';
export type { Who } from './names.js';
export type { Session } from './session/session.js';
export type { OwnWords } from './wording.js';
export { PigDice };

declare global {
  interface HTMLElementTagNameMap {
    'pig-dice': PigDice;
  }
  // The events bubble, so any element, the document or the window can hear them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends PigDiceEventMap {}
}
