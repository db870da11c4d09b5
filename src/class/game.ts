import { effectOf, type FullRules } from '../engine/rules.js';

/** When a computer sits down: at a round total, or after some rolls. */
export type Habit = { kind: 'hold-at'; points: number } | { kind: 'hold-after'; rolls: number };

export interface Table {
  rules: FullRules;
  rounds: number;
  safeRolls: number;
  /** One for each seat. A person has none. */
  habits: (Habit | undefined)[];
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

export function start({ habits }: Table): ClassGame {
  const scores = habits.map(() => 0);
  return {
    finished: [],
    scores,
    roundTotal: 0,
    satAt: habits.map(() => null),
    scored: 0,
    dice: [],
    wasSpared: false,
  };
}

export const isOver = (table: Table, game: ClassGame) => game.finished.length === table.rounds;
export const isSafe = (table: Table, game: ClassGame) => game.scored < table.safeRolls;
export const isBetweenRounds = (game: ClassGame) => game.scored === 0 && !game.wasSpared;

export const maySit = (table: Table, game: ClassGame, seat: number) =>
  game.scored > 0 && game.satAt[seat] === null && !table.habits[seat];

export function winnersOf(table: Table, game: ClassGame): number[] | null {
  if (!isOver(table, game)) return null;
  const best = Math.max(...game.scores);
  return [...game.scores.keys()].filter((seat) => game.scores[seat] === best);
}

/** The one way that a class game changes. The action must be legal. */
export function step(table: Table, game: ClassGame, action: Action): ClassGame {
  if (action.kind === 'sit') return sit(game, action.seats);
  const effect = effectOf(table.rules, action.dice);
  const rolled = { ...game, dice: action.dice, wasSpared: false };
  if (typeof effect !== 'number') {
    return isSafe(table, game) ? { ...rolled, wasSpared: true } : endRound(rolled, effect);
  }
  const next = { ...rolled, roundTotal: game.roundTotal + effect, scored: game.scored + 1 };
  const hasHadEnough = (habit?: Habit) =>
    habit &&
    (habit.kind === 'hold-at' ? next.roundTotal >= habit.points : next.scored >= habit.rolls);
  const computers = [...table.habits.keys()].filter(
    (seat) => next.satAt[seat] === null && hasHadEnough(table.habits[seat]),
  );
  return isSafe(table, next) ? next : sit(next, computers);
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
