// `npm run manifest` writes this file.
// A Server Component gets this index. It is no client module itself, so a browser is sent only
// the components that a page uses.
export { PigDice, type PigDiceProps } from './pig-dice.js';
export { PigClass, type PigClassProps } from './pig-class.js';
export { PigLab, type PigLabProps } from './pig-lab.js';
export { PigFigure, type PigFigureProps } from './pig-figure.js';
export { PigPuzzle, type PigPuzzleProps } from './pig-puzzle.js';
