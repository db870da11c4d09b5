// All that the rest of the project may use of the game. It defines no tag: src/pig-dice.ts does.
export { SETTINGS, parseSettings, type PageSettings } from '../../core/game/settings.js';
export { PigDice } from './pig-dice.js';
export { wantedHeight } from './view/fit.js';
export type * from './types.js';
export type { Phrases } from './features/index.js';
export { phrasebook } from './words.js';
