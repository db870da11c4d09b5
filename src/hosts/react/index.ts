// `npm run manifest` writes this file.
'use client';

import './tags.js';

export { PigDice, type PigDiceProps } from './pig-dice.js';
export { PigClass, type PigClassProps } from './pig-class.js';
export { PigLab, type PigLabProps } from './pig-lab.js';
export { PigFigure, type PigFigureProps } from './pig-figure.js';
export { PigPuzzle, type PigPuzzleProps } from './pig-puzzle.js';
