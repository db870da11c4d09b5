import { define } from './ui/element/pig-element.js';
import { PigFigure, type Reading } from './elements/figure/index.js';

define('pig-figure', PigFigure);

export { PigFigure };
export type { Reading };

export interface PigFigureEventMap {
  'figure-change': CustomEvent<Reading>;
}

declare global {
  interface HTMLElementTagNameMap {
    'pig-figure': PigFigure;
  }
  interface GlobalEventHandlersEventMap {
    'figure-change': CustomEvent<Reading>;
  }
}
