import { addDays, today } from '../../core/state/days.js';
import { PUZZLES_A_DAY, type DailyProgress } from '../../stored/puzzle.js';
import type { Move } from './verdict.js';

const DATES_KEPT = 400;

/** After midnight, a reader may finish yesterday's five for this long after their latest answer. */
const GRACE_MS = 3 * 3_600_000;

/** The date whose five the reader should have now. */
export function dayToPlay({ choices, answeredAt = 0 }: DailyProgress): string {
  const yesterday = addDays(today(), -1);
  const isUnfinished = choices[yesterday]?.length < PUZZLES_A_DAY && !choices[today()];
  return isUnfinished && Date.now() - answeredAt < GRACE_MS ? yesterday : today();
}

/**
 * A streak lives until the end of the day after its last. A traveller may meet a day twice, but a
 * last day that is further ahead than that came from a wrong clock.
 */
export const streakOn = (day: string, { streak: { days, last } }: DailyProgress) =>
  last >= addDays(day, -1) && last <= addDays(day, 1) ? days : 0;

export function withChoice(
  progress: DailyProgress,
  date: string,
  choice: Move,
  day: string,
): DailyProgress {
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
