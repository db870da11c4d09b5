// Every type in the figure's public signatures.
import type { Reading } from './show.js';

export type { Switch } from '../../core/settings/readers.js';
export type { DiceVariant } from '../../core/settings/variants.js';
export type { StrategyName } from '../../core/settings/strategy.js';
export type { ShowName } from './settings.js';
export type { Reading };

export interface PigFigureEventMap {
  'figure-change': CustomEvent<Reading>;
}
