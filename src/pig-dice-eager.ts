import { addAllFeatures } from './elements/dice/features/eager.js';

addAllFeatures();

export * from './pig-dice.js';
