import type { GameController } from '../../../core/game/game-controller.js';
import type { Store } from '../../../core/state/store.js';
import type { FocusController } from '../../../ui/element/focus-controller.js';
import type { PigElement } from '../../../ui/element/pig-element.js';
import type { QuestionController } from '../../../ui/element/question-controller.js';
import type { ReaderPicks } from '../picks/reader-picks.js';
import type { Panels } from '../view/panels.js';
import type { Presses } from '../view/presses.js';
import type { GameScene } from '../view/scene.js';
import type { LazyParts } from './lazy-parts.js';

/** What the game gives each feature to work with. */
export interface Card {
  host: PigElement<unknown>;
  game: GameController;
  store: Store;
  picks: ReaderPicks;
  focus: FocusController;
  questions: QuestionController;
  presses: Presses;
  panels: Panels;
  lazy: LazyParts;
  scene(): GameScene;
}

/** The places on the card where a feature can draw. */
export interface Places {
  /** Above the buttons. */
  advice?(scene: GameScene): unknown;
  /** In place of the Roll button, while people enter real dice. */
  entry?(scene: GameScene): unknown;
  /** At the end of the row at the card's foot. */
  footer?(scene: GameScene): unknown;
}

/** What a feature adds to the game. */
export interface Hooks extends Places {
  /** A sentence about the latest move, which is announced after it. */
  remark?(scene: GameScene): string | undefined;
  /** Classes for the card's layout. */
  classes?(): Record<string, boolean>;
  notices?(): string[];
  /** Gets each key that is pressed while no panel or question is open. */
  onKey?(press: KeyboardEvent): void;
}

/**
 * A feature's index is part of every game, so it holds only what must work at once. It asks
 * `card.lazy` to fetch the rest when that is first needed.
 */
export type Feature = (card: Card) => Hooks;
