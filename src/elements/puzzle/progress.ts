import { isWhole } from '../../core/engine/checks.js';
import type { KeptFormat } from '../../core/state/kept-value.js';
import { PUZZLES_A_DAY } from './daily.js';
import { dayBefore } from './dates.js';
import type { Move } from './verdict.js';

/** It is a stored format. */
export interface Progress {
  /** By date, with the latest played last. */
  choices: Record<string, Move[]>;
  /** Days in a row on which that day's five were finished, and the last of them. */
  streak: { days: number; last: string };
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
    const { choices, streak } = stored as unknown as Progress;
    const isSound =
      choices &&
      Object.values(choices).every(areChoices) &&
      isWhole(streak?.days, 0) &&
      typeof streak.last === 'string';
    return isSound ? { choices, streak } : undefined;
  },
};

/** A streak lives until the end of the day after its last. */
export const streakOn = (today: string, { streak: { days, last } }: Progress) =>
  last >= dayBefore(today) ? days : 0;

export function withChoice(
  progress: Progress,
  date: string,
  choice: Move,
  today: string,
): Progress {
  const { [date]: earlier = [], ...others } = progress.choices;
  const moves = [...earlier, choice];
  const counts = moves.length === PUZZLES_A_DAY && date === today && progress.streak.last < today;
  return {
    choices: { ...Object.fromEntries(Object.entries(others).slice(1 - DATES_KEPT)), [date]: moves },
    streak: counts ? { days: streakOn(today, progress) + 1, last: today } : progress.streak,
  };
}
