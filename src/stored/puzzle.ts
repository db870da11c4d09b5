import * as v from 'valibot';
import { byName, storedFormat, whole, type ValueOf } from './format.js';

export const PUZZLES_A_DAY = 5;

/** The daily puzzles' answers and streak */
export const DAILY = storedFormat({
  name: 'daily',
  version: 1,
  kind: 'games',
  hasNames: false,
  schema: v.object({
    /** By date, with the latest played last. */
    choices: byName(v.pipe(v.array(v.picklist(['roll', 'hold'])), v.maxLength(PUZZLES_A_DAY))),
    /** Days in a row on which that day's five were finished, and the last of them. */
    streak: v.object({ days: whole(), last: v.string() }),
    /** When the latest answer was given, in milliseconds. */
    answeredAt: v.optional(v.number()),
  }),
  fresh: { choices: {}, streak: { days: 0, last: '' } },
});
export type DailyProgress = ValueOf<typeof DAILY>;
