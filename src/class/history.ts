import { isWhole } from '../engine/checks.js';
import { checkDice } from '../engine/game.js';
import {
  isOver,
  maySit,
  start,
  step,
  type Action,
  type ClassGame,
  type ClassRules,
} from './game.js';

/** A class game as plain JSON. It is a stored format. */
export interface ClassSession {
  version: 1;
  /** From 1. It picks the seeded dice. */
  number: number;
  /** How far those have gone. Undo does not take this back, as the class has seen the roll. */
  diceThrown: number;
  actions: Action[];
  /** The first of two real dice, while the second is awaited. */
  firstDie?: number;
}

/** A session, with the game before its first action and after each. */
export interface History {
  readonly session: ClassSession;
  readonly games: ClassGame[];
}

/** Far more than twenty rounds of a hundred pupils take. */
const MAX_ACTIONS = 20_000;

export const gameOf = ({ games }: History) => games[games.length - 1];

export const newHistory = (classRules: ClassRules, number = 1): History => ({
  session: { version: 1, number, diceThrown: 0, actions: [] },
  games: [start(classRules)],
});

export function withAction(classRules: ClassRules, history: History, action: Action): History {
  const { session, games } = history;
  const diceThrown = session.diceThrown + (action.kind === 'roll' ? action.dice.length : 0);
  return {
    session: { ...session, diceThrown, actions: [...session.actions, action], firstDie: undefined },
    games: [...games, step(classRules, gameOf(history), action)],
  };
}

export const withFirstDie = (history: History, firstDie?: number): History => ({
  ...history,
  session: { ...history.session, firstDie },
});

export const undone = ({ session, games }: History, count = 1): History => ({
  session: { ...session, actions: session.actions.slice(0, -count) },
  games: games.slice(0, -count),
});

/** The sittings that can still be reversed: those since the latest roll, in a round that goes on. */
export function recentSittings(history: History): number[][] {
  const { actions } = history.session;
  const sittings: number[][] = [];
  for (let at = actions.length - 1; gameOf(history).scored > 0; at--) {
    const action = actions[at];
    if (action.kind === 'roll') break;
    sittings.unshift(action.seats);
  }
  return sittings;
}

/** As if that pupil, who is in `recentSittings`, had not sat. */
export function withStanding(classRules: ClassRules, history: History, seat: number): History {
  const sittings = recentSittings(history);
  let result = undone(history, sittings.length);
  for (const sitting of sittings) {
    const seats = sitting.filter((other) => other !== seat);
    if (seats.length) result = withAction(classRules, result, { kind: 'sit', seats });
  }
  return withFirstDie(result, history.session.firstDie);
}

/** `undefined` for a value that is not a legal session under these rules. */
export function restore(classRules: ClassRules, stored: unknown): History | undefined {
  try {
    const { version, number, diceThrown, actions, firstDie } = stored as ClassSession;
    const hasLegalDie = firstDie === undefined || classRules.rules.faces.includes(firstDie);
    if (version !== 1 || !isWhole(number, 1) || !isWhole(diceThrown, 0, 1e7) || !hasLegalDie)
      return undefined;
    if (actions.length > MAX_ACTIONS) return undefined;
    const games = [start(classRules)];
    for (const action of actions) {
      const game = games[games.length - 1];
      if (isOver(classRules, game)) return undefined;
      if (action.kind !== 'sit') checkDice(classRules.rules, action.dice);
      else if (!action.seats.every((seat) => maySit(classRules, game, seat))) return undefined;
      games.push(step(classRules, game, action));
    }
    return { session: { version, number, diceThrown, actions, firstDie }, games };
  } catch {
    return undefined;
  }
}
