// Every type in the game's public signatures.
export type { FeatureName, MoveRequest, Picks, PigDiceEventMap } from '../../core/game/events.js';
export type { Section } from '../../core/game/menu-sections.js';
export type { Who } from '../../core/game/names.js';
export type * from '../../core/game/types.js';
export type { OwnWords } from './wording.js';
