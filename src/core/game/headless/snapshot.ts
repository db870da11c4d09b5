import type { GameState, Odds, Player, Review } from '../events.js';
import type { GameController } from '../game-controller.js';

/** All that an interface can show. It is plain JSON. */
export interface Snapshot extends GameState {
  players: Player[];
  wins: number;
  best: number;
  odds: Odds | null;
  review: Review | null;
  /** For the developer, in English. */
  notices: string[];
  /** Whether the game should be kept, and is not. */
  unsaved: boolean;
}

export function snapshotOf(game: GameController): Snapshot {
  const { state, players, record, coach, review, notices, isUnsaved } = game;
  return { ...state, players, ...record, odds: coach.odds, review, notices, unsaved: isUnsaved };
}
