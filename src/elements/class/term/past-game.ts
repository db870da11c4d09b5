import { isWhole } from '../../../core/engine/checks.js';
import { today } from '../../../core/state/days.js';
import { gameOf } from '../history.js';
import type { Play } from '../play.js';
import type { Choices } from '../settings.js';

/** In place of the total at which a pupil sat. */
export const LEFT_STANDING = 0;
export const MISSED = -1;

export interface PastRound {
  /** The highest total that it reached. */
  total: number;
  /** Whether it took the earlier points of those who were left standing. */
  wipe?: boolean;
}

/** A finished game, as small as it can be kept. It is a stored format. */
export interface PastGame {
  id: string;
  /** The day on which it was finished, as `2027-03-14`. */
  date: string;
  /** When it was finished, and when it was last corrected, in milliseconds. */
  ended: number;
  time: number;
  /** Its rules, as attributes, and its computer. */
  choices: Choices;
  rounds: PastRound[];
  /** By each pupil's id: for each round, the total at which they sat, `LEFT_STANDING` or `MISSED`. */
  sittings: Record<string, number[]>;
}

/** `fixed` has the rules that the page has set. */
export function pastGameOf(play: Play, fixed: Choices): PastGame {
  const { id = '', time = Date.now(), lineup, setup, history } = play;
  const { finished } = gameOf(history);
  const sittings = setup.ids.map((pupil, seat): [string, number[]] => [
    pupil,
    finished.map(({ satAt, missed }) => satAt[seat] ?? (missed[seat] ? MISSED : LEFT_STANDING)),
  ]);
  return {
    id,
    date: today(new Date(time)),
    ended: time,
    time,
    choices: { ...lineup.choices, ...fixed },
    rounds: finished.map(({ total, ending }) =>
      ending === 'wipe' ? { total, wipe: true } : { total },
    ),
    sittings: Object.fromEntries(sittings.filter(([, all]) => all.some((one) => one !== MISSED))),
  };
}

/** Each round's change to a pupil's score. A missed round has none. */
export function pointsOf(sittings: number[], rounds: PastRound[]): (number | undefined)[] {
  let score = 0;
  return sittings.map((total, round) => {
    if (total === MISSED) return undefined;
    const points = total === LEFT_STANDING && rounds[round].wipe ? 0 - score : total;
    score += points;
    return points;
  });
}

export function isPastGame(stored: unknown): stored is PastGame {
  const { id, date, ended, time, choices, rounds, sittings } = Object(stored) as PastGame;
  return (
    typeof id === 'string' &&
    /^\d{4}-\d\d-\d\d$/.test(date) &&
    [ended, time, Date.parse(date)].every(Number.isFinite) &&
    !!choices &&
    Object.values(choices).every((text) => typeof text === 'string') &&
    Array.isArray(rounds) &&
    rounds.every((round) => isWhole(round?.total, 0)) &&
    !!sittings &&
    Object.values(sittings).every(
      (all) =>
        Array.isArray(all) &&
        all.length === rounds.length &&
        all.every((one) => isWhole(one, MISSED)),
    )
  );
}
