import { define } from './ui/element/pig-element.js';
import { PigPuzzle, type PigPuzzleEventMap } from './elements/puzzle/index.js';

define('pig-puzzle', PigPuzzle);

export type * from './elements/puzzle/types.js';
export { PigPuzzle };

declare global {
  interface HTMLElementTagNameMap {
    'pig-puzzle': PigPuzzle;
  }
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It adds the events.
  interface GlobalEventHandlersEventMap extends PigPuzzleEventMap {}
}
