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
  /** Whether each seat is standing. All who are present stand between rounds. */
  standing: boolean[];
  scores: number[];
  /** The seats with the top score, once the game is over. */
  winners: number[] | null;
}

export interface PigClassEventMap {
  'round-end': CustomEvent<{ round: number; points: number[] }>;
  'game-end': CustomEvent<{ winners: number[]; players: ClassPlayer[] }>;
  'state-change': CustomEvent<ClassState>;
}
