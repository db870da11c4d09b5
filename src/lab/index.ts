import { define } from '../element/pig-element.js';
import type { Report } from './lesson/report.js';
import { PigLab } from './pig-lab.js';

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
