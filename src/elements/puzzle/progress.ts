import { isWhole } from '../../core/engine/checks.js';
import { addDays, today } from '../../core/state/days.js';
import type { KeptFormat } from '../../core/state/kept-value.js';
import { PUZZLES_A_DAY } from './daily.js';
import type { Move } from './verdict.js';

/** It is a stored format. */
export interface Progress {
  /** By date, with the latest played last. */
  choices: Record<string, Move[]>;
  /** Days in a row on which that day's five were finished, and the last of them. */
  streak: { days: number; last: string };
  /** When the latest answer was given, in milliseconds. */
  answeredAt?: number;
}

const DATES_KEPT = 400;

const areChoices = (moves: unknown) =>
  Array.isArray(moves) &&
  moves.length <= PUZZLES_A_DAY &&
  moves.every((move) => move === 'roll' || move === 'hold');

export const PROGRESS: KeptFormat<Progress> = {
  name: 'daily',
  version: 1,
  fresh: { choices: {}, streak: { days: 0, last: '' } },
  read(stored) {
    const { choices, streak, answeredAt } = stored as unknown as Progress;
    const isSound =
      choices &&
      Object.values(choices).every(areChoices) &&
      isWhole(streak?.days, 0) &&
      typeof streak.last === 'string';
    return isSound ? { choices, streak, answeredAt } : undefined;
  },
};

/** After midnight, a reader may finish yesterday's five for this long after their latest answer. */
const GRACE_MS = 3 * 3_600_000;

/** The date whose five the reader should have now. */
export function dayToPlay({ choices, answeredAt = 0 }: Progress): string {
  const yesterday = addDays(today(), -1);
  const isUnfinished = choices[yesterday]?.length < PUZZLES_A_DAY && !choices[today()];
  return isUnfinished && Date.now() - answeredAt < GRACE_MS ? yesterday : today();
}

/**
 * A streak lives until the end of the day after its last. A traveller may meet a day twice, but a
 * last day that is further ahead than that came from a wrong clock.
 */
export const streakOn = (day: string, { streak: { days, last } }: Progress) =>
  last >= addDays(day, -1) && last <= addDays(day, 1) ? days : 0;

export function withChoice(progress: Progress, date: string, choice: Move, day: string): Progress {
  const { [date]: earlier = [], ...others } = progress.choices;
  const moves = [...earlier, choice];
  const days = streakOn(day, progress);
  const isCounted = days > 0 && progress.streak.last >= day;
  const counts = moves.length === PUZZLES_A_DAY && date === day && !isCounted;
  return {
    choices: { ...Object.fromEntries(Object.entries(others).slice(1 - DATES_KEPT)), [date]: moves },
    streak: counts ? { days: days + 1, last: day } : progress.streak,
    answeredAt: date === day ? Date.now() : progress.answeredAt,
  };
}
