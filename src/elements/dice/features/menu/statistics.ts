import { isWhole } from '../../../../core/engine/checks.js';
import type { KeptFormat } from '../../../../core/state/kept-value.js';

interface Tally {
  games: number;
  wins: number;
}

/** A lone person's finished games against computers. */
export interface Statistics {
  /** By the name of the opponent's strategy, or `others`. */
  opponents: Record<string, Tally>;
  streak: number;
  longestStreak: number;
  bestTurn: number;
}

export const STATISTICS: KeptFormat<Statistics> = {
  name: 'statistics',
  version: 1,
  fresh: { opponents: {}, streak: 0, longestStreak: 0, bestTurn: 0 },
  read({ opponents, streak, longestStreak, bestTurn }) {
    if (!opponents || typeof opponents !== 'object') return undefined;
    const tallies = Object.values(opponents).flatMap((tally) => [tally?.games, tally?.wins]);
    const isOurs = [streak, longestStreak, bestTurn, ...tallies].every((count) =>
      isWhole(count, 0),
    );
    return isOurs ? ({ opponents, streak, longestStreak, bestTurn } as Statistics) : undefined;
  },
};

export function withGame(statistics: Statistics, opponent: string, won: boolean): Statistics {
  const { games, wins } = statistics.opponents[opponent] ?? { games: 0, wins: 0 };
  const streak = won ? statistics.streak + 1 : 0;
  return {
    ...statistics,
    opponents: {
      ...statistics.opponents,
      [opponent]: { games: games + 1, wins: wins + Number(won) },
    },
    streak,
    longestStreak: Math.max(streak, statistics.longestStreak),
  };
}
