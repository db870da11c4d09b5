import { define } from './ui/element/pig-element.js';
import type { PigDiceEventMap } from './core/game/events.js';
import { PigDice } from './elements/dice/index.js';

define('pig-dice', PigDice);

export type { Rules } from './core/engine/rules.js';
export type { Position, Strategy } from './core/engine/strategies.js';
export type {
  GameMove,
  GameState,
  Odds,
  Picks,
  PigDiceEventMap,
  Player,
  Review,
} from './core/game/events.js';
export type { Who } from './core/game/names.js';
export type { Session } from './core/game/session/session.js';
export type { OwnWords } from './elements/dice/index.js';
export { PigDice };

declare global {
  interface HTMLElementTagNameMap {
    'pig-dice': PigDice;
  }
  // The events bubble, so any element, the document or the window can hear them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends PigDiceEventMap {}
}
