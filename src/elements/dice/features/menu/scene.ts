import type { GameScene } from '../../view/scene.js';
import type { Menu } from './menu.js';
import type { MenuPhrases } from './words.js';

export interface MenuScene extends GameScene<MenuPhrases> {
  menu: Menu;
}
