import type { PlayProgress } from '../../src/stored/site.js';
import type { Table } from './table.js';
import type { Words } from './words.js';

/** What the page's panels draw from. There is a new one after every change. */
export interface PlayScene {
  words: Words;
  table: Table;
  progress: PlayProgress;
  /** How many mistakes can be practised today, and how many are kept in all. */
  mistakes: { due: number; kept: number };
  streak: number;
}
