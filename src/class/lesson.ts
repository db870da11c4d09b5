import { isWhole } from '../engine/checks.js';
import { checkDice } from '../engine/game.js';
import { isOver, maySit, start, step, type Action, type ClassGame, type Table } from './game.js';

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
export interface Lesson {
  readonly session: ClassSession;
  readonly games: ClassGame[];
}

/** Far more than twenty rounds of a hundred pupils take. */
const MAX_ACTIONS = 20_000;

export const gameOf = ({ games }: Lesson) => games[games.length - 1];

export const newLesson = (table: Table, number = 1): Lesson => ({
  session: { version: 1, number, diceThrown: 0, actions: [] },
  games: [start(table)],
});

export function withAction(table: Table, lesson: Lesson, action: Action): Lesson {
  const { session, games } = lesson;
  const diceThrown = session.diceThrown + (action.kind === 'roll' ? action.dice.length : 0);
  return {
    session: { ...session, diceThrown, actions: [...session.actions, action], firstDie: undefined },
    games: [...games, step(table, gameOf(lesson), action)],
  };
}

export const withFirstDie = (lesson: Lesson, firstDie?: number): Lesson => ({
  ...lesson,
  session: { ...lesson.session, firstDie },
});

export const undone = ({ session, games }: Lesson, count = 1): Lesson => ({
  session: { ...session, actions: session.actions.slice(0, -count) },
  games: games.slice(0, -count),
});

/** The sittings that can still be reversed: those since the latest roll, in a round that goes on. */
export function recentSittings(lesson: Lesson): number[][] {
  const { actions } = lesson.session;
  const sittings: number[][] = [];
  for (let at = actions.length - 1; gameOf(lesson).scored > 0; at--) {
    const action = actions[at];
    if (action.kind === 'roll') break;
    sittings.unshift(action.seats);
  }
  return sittings;
}

/** As if that pupil, who is in `recentSittings`, had not sat. */
export function withStanding(table: Table, lesson: Lesson, seat: number): Lesson {
  const sittings = recentSittings(lesson);
  let result = undone(lesson, sittings.length);
  for (const sitting of sittings) {
    const seats = sitting.filter((other) => other !== seat);
    if (seats.length) result = withAction(table, result, { kind: 'sit', seats });
  }
  return withFirstDie(result, lesson.session.firstDie);
}

/** Nothing for a value that is not a legal session at this table. */
export function restore(table: Table, stored: unknown): Lesson | undefined {
  try {
    const { version, number, diceThrown, actions, firstDie } = stored as ClassSession;
    const hasLegalDie = firstDie === undefined || table.rules.faces.includes(firstDie);
    if (version !== 1 || !isWhole(number, 1) || !isWhole(diceThrown, 0, 1e7) || !hasLegalDie)
      return undefined;
    if (actions.length > MAX_ACTIONS) return undefined;
    const games = [start(table)];
    for (const action of actions) {
      const game = games[games.length - 1];
      if (isOver(table, game)) return undefined;
      if (action.kind !== 'sit') checkDice(table.rules, action.dice);
      else if (!action.seats.every((seat) => maySit(table, game, seat))) return undefined;
      games.push(step(table, game, action));
    }
    return { session: { version, number, diceThrown, actions, firstDie }, games };
  } catch {
    return undefined;
  }
}
