import type { GameScene } from '../../view/scene.js';
import type { CoachPhrases } from './words.js';

export type CoachScene = GameScene<CoachPhrases>;
