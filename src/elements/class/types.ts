// Every type in the class game's public signatures.
export type { Switch } from '../../core/settings/readers.js';
export type { DiceVariant, RollMode } from '../../core/settings/variants.js';
export type { ClassPlayer, ClassState, PigClassEventMap } from './events.js';
