// All that the rest of the project may use of the class game. It defines no tag: src/pig-class.ts does.
export type * from './types.js';
export { PigClass } from './pig-class.js';
export { SETTINGS, parseSettings } from './settings.js';
export { phrasebook, type Phrases } from './words.js';
export { joinRegisters } from './backup/join.js';

export { classesIn } from './backup/backup.js';
export { addUnasked } from './backup/changes.js';
