import { define } from './ui/element/pig-element.js';
import { PigFigure, type PigFigureEventMap } from './elements/figure/index.js';

define('pig-figure', PigFigure);

export type * from './elements/figure/types.js';
export { PigFigure };

declare global {
  interface HTMLElementTagNameMap {
    'pig-figure': PigFigure;
  }
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It adds the events.
  interface GlobalEventHandlersEventMap extends PigFigureEventMap {}
}
