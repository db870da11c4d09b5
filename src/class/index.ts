import { define } from '../element/pig-element.js';
import type { PigClassEventMap } from './events.js';
import { PigClass } from './pig-class.js';

define('pig-class', PigClass);

export { PigClass };
export type { ClassPlayer, ClassState, PigClassEventMap } from './events.js';

/** Its events share names with the game's but not their details, so they are typed on the tag alone. */
type Listening = {
  addEventListener<Type extends keyof PigClassEventMap>(
    type: Type,
    listener: (event: PigClassEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
};

declare global {
  interface HTMLElementTagNameMap {
    'pig-class': Listening & PigClass;
  }
}
