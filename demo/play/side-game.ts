import type { Game } from '../../src/core/engine/game.js';
import { newId } from '../../src/core/state/id.js';
import type { PigDice } from '../../src/pig-dice.js';
import type { PlayedGame } from '../../src/stored/site.js';
import { diceFor } from './challenge/dice.js';
import type { Challenge } from './challenge/link.js';
import { myGames, playedOn } from './games/my-games.js';
import { movesText } from './games/record.js';
import { RivalMood, paceIn } from './mood.js';
import { rateGames } from './rate-games.js';

/** What is known of a side game before it is played. */
type Plan = Pick<
  PlayedGame,
  'id' | 'rival' | 'strategy' | 'variant' | 'target' | 'unrated' | 'sender'
>;

/** An unrated game on an element of its own, so that the player's game in progress only waits. */
export class SideGame {
  readonly game = document.createElement('pig-dice');
  readonly plan: Plan;
  readonly mood: RivalMood;

  constructor(plan: Plan, settings: Partial<PigDice>, onChange: () => void) {
    const { game } = this;
    const { variant, target, strategy } = plan;
    this.plan = plan;
    this.mood = new RivalMood(game, onChange);
    Object.assign(game, {
      className: 'side',
      variant,
      target,
      computerStrategy: strategy,
      ...settings,
    });
    game.addEventListener('state-change', () => {
      game.computerDelay = paceIn(game);
      onChange();
    });
    game.addEventListener('game-end', () => {
      myGames.keep({ ...playedOn(game), ...plan });
      void rateGames();
    });
  }
}

/** Puts these seats in the order that begins with `first`, as the element's first seat always starts. */
const from = <Item>(seats: readonly Item[], first: number) => [
  ...seats.slice(first),
  ...seats.slice(0, first),
];

export function challengeGame(challenge: Challenge, onChange: () => void): SideGame {
  const { id, rival, strategy, variant, target, start, name, moves } = challenge;
  const side = new SideGame(
    { id, rival, strategy, variant, target, unrated: 'challenge', sender: { name, moves } },
    // The seed gives each challenge a stored game of its own.
    {
      players: from(['You', 'computer'], start.starter),
      storageKey: 'pig-challenge',
      resume: true,
      seed: id,
    },
    onChange,
  );
  const asSeated = { ...challenge, start: { ...start, starter: 0 } };
  side.game.random = diceFor(asSeated, () => movesText(side.game.moves));
  return side;
}

export function gameFrom(
  played: PlayedGame,
  { scores, current, turnTotal }: Game,
  onChange: () => void,
): SideGame {
  const { rival, strategy, variant, target, players } = played;
  return new SideGame(
    { id: newId(), rival, strategy, variant, target, unrated: 'playedOn' },
    {
      players: from(
        players.map((name, seat) => name || `Player ${seat + 1}`),
        current,
      ),
      startScores: from(scores, current),
      startTurnTotal: turnTotal,
      storageKey: '',
    },
    onChange,
  );
}
