import type { PropertyDeclarations } from 'lit';
import type { Game } from '../../../src/core/engine/game.js';
import { Panel } from '../../../src/pages/panel.js';
import type { PlayedGame } from '../../../src/stored/site.js';
import type { Rival } from '../rivals.js';
import type { PlayScene } from '../scene.js';

/** The id of one of the page's dialogs. */
export type Sheet = 'rivals' | 'puzzles' | 'rating' | 'practice' | 'myGames' | 'sending';

/** What a panel may ask the page to do. */
export interface PlayEvents {
  'open-sheet': Sheet;
  'close-sheet': Sheet;
  /** Begin a game against this rival, or with the friends who were put by. */
  'begin-game': Rival | 'friends';
  /** Go to the player's own table, and put a finished game away. */
  'go-to-table': undefined;
  'play-on': { game: PlayedGame; position: Game };
  'send-challenge': PlayedGame;
}

export abstract class PlayPanel extends Panel<PlayEvents> {
  static override properties: PropertyDeclarations = { scene: { attribute: false } };

  declare scene: PlayScene;

  protected override shouldUpdate(): boolean {
    return !!this.scene;
  }
}
