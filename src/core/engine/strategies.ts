import { checkWhole, refuse } from './checks.js';

export interface Position {
  score: number;
  opponentScore: number;
  turnTotal: number;
  /** Rolls made so far in this turn. */
  rolls: number;
  target: number;
}

/** Chooses a move. It is called only when both moves are legal. */
export type Strategy = (position: Position) => 'roll' | 'hold';

/** Strategies known never to read `rolls`. Exact work asks them once for each turn total. */
export const ignoresRolls = new WeakSet<Strategy>();

export function ignoringRolls(strategy: Strategy): Strategy {
  ignoresRolls.add(strategy);
  return strategy;
}

export function holdAt(points: number): Strategy {
  checkWhole('points', points, 1);
  return ignoringRolls(({ turnTotal }) => (turnTotal < points ? 'roll' : 'hold'));
}

export function holdAfterRolls(rolls: number): Strategy {
  checkWhole('rolls', rolls, 1);
  return (position) => (position.rolls < rolls ? 'roll' : 'hold');
}

/** Neller and Presser's "keep pace and end race": risk more when behind, and all near the end. */
export const keepPace: Strategy = ignoringRolls(({ score, opponentScore, turnTotal, target }) =>
  Math.max(score, opponentScore) >= target - 29 ||
  turnTotal < 21 + Math.round((opponentScore - score) / 8)
    ? 'roll'
    : 'hold',
);

export function holds(strategy: Strategy, position: Position): boolean {
  const answer = strategy(position);
  if (answer === 'roll') return false;
  if (answer === 'hold') return true;
  refuse("a strategy's answer", 'roll or hold', answer, false);
}
