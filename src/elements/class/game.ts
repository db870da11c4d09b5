import { effectOf, type FullRules } from '../../core/engine/rules.js';
import type { FixedStrategy } from '../../core/settings/strategy.js';

export interface ClassRules {
  rules: FullRules;
  rounds: number;
  safeRolls: number;
  /** Each computer's strategy, by seat. A person has none. */
  strategies: (FixedStrategy | undefined)[];
}

export type Action =
  | { kind: 'roll'; dice: number[] }
  /** With `atBell`, Finish now seated them, and they did not choose to sit. */
  | { kind: 'sit'; seats: number[]; atBell?: boolean };

/**
 * An action, or something that followed from one. Both are stored, so a replay does not depend on
 * who else plays.
 */
export type Step =
  | Action
  | { kind: 'computers-sit'; seats: number[] }
  | { kind: 'all-sat' }
  /** The teacher has ended the game before its last round. */
  | { kind: 'finish' }
  /** These pupils are absent from here on, or are present again. */
  | { kind: 'away' | 'back'; seats: number[] };

export interface Round {
  /** The change to each score. */
  points: number[];
  /** The round total at which each sat, or `null` for those who were left standing. */
  satAt: (number | null)[];
  /** Whether each was absent when it ended, and had not sat. */
  missed: boolean[];
  /** The highest total that it reached. */
  total: number;
  ending: 'bust' | 'wipe' | 'all-sat';
}

/** One moment of a class game. Each step returns a new one. */
export interface ClassGame {
  readonly finished: Round[];
  readonly scores: number[];
  readonly roundTotal: number;
  /** The total at which each seat sat in the round that is being played. */
  readonly satAt: (number | null)[];
  /** Whether each seat is absent now. An absent pupil neither gains nor loses. */
  readonly away: boolean[];
  /** The rolls of this round that have scored. */
  readonly scored: number;
  /** The latest roll, and whether it was a bust that did not count. */
  readonly dice: number[];
  readonly wasSpared: boolean;
  readonly wasCutShort?: boolean;
}

export function start({ strategies }: ClassRules): ClassGame {
  const scores = strategies.map(() => 0);
  return {
    finished: [],
    scores,
    roundTotal: 0,
    satAt: strategies.map(() => null),
    away: strategies.map(() => false),
    scored: 0,
    dice: [],
    wasSpared: false,
  };
}

export const isOver = (classRules: ClassRules, game: ClassGame) =>
  game.finished.length === classRules.rounds || !!game.wasCutShort;
export const isSafe = (classRules: ClassRules, game: ClassGame) =>
  game.scored < classRules.safeRolls;
export const isBetweenRounds = (game: ClassGame) => game.scored === 0 && !game.wasSpared;

export const isStanding = (game: ClassGame, seat: number) =>
  game.satAt[seat] === null && !game.away[seat];

export const maySit = (classRules: ClassRules, game: ClassGame, seat: number) =>
  game.scored > 0 && isStanding(game, seat) && !classRules.strategies[seat];

export function winnersOf(classRules: ClassRules, game: ClassGame): number[] | null {
  if (!isOver(classRules, game)) return null;
  const best = Math.max(...game.scores);
  return [...game.scores.keys()].filter((seat) => game.scores[seat] === best);
}

/** The one way that a class game changes. The step must be legal. */
export function step(classRules: ClassRules, game: ClassGame, next: Step): ClassGame {
  if (next.kind === 'all-sat') return endRound(game, 'all-sat');
  if (next.kind === 'finish') return { ...game, wasCutShort: true };
  if (next.kind === 'away' || next.kind === 'back') {
    const away = game.away.map((was, seat) =>
      next.seats.includes(seat) ? next.kind === 'away' : was,
    );
    return { ...game, away };
  }
  if (next.kind !== 'roll') return sit(game, next.seats);
  const effect = effectOf(classRules.rules, next.dice);
  const rolled = { ...game, dice: next.dice, wasSpared: false };
  if (typeof effect !== 'number') {
    return isSafe(classRules, game) ? { ...rolled, wasSpared: true } : endRound(rolled, effect);
  }
  return { ...rolled, roundTotal: game.roundTotal + effect, scored: game.scored + 1 };
}

/** Returns the step that needs no action, such as a computer sitting, if one is due. */
export function dueStep(classRules: ClassRules, game: ClassGame): Step | undefined {
  if (!game.scored) return undefined;
  if (!game.satAt.some((_, seat) => isStanding(game, seat))) return { kind: 'all-sat' };
  const hasHadEnough = (strategy?: FixedStrategy) =>
    strategy &&
    (strategy.kind === 'hold-at'
      ? game.roundTotal >= strategy.points
      : game.scored >= strategy.rolls);
  const seats = [...classRules.strategies.keys()].filter(
    (seat) => isStanding(game, seat) && hasHadEnough(classRules.strategies[seat]),
  );
  return seats.length && !isSafe(classRules, game) ? { kind: 'computers-sit', seats } : undefined;
}

function sit(game: ClassGame, seats: number[]): ClassGame {
  const { roundTotal } = game;
  return {
    ...game,
    scores: game.scores.map((score, seat) => (seats.includes(seat) ? score + roundTotal : score)),
    satAt: game.satAt.map((total, seat) => (seats.includes(seat) ? roundTotal : total)),
  };
}

function endRound(game: ClassGame, ending: Round['ending']): ClassGame {
  const { satAt } = game;
  const scores = game.scores.map((score, seat) =>
    ending === 'wipe' && isStanding(game, seat) ? 0 : score,
  );
  const points = satAt.map((total, seat) => total ?? scores[seat] - game.scores[seat]);
  const missed = satAt.map((total, seat) => total === null && game.away[seat]);
  return {
    ...game,
    finished: [...game.finished, { points, satAt, missed, total: game.roundTotal, ending }],
    scores,
    roundTotal: 0,
    satAt: satAt.map(() => null),
    scored: 0,
    wasSpared: false,
  };
}
