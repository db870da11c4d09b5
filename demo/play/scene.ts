import type { PlayedGame, PlayProgress } from '../../src/stored/site.js';
import { SideGame } from './side-game.js';
import type { Table } from './table.js';
import type { Words } from './words.js';

/** What the page's panels draw from. There is a new one after every change. */
export interface PlayScene {
  words: Words;
  table: Table;
  /** The challenge, or the game from a position, that is on screen in place of the player's own. */
  side?: SideGame;
  /** The finished game whose result is on screen. */
  result?: PlayedGame;
  progress: PlayProgress;
  /** How many mistakes can be practised today, and how many are kept in all. */
  mistakes: { due: number; kept: number };
  streak: number;
}
