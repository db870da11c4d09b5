import { define } from './ui/element/pig-element.js';
import type { PigClassEventMap } from './elements/class/events.js';
import { PigClass } from './elements/class/pig-class.js';

define('pig-class', PigClass);

export { PigClass };
export type { ClassPlayer, ClassState, PigClassEventMap } from './elements/class/events.js';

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
