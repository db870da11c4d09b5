import type { Position, Strategy } from '../../../core/engine/strategies.js';

/** The game to learn: one die, played to `target`, going first against a rival who holds at `threshold`. */
export interface Challenge {
  target: number;
  threshold: number;
}

/** All that a learner sees of a position. */
export type Place = Pick<Position, 'score' | 'opponentScore' | 'turnTotal'>;

export interface Learner {
  /** Plays one game, or makes one sweep. A long one yields as it goes. */
  practise(): Iterable<unknown> | void;
  /** The learner's best moves so far, with no exploring. */
  strategy: Strategy;
  /** Whether more practice would change nothing. */
  hasSettled?(): boolean;
  /** Gives the weights by name. Only a learner with few enough to show in a table has this. */
  weights?(): Record<string, number>;
}
