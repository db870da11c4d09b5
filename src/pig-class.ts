import { define } from './ui/element/pig-element.js';
import { type PigClassEventMap, PigClass } from './elements/class/index.js';

define('pig-class', PigClass);

export { PigClass };
export type * from './elements/class/types.js';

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
