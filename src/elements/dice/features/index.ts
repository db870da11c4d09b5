// The one place that names the features. Their order is the order in which they are drawn.
import type { BasePhrases } from '../words.js';
import { coach } from './coach/index.js';
import type { CoachPhrases } from './coach/words.js';
import type { Feature } from './feature.js';
import { help } from './help/index.js';
import type { HelpPhrases } from './help/words.js';
import { menu } from './menu/index.js';
import type { MenuPhrases } from './menu/words.js';
import { realDice } from './real-dice/index.js';
import type { RealDicePhrases } from './real-dice/words.js';
import { sound } from './sound/index.js';

export const FEATURES: Feature[] = [coach, realDice, help, menu, sound];

/** All that a language's file translates. */
export type Phrases = BasePhrases & CoachPhrases & RealDicePhrases & HelpPhrases & MenuPhrases;
