import {
  PLAY_PROGRESS,
  type PlayProgress,
  type KeptGame,
  type Friends,
} from '../../src/stored/site.js';
import { keptOnSite } from '../kept.js';
import type { Rated } from './rating.js';
import type { Rival } from './rivals.js';

export const GAMES_KEPT = 200;

/** A habit is looked for in this many games, so one that has been cured is soon forgotten. */
export const GAMES_WITH_TURNS = 20;

export const progress = keptOnSite(PLAY_PROGRESS);

export const ratedGames = ({ games }: PlayProgress) =>
  games.filter((game): game is KeptGame & Rated => game.points !== undefined);

export const countWin = (rival: Rival) =>
  progress.update((kept) => ({
    ...kept,
    wins: { ...kept.wins, [rival]: (kept.wins[rival] ?? 0) + 1 },
  }));

export function keepGame(game: KeptGame): void {
  progress.update((kept) => {
    const games = [...kept.games, game].slice(-GAMES_KEPT);
    const isOld = (one: KeptGame, at: number) =>
      one.points !== undefined && at < games.length - GAMES_WITH_TURNS;
    return {
      ...kept,
      games: games.map((one, at) => (isOld(one, at) ? { ...one, turns: undefined } : one)),
    };
  });
}

export const replaceGame = (game: KeptGame) =>
  progress.update((kept) => ({
    ...kept,
    games: kept.games.map((one) => (one.id === game.id ? game : one)),
  }));

export const keepFriends = (friends?: Friends) => progress.update((kept) => ({ ...kept, friends }));

export function noteOdds(sawOdds: boolean): void {
  if (sawOdds !== !!progress.read().sawOdds) progress.update((kept) => ({ ...kept, sawOdds }));
}
