export interface ClassPlayer {
  seat: number;
  name: string;
  kind: 'human' | 'computer';
  score: number;
}

export interface ClassState {
  /** The round in play or about to begin, from 1. */
  round: number;
  roundTotal: number;
  /** By seat. All stand between rounds. */
  standing: boolean[];
  scores: number[];
  /** Seats. */
  winners: number[] | null;
}

export interface PigClassEventMap {
  'round-end': CustomEvent<{ round: number; points: number[] }>;
  'game-end': CustomEvent<{ winners: number[]; players: ClassPlayer[] }>;
  'state-change': CustomEvent<ClassState>;
}
