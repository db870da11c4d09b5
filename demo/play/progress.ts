import { keptOnSite } from '../kept.js';
import { LADDER, type Rival } from './rivals.js';

export interface RatedGame {
  rival: Rival;
  won: boolean;
  /** The chance of winning that the player's choices gave away. */
  cost: number;
}

/** It is a stored format. */
export interface Progress {
  wins: Partial<Record<Rival, number>>;
  /** The latest last. */
  games: RatedGame[];
}

const GAMES_KEPT = 200;

const isGame = (game?: RatedGame) =>
  !!game && LADDER.includes(game.rival) && Number.isFinite(game.cost);

export const progress = keptOnSite<Progress>({
  name: 'ladder',
  version: 1,
  fresh: { wins: {}, games: [] },
  read(stored) {
    const { wins, games } = stored as unknown as Progress;
    const isSound =
      wins &&
      Object.values(wins).every(Number.isInteger) &&
      Array.isArray(games) &&
      games.every(isGame);
    return isSound ? { wins, games } : undefined;
  },
});

export const countWin = (rival: Rival) =>
  progress.update((kept) => ({
    ...kept,
    wins: { ...kept.wins, [rival]: (kept.wins[rival] ?? 0) + 1 },
  }));

export const keepGame = (game: RatedGame) =>
  progress.update((kept) => ({ ...kept, games: [...kept.games, game].slice(-GAMES_KEPT) }));
