import type { GameScene } from '../../view/scene.js';
import type { MenuController } from './menu.js';

export interface MenuScene extends GameScene {
  menu: MenuController;
  /** Makes picks that end the game, once the reader agrees. `asker` selects the control that was used. */
  restartWith(asker: string, picks: Record<string, string | null>, then?: () => void): void;
  /** `problem` is why the latest thing that was typed could not be used. */
  form: { problem?: 'name' | 'target' };
}
