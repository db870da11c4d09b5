// All that the rest of the project may use of the puzzle. It defines no tag: src/pig-puzzle.ts does.
export { PigPuzzle } from './pig-puzzle.js';
export { SETTINGS, parseSettings } from './settings.js';
export type * from './types.js';
export { phrasebook, type Phrases } from './words.js';
