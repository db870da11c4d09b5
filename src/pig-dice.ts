import { define } from './ui/element/pig-element.js';
import { PigDice, type PigDiceEventMap } from './elements/dice/index.js';

define('pig-dice', PigDice);

export type * from './elements/dice/types.js';
export { PigDice };

declare global {
  interface HTMLElementTagNameMap {
    'pig-dice': PigDice;
  }
  // The events bubble, so any element, the document or the window can hear them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends PigDiceEventMap {}
}
