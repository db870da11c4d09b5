import type { ClassController } from '../class-controller.js';
import type { Words } from '../words.js';

/** What every part of the view draws from. */
export interface Scene {
  controller: ClassController;
  words: Words;
  names: string[];
  notices: string[];
  isUnsaved: boolean;
}
