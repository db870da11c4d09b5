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
  /** In the game in progress, which is then not rated. */
  sawOdds?: boolean;
}

const GAMES_KEPT = 200;

const isGame = (game?: RatedGame) =>
  !!game && LADDER.includes(game.rival) && Number.isFinite(game.cost);

export const progress = keptOnSite<Progress>({
  name: 'ladder',
  version: 1,
  fresh: { wins: {}, games: [] },
  read(stored) {
    const { wins, games, sawOdds } = stored as unknown as Progress;
    const isSound =
      wins &&
      Object.values(wins).every(Number.isInteger) &&
      Array.isArray(games) &&
      games.every(isGame);
    return isSound ? { wins, games, sawOdds } : undefined;
  },
});

export const countWin = (rival: Rival) =>
  progress.update((kept) => ({
    ...kept,
    wins: { ...kept.wins, [rival]: (kept.wins[rival] ?? 0) + 1 },
  }));

export const keepGame = (game: RatedGame) =>
  progress.update((kept) => ({ ...kept, games: [...kept.games, game].slice(-GAMES_KEPT) }));

export function noteOdds(sawOdds: boolean): void {
  if (sawOdds !== !!progress.read().sawOdds) progress.update((kept) => ({ ...kept, sawOdds }));
}
