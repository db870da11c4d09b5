import { isLaterVersion, isWhole } from '../../engine/checks.js';
import { rulesText } from '../../engine/rules.js';
import { DAMAGED } from '../../state/life-cycle.js';
import { LONGEST_ENTRY, MAX_ENTRIES, actionsIn } from './log.js';
import { begin, isOver, replay, type Play, type Result } from './play.js';
import { headingOf, isIntact, type Session } from './session.js';

/** What becomes of a game when it is given a session. */
export type Arrival =
  | { kind: 'ignored' }
  | ({ kind: 'continued' } & Result)
  | { kind: 'replaced'; play: Play }
  | { kind: 'refused'; reason: string };

const NOT_A_SESSION = 'it is not a session';
const TOO_LONG = `it has more than ${MAX_ENTRIES} moves`;

/**
 * Weighs any value against the game in progress. When the game is `shared` with other pages,
 * messages may come late, twice or crossed, so only a session that outranks ours is taken.
 */
export function receive(current: Play, value: unknown, shared: boolean): Arrival {
  if (isSameSession(current.session, value)) return { kind: 'ignored' };
  const reason = faultIn(value, current.session);
  if (reason) return { kind: 'refused', reason };

  const session = value as Session;
  const ours = current.session;
  const isSameGame = headingOf(session) === headingOf(ours);
  if (shared && isSameGame && ours.log.startsWith(session.log)) return { kind: 'ignored' };

  const goesOn = isSameGame && session.log.startsWith(ours.log) && (shared || current.entries > 0);
  const { scores, turnTotal, starter } = session.start;
  const from = goesOn
    ? current
    : begin(ours.rules, { scores: [...scores], turnTotal, starter }, session.number);
  const actions = actionsIn(session.log.slice(from.session.log.length));
  if (from.entries + actions.length > MAX_ENTRIES) return { kind: 'refused', reason: TOO_LONG };
  let step: Result;
  try {
    step = replay(from, actions);
  } catch {
    return { kind: 'refused', reason: 'it has an illegal move' };
  }
  if (step.play.session.check !== session.check) return { kind: 'refused', reason: DAMAGED };
  if (goesOn) return { kind: 'continued', ...step };
  if (shared && !outranks(step.play, current)) return { kind: 'ignored' };
  return { kind: 'replaced', play: step.play };
}

export function isSameSession(ours: Session, value: unknown): boolean {
  return (
    hasSessionShape(value) &&
    value.check === ours.check &&
    value.log === ours.log &&
    headingOf(value) === headingOf(ours)
  );
}

/** Ranks two games in the same way on every page, so that all settle on one whichever arrives first. */
function outranks(a: Play, b: Play): boolean {
  if (a.session.number !== b.session.number) return a.session.number > b.session.number;
  // A win has been announced, and perhaps counted, so it stands.
  if (isOver(a) !== isOver(b)) return isOver(a);
  if (a.entries !== b.entries) return a.entries > b.entries;
  return a.session.log + headingOf(a.session) > b.session.log + headingOf(b.session);
}

function faultIn(value: unknown, ours: Session): string | undefined {
  if (isLaterVersion(value)) return 'it is from a later version';
  if (!hasSessionShape(value)) return NOT_A_SESSION;
  if (value.log.length > MAX_ENTRIES * LONGEST_ENTRY) return TOO_LONG;
  if (!isIntact(value)) return DAMAGED;
  if (rulesText(value.rules) !== rulesText(ours.rules)) return 'it has other rules';
  if (value.start.scores.length !== ours.start.scores.length) {
    return 'it has another number of seats';
  }
  return hasLegalStart(value) ? undefined : DAMAGED;
}

function hasSessionShape(value: unknown): value is Session {
  const { version, rules, start, number, log } = (value ?? {}) as Partial<Session>;
  const areWhole = (list: unknown) => Array.isArray(list) && list.every((one) => isWhole(one, 0));
  return (
    version === 1 &&
    typeof log === 'string' &&
    typeof rules?.variant === 'string' &&
    isWhole(number, 1, Number.MAX_SAFE_INTEGER) &&
    areWhole(rules.faces) &&
    areWhole(start?.scores) &&
    areWhole([rules.target, rules.bust ?? 1, start?.turnTotal, start?.starter])
  );
}

function hasLegalStart({ rules: { target }, start }: Session): boolean {
  const { scores, turnTotal, starter } = start;
  return scores.every((score) => score < target) && scores[starter] + turnTotal < target;
}
