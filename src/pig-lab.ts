import { define } from './ui/element/pig-element.js';
import { PigLab, type PigLabEventMap } from './elements/lab/index.js';

define('pig-lab', PigLab);

export type * from './elements/lab/types.js';
export { PigLab };

declare global {
  interface HTMLElementTagNameMap {
    'pig-lab': PigLab;
  }
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It adds the events.
  interface GlobalEventHandlersEventMap extends PigLabEventMap {}
}
