import { effectOf, type FullRules } from '../engine/rules.js';
import type { FixedStrategy } from '../settings/strategy.js';

export interface ClassRules {
  rules: FullRules;
  rounds: number;
  safeRolls: number;
  /** One for each seat. A person has none. */
  strategies: (FixedStrategy | undefined)[];
}

export type Action = { kind: 'roll'; dice: number[] } | { kind: 'sit'; seats: number[] };

export interface Round {
  /** The change to each score. */
  points: number[];
  /** The round total at which each sat, or `null` for those who were left standing. */
  satAt: (number | null)[];
  ending: 'bust' | 'wipe' | 'all-sat';
}

/** One moment of a class game. Each step returns a new one. */
export interface ClassGame {
  readonly finished: Round[];
  readonly scores: number[];
  readonly roundTotal: number;
  /** In the round in play. */
  readonly satAt: (number | null)[];
  /** The rolls of this round that have scored. */
  readonly scored: number;
  /** The latest roll, and whether it was a bust that did not count. */
  readonly dice: number[];
  readonly wasSpared: boolean;
}

export function start({ strategies }: ClassRules): ClassGame {
  const scores = strategies.map(() => 0);
  return {
    finished: [],
    scores,
    roundTotal: 0,
    satAt: strategies.map(() => null),
    scored: 0,
    dice: [],
    wasSpared: false,
  };
}

export const isOver = (classRules: ClassRules, game: ClassGame) =>
  game.finished.length === classRules.rounds;
export const isSafe = (classRules: ClassRules, game: ClassGame) =>
  game.scored < classRules.safeRolls;
export const isBetweenRounds = (game: ClassGame) => game.scored === 0 && !game.wasSpared;

export const maySit = (classRules: ClassRules, game: ClassGame, seat: number) =>
  game.scored > 0 && game.satAt[seat] === null && !classRules.strategies[seat];

export function winnersOf(classRules: ClassRules, game: ClassGame): number[] | null {
  if (!isOver(classRules, game)) return null;
  const best = Math.max(...game.scores);
  return [...game.scores.keys()].filter((seat) => game.scores[seat] === best);
}

/** The one way that a class game changes. The action must be legal. */
export function step(classRules: ClassRules, game: ClassGame, action: Action): ClassGame {
  if (action.kind === 'sit') return sit(game, action.seats);
  const effect = effectOf(classRules.rules, action.dice);
  const rolled = { ...game, dice: action.dice, wasSpared: false };
  if (typeof effect !== 'number') {
    return isSafe(classRules, game) ? { ...rolled, wasSpared: true } : endRound(rolled, effect);
  }
  const next = { ...rolled, roundTotal: game.roundTotal + effect, scored: game.scored + 1 };
  const hasHadEnough = (strategy?: FixedStrategy) =>
    strategy &&
    (strategy.kind === 'hold-at'
      ? next.roundTotal >= strategy.points
      : next.scored >= strategy.rolls);
  const computers = [...classRules.strategies.keys()].filter(
    (seat) => next.satAt[seat] === null && hasHadEnough(classRules.strategies[seat]),
  );
  return isSafe(classRules, next) ? next : sit(next, computers);
}

function sit(game: ClassGame, seats: number[]): ClassGame {
  const { roundTotal } = game;
  const next = {
    ...game,
    scores: game.scores.map((score, seat) => (seats.includes(seat) ? score + roundTotal : score)),
    satAt: game.satAt.map((total, seat) => (seats.includes(seat) ? roundTotal : total)),
  };
  return next.satAt.includes(null) ? next : endRound(next, 'all-sat');
}

function endRound(game: ClassGame, ending: Round['ending']): ClassGame {
  const { satAt } = game;
  const scores = game.scores.map((score, seat) =>
    ending === 'wipe' && satAt[seat] === null ? 0 : score,
  );
  const points = satAt.map((total, seat) => total ?? scores[seat] - game.scores[seat]);
  return {
    ...game,
    finished: [...game.finished, { points, satAt, ending }],
    scores,
    roundTotal: 0,
    satAt: satAt.map(() => null),
    scored: 0,
    wasSpared: false,
  };
}
