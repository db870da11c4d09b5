import { isWhole } from '../engine/checks.js';
import type { KeptFormat } from '../state/kept-value.js';

/** The games that a lone person has won against computers, and the most that this has been. */
export interface WinRecord {
  wins: number;
  best: number;
}

/** The [record](game.md#the-record), such as `{"version":1,"wins":3,"best":5}` */
export const RECORD: KeptFormat<WinRecord> = {
  kind: 'games',
  hasNames: false,
  version: 1,
  fresh: { wins: 0, best: 0 },
  read: ({ wins, best }) =>
    isWhole(wins, 0) && isWhole(best, 0) ? { wins, best: Math.max(wins, best) } : undefined,
};

export const withWin = ({ wins, best }: WinRecord) => ({
  wins: wins + 1,
  best: Math.max(wins + 1, best),
});
