// The five classes with no tag defined, for an app that chooses its own names.
export { PigDice } from './elements/dice/index.js';
export type * from './elements/dice/types.js';
export { PigClass } from './elements/class/index.js';
export type * from './elements/class/types.js';
export { PigLab } from './elements/lab/index.js';
export type * from './elements/lab/types.js';
export { PigFigure } from './elements/figure/index.js';
export type * from './elements/figure/types.js';
export { PigPuzzle } from './elements/puzzle/index.js';
export type * from './elements/puzzle/types.js';
