import { isWhole } from '../../core/engine/checks.js';
import { checkDice } from '../../core/engine/game.js';
import {
  isStanding,
  dueStep,
  isOver,
  start,
  step,
  type Action,
  type ClassGame,
  type ClassRules,
  type Step,
} from './game.js';

/**
 * A class game as plain JSON. It is a stored format. Version 1 had only the `actions`, without what
 * followed, and version 2 had no absences and no `uncorrected`. Only a game that was finished early is version 4,
 * so that 1.0 on the teacher's other computer can still read all the others.
 */
export interface ClassSession {
  version: 3 | 4; /** The game's number, from 1. It picks the seeded dice. */
  number: number;
  /** How many dice have been thrown. Undo does not lower it, as the class has seen the roll. */
  diceThrown: number;
  steps: Step[];
  /** The first of two real dice, while the second is awaited. */
  firstDie?: number;
  /** The steps as they were before each correction since the latest action, for Undo. */
  uncorrected?: Step[][];
}

/** A session, with the game before its first step and after each. */
export interface History {
  readonly session: ClassSession;
  readonly games: ClassGame[];
}

/** This is far more than twenty rounds of a hundred pupils take. */
const MAX_STEPS = 20_000;

export const gameOf = ({ games }: History) => games[games.length - 1];

const isAction = (one: Step): one is Action => one.kind === 'roll' || one.kind === 'sit';

export const lastAction = ({ session }: History) => session.steps.filter(isAction).at(-1);

export const newHistory = (classRules: ClassRules, number = 1): History => ({
  session: { version: 3, number, diceThrown: 0, steps: [] },
  games: [start(classRules)],
});

export function withAction(classRules: ClassRules, history: History, action: Action): History {
  const { session } = history;
  const diceThrown = session.diceThrown + (action.kind === 'roll' ? action.dice.length : 0);
  const thrown = {
    ...history,
    session: { ...session, diceThrown, firstDie: undefined, uncorrected: undefined },
  };
  return settled(classRules, withStep(classRules, thrown, action));
}

const withStep = (classRules: ClassRules, history: History, next: Step): History => ({
  session: { ...history.session, steps: [...history.session.steps, next] },
  games: [...history.games, step(classRules, gameOf(history), next)],
});

function settled(classRules: ClassRules, history: History): History {
  const due = dueStep(classRules, gameOf(history));
  return due ? settled(classRules, withStep(classRules, history, due)) : history;
}

/** Ends the game where it is. No roll has cost those who are standing their total, so they keep it. */
export function finishedNow(classRules: ClassRules, history: History): History {
  const game = gameOf(history);
  const seats = [...game.satAt.keys()].filter((seat) => isStanding(game, seat));
  const sat = game.scored
    ? withAction(classRules, history, { kind: 'sit', seats, atBell: true })
    : withFirstDie(history);
  if (isOver(classRules, gameOf(sat))) return sat;
  return withStep(
    classRules,
    { ...sat, session: { ...sat.session, version: 4, uncorrected: undefined } },
    { kind: 'finish' },
  );
}

/** Whether Finish now ended this round, counted from 0, while someone was standing. */
export const endedAtBell = ({ session, games }: History, round: number) =>
  session.steps.some(
    (one, at) => one.kind === 'sit' && one.atBell && games[at].finished.length === round,
  );

export const withFirstDie = (history: History, firstDie?: number): History => ({
  ...history,
  session: { ...history.session, firstDie },
});

/** Returns the history with exactly these seats absent from now on. */
export function withAway(classRules: ClassRules, history: History, away: boolean[]): History {
  const before = gameOf(history);
  if (isOver(classRules, before)) return history;
  for (const kind of ['back', 'away'] as const) {
    const isAway = kind === 'away';
    const seats = [...away.keys()].filter(
      (seat) => away[seat] === isAway && before.away[seat] !== isAway,
    );
    if (seats.length) history = withStep(classRules, history, { kind, seats });
  }
  return settled(classRules, history);
}

/** Takes back the latest correction, or else the last action and what followed from it. Absences stay. */
export function undone(classRules: ClassRules, history: History): History {
  const { session, games } = history;
  const earlier = session.uncorrected?.at(-1);
  const uncorrected = session.uncorrected?.slice(0, -1);
  const corrected = earlier && restore(classRules, { ...session, steps: earlier, uncorrected });
  if (corrected) return corrected;
  const kept = gameOf(history).wasCutShort
    ? session.steps.length - 1
    : session.steps.lastIndexOf(lastAction(history)!);
  const before = {
    session: { ...session, steps: session.steps.slice(0, kept), uncorrected: undefined },
    games: games.slice(0, kept + 1),
  };
  return withAway(classRules, before, gameOf(history).away);
}

/** The session played from its beginning. `undefined` if one of its steps is not legal under these rules. */
export function replayed(classRules: ClassRules, session: ClassSession): History | undefined {
  const games = [start(classRules)];
  for (const next of session.steps) {
    const game = games[games.length - 1];
    if (!isLegal(classRules, game, next)) return undefined;
    games.push(step(classRules, game, next));
  }
  return settled(classRules, { session, games });
}

function isLegal(classRules: ClassRules, game: ClassGame, next: Step): boolean {
  if (isOver(classRules, game)) return false;
  if (next.kind === 'all-sat') return game.scored > 0;
  if (next.kind === 'finish') return !game.scored && game.finished.length > 0;
  if (next.kind === 'away' || next.kind === 'back') return Array.isArray(next.seats);
  if (next.kind !== 'roll')
    return game.scored > 0 && next.seats.every((seat) => game.satAt[seat] === null);
  try {
    checkDice(classRules.rules, next.dice);
    return true;
  } catch {
    return false;
  }
}

/** `undefined` for a value that is not a legal session under these rules. */
export function restore(classRules: ClassRules, stored: unknown): History | undefined {
  try {
    const { version, number, diceThrown, firstDie, uncorrected, actions, steps } = stored as Omit<
      ClassSession,
      'version'
    > & { version: unknown; actions: Action[] };
    const hasLegalDie = firstDie === undefined || classRules.rules.faces.includes(firstDie);
    if (
      !isWhole(version, 1, 4) ||
      !isWhole(number, 1) ||
      !isWhole(diceThrown, 0, 1e7) ||
      !hasLegalDie
    )
      return undefined;
    if ((version === 1 ? actions : steps).length > MAX_STEPS) return undefined;
    return replayed(classRules, {
      version: version === 4 ? 4 : 3,
      number,
      diceThrown,
      firstDie,
      uncorrected: Array.isArray(uncorrected) ? uncorrected : undefined,
      steps: version === 1 ? stepsOf(classRules, actions) : steps,
    });
  } catch {
    return undefined;
  }
}

function stepsOf(classRules: ClassRules, actions: Action[]): Step[] {
  const steps: Step[] = [];
  let game = start(classRules);
  for (const action of actions) {
    for (let next: Step | undefined = action; next; next = dueStep(classRules, game)) {
      steps.push(next);
      game = step(classRules, game, next);
    }
  }
  return steps;
}
