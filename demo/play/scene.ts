import type { Words } from './words.js';
import type { Progress } from './progress.js';
import type { AllOdds, Rival } from './rivals.js';
import type { Table } from './table.js';

export type Sheet = 'rivals' | 'puzzles' | 'rating';

/** All that the page's views need. */
export interface PlayScene {
  words: Words;
  table: Table;
  progress: Progress;
  /** Not until they are worked out. */
  odds?: AllOdds;
  streak: number;
  /** The rival who was chosen in the middle of a game, until that is confirmed. */
  asked?: Rival;
  open(sheet: Sheet): void;
  choose(rival?: Rival): void;
  challenge(rival: Rival): void;
}
