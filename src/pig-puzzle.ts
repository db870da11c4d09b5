import { define } from './ui/element/pig-element.js';
import {
  PigPuzzle,
  type PuzzleAnswer,
  type PuzzleEnd,
  type PuzzlePosition,
} from './elements/puzzle/index.js';

define('pig-puzzle', PigPuzzle);

export { PigPuzzle };
export type { PuzzleAnswer, PuzzleEnd, PuzzlePosition };

export interface PigPuzzleEventMap {
  'puzzle-answer': CustomEvent<PuzzleAnswer>;
  'puzzle-end': CustomEvent<PuzzleEnd>;
}

declare global {
  interface HTMLElementTagNameMap {
    'pig-puzzle': PigPuzzle;
  }
  interface GlobalEventHandlersEventMap {
    'puzzle-answer': CustomEvent<PuzzleAnswer>;
    'puzzle-end': CustomEvent<PuzzleEnd>;
  }
}
