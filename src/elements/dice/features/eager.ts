import type { FeatureName } from '../../../core/game/events.js';
import { addFeature } from './lazy-parts.js';
import * as coach from './coach/panel.js';
import * as help from './help/text.js';
import * as menu from './menu/menu.js';
import * as realDice from './real-dice/face-entry.js';
import * as sound from './sound/sounds.js';

/** Hands over every feature, so that no game has to fetch one. */
export function addAllFeatures(): void {
  const modules: Record<FeatureName, object> = { coach, help, menu, 'real-dice': realDice, sound };
  for (const [name, module] of Object.entries(modules)) addFeature(name as FeatureName, module);
}
