import { define } from '../element/pig-element.js';
import { PigLab } from './pig-lab.js';

define('pig-lab', PigLab);

export { PigLab };

declare global {
  interface HTMLElementTagNameMap {
    'pig-lab': PigLab;
  }
}
