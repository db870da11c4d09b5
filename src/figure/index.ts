import { define } from '../element/pig-element.js';
import { PigFigure } from './pig-figure.js';
import type { Reading } from './show.js';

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
