// Changes to who sat when. The rolls stay as the class saw them.
import { isOver, type ClassRules, type Step } from './game.js';
import { gameOf, replayed, type History } from './history.js';

/** Where a pupil should have sat. `round` counts from 0, and a `total` of `null` leaves them standing. */
export interface Correction {
  round: number;
  seat: number;
  total: number | null;
  /** With no total: whether the pupil missed that round. It is left out to change nothing. */
  isMissed?: boolean;
}

/** `moved` gives the new seat of a sitter in the step at that index, or -1 to take the sitting out. */
function withSeats(steps: Step[], moved: (seat: number, at: number) => number): Step[][] {
  return steps.map((one, at) => {
    if (!('seats' in one)) return [one];
    const seats = one.seats.map((seat) => moved(seat, at)).filter((seat) => seat >= 0);
    return seats.length ? [{ ...one, seats }] : [];
  });
}

/**
 * The same game for other seats. `newSeats` has each old seat's new one, or -1 for one who has gone.
 * Anyone who joins has been absent so far.
 */
export function reseated(
  classRules: ClassRules,
  { session }: History,
  newSeats: number[],
): History | undefined {
  const joiners = [...classRules.strategies.keys()].filter((seat) => !newSeats.includes(seat));
  const steps = withSeats(session.steps, (seat) => newSeats[seat]).flat();
  if (joiners.length) steps.unshift({ kind: 'away', seats: joiners });
  return replayed(classRules, { ...session, steps, uncorrected: undefined });
}

/** The totals that a round passed through, at any of which a pupil could sit. */
export function totalsIn({ games }: History, round: number): number[] {
  const moments = games.filter(({ finished, scored }) => finished.length === round && scored > 0);
  return [...new Set(moments.map(({ roundTotal }) => roundTotal))];
}

export function corrected(
  classRules: ClassRules,
  history: History,
  { round, seat, total, isMissed }: Correction,
): History {
  const { session, games } = history;
  const isInRound = (at: number) => games[at].finished.length === round;
  const steps = withSeats(session.steps, (other, at) =>
    other === seat && isInRound(at) && (session.steps[at].kind === 'sit' || isMissed !== undefined)
      ? -1
      : other,
  );
  if (isMissed !== undefined) {
    const attendance = (isAway: boolean): Step => ({
      kind: isAway ? 'away' : 'back',
      seats: [seat],
    });
    const ofRound = [...steps.keys()].filter(isInRound);
    const after = games[ofRound.at(-1)! + 1];
    steps[ofRound[0]].unshift(attendance(isMissed));
    // The later rounds stay as they were.
    if (!isOver(classRules, after)) steps[ofRound.at(-1)!].push(attendance(after.away[seat]));
  }
  const reached = session.steps.findIndex(
    (_, at) =>
      isInRound(at) &&
      session.steps[at].kind === 'roll' &&
      games[at + 1].scored > 0 &&
      games[at + 1].roundTotal === total,
  );
  if (reached >= 0) {
    const computers = session.steps[reached + 1]?.kind === 'computers-sit' ? 1 : 0;
    steps[reached + computers].push({ kind: 'sit', seats: [seat] });
  }
  return (
    replayed(classRules, { ...session, steps: steps.flat(), uncorrected: undefined }) ?? history
  );
}

/** Undo can take back this many corrections in a row. Each keeps a copy of the steps. */
const CORRECTIONS_KEPT = 40;

/** Works like `corrected`, and notes what Undo should go back to. */
export function correctedWithUndo(
  classRules: ClassRules,
  history: History,
  correction: Correction,
): History {
  const after = corrected(classRules, history, correction);
  if (after === history) return history;
  const { steps, uncorrected = [] } = history.session;
  const session = {
    ...after.session,
    uncorrected: [...uncorrected, steps].slice(-CORRECTIONS_KEPT),
  };
  return { ...after, session };
}

/**
 * The pupils whom a second tap stands up again: those who sat since the latest roll of an
 * unfinished round.
 */
export function recentSitters(history: History): number[] {
  const { steps } = history.session;
  if (!gameOf(history).scored) return [];
  const sinceRoll = steps.slice(steps.map(({ kind }) => kind).lastIndexOf('roll'));
  return sinceRoll.flatMap((one) => (one.kind === 'sit' ? one.seats : []));
}
