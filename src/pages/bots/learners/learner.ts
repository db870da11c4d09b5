import type { Position, Strategy } from '../../../core/engine/strategies.js';

/** What is to be learned: one die to `target`, starting against a rival who holds at `threshold`. */
export interface Challenge {
  target: number;
  threshold: number;
}

/** All that a learner sees of a position. */
export type Place = Pick<Position, 'score' | 'opponentScore' | 'turnTotal'>;

export interface Learner {
  /** Plays one game, or makes one sweep. A long one yields as it goes. */
  practise(): Iterable<unknown> | void;
  /** What it would do now, with no exploring. */
  strategy: Strategy;
  /** Whether more practice would change nothing. */
  hasSettled?(): boolean;
  /** Where it has few enough to read. */
  weights?(): Record<string, number>;
}
