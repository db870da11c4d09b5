import { isWhole } from '../../src/core/engine/checks.js';
import { keptOnSite } from '../kept.js';
import type { JudgedTurn } from './coach/cost.js';
import type { Turn } from './coach/turns.js';
import type { Rated } from './rating.js';
import { LADDER, TARGET, type Rival } from './rivals.js';

/** A finished game. It is stored as it ends, and gets its `points` once they are worked out. */
export interface KeptGame extends Partial<Rated> {
  id?: string;
  rival: Rival;
  won: boolean;
  choices: number;
  /** Only the latest games keep these. They have `lost` once the game has `points`. */
  turns?: (Turn & Partial<JudgedTurn>)[];
}

/** The people and rules of a game with friends that a rung has taken the place of. */
export interface Friends {
  names: string[];
  picks: Record<string, string | null>;
}

/** It is a stored format. */
export interface Progress {
  wins: Partial<Record<Rival, number>>;
  /** The latest is last. */
  games: KeptGame[];
  /** Whether the live coach has been on in the game in progress, which is then not rated. */
  sawOdds?: boolean;
  friends?: Friends;
}

const GAMES_KEPT = 200;

/** A habit is looked for in this many games, so one that has been cured is soon forgotten. */
export const GAMES_WITH_TURNS = 20;

/**
 * Version 1 stored the chance that a game gave away, and weighted it by these ratios so that holding
 * at 20 rated alike against all five. A weighted percentage is close to a game's points.
 */
const WEIGHTS = { timid: 1.267, reckless: 5.851, steady: 1, cunning: 0.919, perfect: 1.353 };
const USUAL_CHOICES = 30;

const fromVersion1 = (game?: { rival: Rival; won: boolean; cost: number }) =>
  game && {
    rival: game.rival,
    won: game.won,
    points: 100 * game.cost * WEIGHTS[game.rival],
    choices: USUAL_CHOICES,
  };

const isTurn = (turn?: Turn & Partial<JudgedTurn>) =>
  !!turn &&
  Array.isArray(turn.totals) &&
  [turn.score, turn.opponentScore, ...turn.totals].every((one) => isWhole(one, 0, TARGET - 1)) &&
  !turn.totals.includes(0) &&
  (!turn.lost || (turn.lost.length === turn.totals.length && Array.isArray(turn.lost)));

const isGame = (game?: KeptGame) =>
  !!game &&
  LADDER.includes(game.rival) &&
  isWhole(game.choices, 0) &&
  (game.points === undefined ? !!game.turns : Number.isFinite(game.points)) &&
  (!game.turns || (Array.isArray(game.turns) && game.turns.every(isTurn)));

export const progress = keptOnSite<Progress>({
  name: 'ladder',
  version: 2,
  fresh: { wins: {}, games: [] },
  upgrades: {
    1: ({ games, ...rest }) => ({
      ...rest,
      games: Array.isArray(games) && games.map(fromVersion1),
    }),
  },
  read(stored) {
    const { wins, games, sawOdds, friends } = stored as unknown as Progress;
    const isSound =
      wins &&
      Object.values(wins).every(Number.isInteger) &&
      Array.isArray(games) &&
      games.every(isGame) &&
      (!friends || (Array.isArray(friends.names) && !!friends.picks));
    return isSound ? { wins, games, sawOdds, friends } : undefined;
  },
});

export const ratedGames = ({ games }: Progress) =>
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
