import { define } from './ui/element/pig-element.js';
import { type Report, PigLab } from './elements/lab/index.js';

define('pig-lab', PigLab);

export { PigLab };
export type { Report };

export interface PigLabEventMap {
  'report-change': CustomEvent<Report>;
}

declare global {
  interface HTMLElementTagNameMap {
    'pig-lab': PigLab;
  }
  interface GlobalEventHandlersEventMap {
    'report-change': CustomEvent<Report>;
  }
}
