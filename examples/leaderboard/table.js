// One player's game and results. The dice are thrown here, so a page can only ask for a move.
import { randomInt } from 'node:crypto';
import { createGame } from 'pig-dice/headless';

export const RULES = { target: 30, computerStrategy: 'hold-at-20' };

export function createTable() {
  const random = () => randomInt(2 ** 32) / 2 ** 32;
  const game = createGame({ ...RULES, random, storageKey: '' });
  const moves = new Map([
    ['roll', game.roll],
    ['hold', game.hold],
    ['new-game', game.newGame],
  ]);
  const results = { wins: 0, losses: 0 };
  /** It rises with each move, so a request that comes twice, or from an old tab, makes none. */
  let version = 0;

  // A game is a loss from its first roll until it is won, so leaving it gains nothing.
  game.on('game-start', () => results.losses++);
  game.on('game-end', ({ winner }) => {
    if (winner.kind !== 'human') return;
    results.losses--;
    results.wins++;
  });

  return {
    results,
    /** Makes the move, and then the computer's. It returns the session after each, or else the latest. */
    play(move, seen) {
      const sessions = [];
      if (seen === version && moves.has(move)) {
        const stop = game.on('state-change', () => sessions.push(game.session));
        moves.get(move)();
        game.skip();
        stop();
        version++;
      }
      return { version, sessions: sessions.length ? sessions : [game.session] };
    },
  };
}
