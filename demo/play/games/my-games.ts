import type { PigDice } from '../../../src/pig-dice.js';
import { LAST_RESULT, MY_GAMES, type KeptGame, type PlayedGame } from '../../../src/stored/site.js';
import { keptOnSite } from '../../kept.js';
import { GAMES_KEPT, progress } from '../progress.js';
import { recordOf } from './record.js';

let kept: ReturnType<typeof keptOnSite<{ games: PlayedGame[] }>> | undefined;
const listeners: (() => void)[] = [];

/** The list is not read until it is needed, so that the first roll never waits for it. */
function stored() {
  if (!kept) {
    kept = keptOnSite(MY_GAMES, 'The stored list of games');
    kept.subscribe(() => listeners.forEach((listener) => listener()));
  }
  return kept;
}

export const myGames = {
  read: () => stored().read().games,
  find: (id?: string) => (id ? myGames.read().find((game) => game.id === id) : undefined),
  keep: (game: PlayedGame) =>
    stored().update(({ games }) => ({
      games: [...games.filter(({ id }) => id !== game.id), game].slice(-GAMES_KEPT),
    })),
  setPoints: (id: string, points: number[]) =>
    stored().update(({ games }) => ({
      games: games.map((one) => (one.id === id ? { ...one, points } : one)),
    })),
  subscribe: (listener: () => void) => void listeners.push(listener),
  isUnsaved: () => !!kept?.isUnsaved(),
};

export const lastResult = keptOnSite(LAST_RESULT);

export function dismissResult(): void {
  if (lastResult.read().id) lastResult.update(() => ({}));
}

/** What an element says of the game that it has just finished. */
export const playedOn = (game: PigDice) => ({
  ...recordOf(game),
  time: Date.now(),
  players: game.players,
  strategy: String(game.computerStrategy),
  scores: [...game.state.scores],
  winner: game.state.winner!,
  hasRealDice: game.rollMode === 'manual' || undefined,
});

/** A game from release 1.0, which kept no moves, is only on the ladder. */
export type ListedGame = PlayedGame | KeptGame;

export const hasMoves = (game: ListedGame): game is PlayedGame => 'moves' in game;

/** The latest is first. */
export function listedGames(): ListedGame[] {
  const games = myGames.read();
  const ids = new Set<string | undefined>(games.map(({ id }) => id));
  const earlier = progress.read().games.filter(({ id }) => !ids.has(id));
  return [...earlier, ...games].slice(-GAMES_KEPT).reverse();
}

/** The seat whose side the page takes: that of the first person. */
export const ownSeat = ({ players }: Pick<PlayedGame, 'players'>) =>
  Math.max(
    0,
    players.findIndex((name) => name !== 'computer'),
  );

export const isWon = (game: PlayedGame) => game.players[game.winner] !== 'computer';

/** Whether a win counts on the ladder. With real dice a player could enter any rolls. */
export const isRung = ({ rival, unrated, hasRealDice }: PlayedGame) =>
  !!rival && !hasRealDice && (!unrated || unrated === 'coach');
