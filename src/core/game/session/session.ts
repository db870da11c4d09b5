import { hash } from '../../engine/hash.js';
import { rulesText, type FullRules } from '../../engine/rules.js';
import { entryOf, type Action } from './log.js';

/** The position that a game starts from. The turn total is the starter's. */
export interface Start {
  readonly scores: readonly number[];
  readonly turnTotal: number;
  readonly starter: number;
}

/** One game, as plain JSON. Pages store it and send it, so every later release must read it. */
export interface Session {
  readonly version: 1;
  readonly rules: FullRules;
  readonly start: Start;
  /** The game's number, from 1. It picks the seeded dice, and tells a rematch from a late message. */
  readonly number: number;
  /** It only grows: Undo is an entry too. */
  readonly log: string;
  /** A hash of all the above, which shows up a session that was cut short or edited. */
  readonly check: number;
}

/** Lists every field but the log, in an order that does not depend on how the JSON was stored. */
export const headingOf = ({ rules, start, number }: Pick<Session, 'rules' | 'start' | 'number'>) =>
  `${rulesText(rules)} ${start.scores} ${start.turnTotal} ${start.starter} ${number}`;

export function newSession(rules: FullRules, start: Start, number: number): Session {
  const check = hash(headingOf({ rules, start, number }));
  return { version: 1, rules, start, number, log: '', check };
}

export function withEntry(session: Session, action: Action): Session {
  const entry = entryOf(action);
  return { ...session, log: session.log + entry, check: hash(entry, session.check) };
}

export const isIntact = (session: Session) =>
  session.check === hash(session.log, hash(headingOf(session)));
