// The types in the game's public signatures. The element and the headless game both export them.
export type { FullRules, Rules } from '../engine/rules.js';
export type { Position, Strategy } from '../engine/strategies.js';
export type { Switch } from '../settings/readers.js';
export type { DiceVariant, RollMode, Variant } from '../settings/variants.js';
export type { StrategyName } from '../settings/strategy.js';
export type { GameMove, GameState, Odds, Player, Review } from './events.js';
export type { Outcome } from './session/moves.js';
export type { Session, Start } from './session/session.js';
export type { CoachMode, Starter } from './settings.js';

export type { WinRecord } from './record.js';
