// All that the rest of the project may use of the figure. It defines no tag: src/pig-figure.ts does.
export { PigFigure } from './pig-figure.js';
export { SETTINGS, parseSettings } from './settings.js';
export type * from './types.js';
export { wordsFor } from './words.js';
