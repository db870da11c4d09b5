import * as v from 'valibot';
import { byName, maybeText, storedFormat, whole, type ValueOf } from './format.js';

/** What a reader chose, as an attribute's text, and what the page had set at the time. */
const pick = v.object({
  value: v.string(),
  over: v.nullable(v.string()),
  /** With `computer-strategy`: the opponent's title, which outlasts a change of rules. */
  rival: maybeText,
});
export type Pick = v.InferInput<typeof pick>;

/** Each pick, under the name of the attribute that it overrides. */
export type StoredPicks = ValueOf<typeof MENU>['picks'];

/** What the reader picked in the menu, with their friends' names */
export const MENU = storedFormat({
  name: 'menu',
  version: 1,
  kind: 'choices',
  hasNames: true,
  withoutNames: ({ picks }) => ({ picks: { ...picks, players: undefined } }),
  schema: v.object({ picks: byName(v.optional(pick)) }),
  fresh: { picks: {} },
});

/** A lone person's finished games against computers, while the menu is on */
export const STATISTICS = storedFormat({
  name: 'statistics',
  version: 1,
  kind: 'games',
  hasNames: false,
  schema: v.object({
    /** By the name of the opponent's strategy, or `others`. */
    opponents: byName(v.object({ games: whole(), wins: whole() })),
    streak: whole(),
    longestStreak: whole(),
    bestTurn: whole(),
  }),
  fresh: { opponents: {}, streak: 0, longestStreak: 0, bestTurn: 0 },
});
export type Statistics = ValueOf<typeof STATISTICS>;
