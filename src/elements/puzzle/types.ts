// Every type in the puzzle's public signatures.
import type { PuzzleAnswer, PuzzleEnd, PuzzlePosition } from './verdict.js';

export type { Switch } from '../../core/settings/readers.js';
export type { DiceVariant } from '../../core/settings/variants.js';
export type { StrategyName } from '../../core/settings/strategy.js';
export type { PuzzleAnswer, PuzzleEnd, PuzzlePosition };

export interface PigPuzzleEventMap {
  'puzzle-answer': CustomEvent<PuzzleAnswer>;
  'puzzle-end': CustomEvent<PuzzleEnd>;
}
