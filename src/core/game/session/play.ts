import { refuse } from '../../engine/checks.js';
import { start as opening, type Game } from '../../engine/game.js';
import { diceIn, type FullRules } from '../../engine/rules.js';
import { MAX_ENTRIES, type Action } from './log.js';
import { holdMove, rollMove, type Move } from './moves.js';
import { newSession, withEntry, type Session, type Start } from './session.js';

/** A session, with what follows from replaying it. */
export interface Play {
  readonly session: Session;
  readonly game: Game;
  /** The latest move that still stands. */
  readonly last?: Move;
  /** The first of two real dice, while the second is awaited. */
  readonly firstDie?: number;
  /** Whether there has been a move, even one that was taken back. */
  readonly started: boolean;
  readonly entries: number;
  /** How many dice have been thrown, which is the index of the next seeded roll. */
  readonly diceThrown: number;
  /** The name of the strategy that the computer first played. A setting may change, and this does not. */
  readonly opponent?: string;
  /** The default computer's strategy, where the reader may pick it. It stands while the page's own is `over`. */
  readonly rival?: { name: string; over: string };
}

/** What an action brought about. */
export type PlayEvent =
  | { kind: 'start'; game: Game }
  | { kind: 'move'; move: Move }
  | { kind: 'undo'; move: Move }
  | { kind: 'die'; face: number }
  | { kind: 'undo-die'; face: number };

export interface Result {
  play: Play;
  events: PlayEvent[];
}

export function begin(rules: FullRules, start: Start, number: number): Play {
  const { scores, turnTotal, starter } = start;
  const rolls = turnTotal > 0 ? 1 : 0;
  return {
    session: newSession(rules, start, number),
    game: { ...opening(rules, scores.length), scores, current: starter, turnTotal, rolls },
    started: false,
    entries: 0,
    diceThrown: 0,
  };
}

/** The one way that a game changes. It is pure, and throws a `RangeError` on an illegal action. */
export function reduce(before: Play, action: Action): Result {
  if (before.game.winner !== null) refuse('game', 'in play', 'over');
  const { play, events } = apply(before, action);
  const session = withEntry(before.session, action);
  return { play: { ...play, session, entries: before.entries + 1 }, events };
}

export function replay(from: Play, actions: Iterable<Action>): Result {
  let play = from;
  const events: PlayEvent[] = [];
  for (const action of actions) {
    const step = reduce(play, action);
    play = step.play;
    events.push(...step.events);
  }
  return { play, events };
}

/** Returns the action for a tap on a real die's face: a whole roll, or the first die of two. */
export function entryFor({ firstDie, game }: Play, face: number): Action {
  if (firstDie !== undefined) return { kind: 'roll', dice: [firstDie, face] };
  const isWholeRoll = diceIn(game.rules) === 1;
  return isWholeRoll ? { kind: 'roll', dice: [face] } : { kind: 'die', face };
}

export const isOver = ({ game }: Play) => game.winner !== null;

/** Whether the log is past its limit. Such a game plays on, but cannot be restored. */
export const isTooLong = ({ entries }: Play) => entries > MAX_ENTRIES;

export const startsAtZero = ({ session: { start } }: Play) =>
  start.turnTotal === 0 && start.scores.every((score) => score === 0);

function apply(play: Play, action: Action): Result {
  const { game, last, firstDie } = play;
  switch (action.kind) {
    case 'roll': {
      const diceThrown = play.diceThrown + action.dice.length;
      return withMove({ ...play, diceThrown }, rollMove(game, action.dice, last));
    }
    case 'hold':
      if (firstDie !== undefined) refuse('hold', 'between rolls', 'within one');
      return withMove(play, holdMove(game, last));
    case 'die': {
      const { faces } = game.rules;
      const { face } = action;
      if (firstDie !== undefined || diceIn(game.rules) === 1 || !faces.includes(face)) {
        refuse('die', 'the first of two', face);
      }
      return { play: { ...play, firstDie: face }, events: [{ kind: 'die', face }] };
    }
    case 'undo':
      if (firstDie !== undefined) {
        const events: PlayEvent[] = [{ kind: 'undo-die', face: firstDie }];
        return { play: { ...play, firstDie: undefined }, events };
      }
      if (!last) refuse('undo', 'after a move', 'before');
      return {
        play: { ...play, game: last.before, last: last.previous },
        events: [{ kind: 'undo', move: last }],
      };
  }
}

function withMove(play: Play, move: Move): Result {
  const events: PlayEvent[] = play.started ? [] : [{ kind: 'start', game: move.before }];
  events.push({ kind: 'move', move });
  return {
    play: { ...play, game: move.after, last: move, firstDie: undefined, started: true },
    events,
  };
}
