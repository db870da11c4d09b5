// Every reader downloads the game, so all that it stores is declared in core, with no library.
import { isWhole } from '../engine/checks.js';
import type { KeptFormat } from '../state/kept-value.js';

/** What a reader chose, as an attribute's text, and what the page had set at the time. */
export interface Pick {
  value: string;
  over: string | null;
  /** With `computer-strategy`: the opponent's title, which outlasts a change of rules. */
  rival?: string;
}

/** Each pick, under the name of the attribute that it overrides. */
export type StoredPicks = Record<string, Pick | undefined>;

const isMapOf = <Item>(
  value: unknown,
  isItem: (item?: Partial<Item>) => boolean,
): value is Record<string, Item> =>
  !!value && typeof value === 'object' && Object.values(value).every(isItem);

const isPick = (pick?: Partial<Pick>) =>
  typeof pick?.value === 'string' && (pick.over === null || typeof pick.over === 'string');

/** What the reader picked in the menu, with their friends' names */
export const MENU: KeptFormat<{ picks: StoredPicks }> = {
  name: 'menu',
  version: 1,
  kind: 'choices',
  hasNames: true,
  withoutNames: ({ picks }) => ({ picks: { ...picks, players: undefined } }),
  fresh: { picks: {} },
  read: ({ picks }) => (isMapOf<Pick>(picks, isPick) ? { picks } : undefined),
};

interface Tally {
  games: number;
  wins: number;
}

export interface Statistics {
  /** By the name of the opponent's strategy, or `others`. */
  opponents: Record<string, Tally>;
  streak: number;
  longestStreak: number;
  bestTurn: number;
}

const areCounts = (...values: unknown[]) => values.every((value) => isWhole(value, 0));

/** A lone person's finished games against computers, while the menu is on */
export const STATISTICS: KeptFormat<Statistics> = {
  name: 'statistics',
  version: 1,
  kind: 'games',
  hasNames: false,
  fresh: { opponents: {}, streak: 0, longestStreak: 0, bestTurn: 0 },
  read({ opponents, streak, longestStreak, bestTurn }) {
    const isSound =
      isMapOf<Tally>(opponents, (tally) => areCounts(tally?.games, tally?.wins)) &&
      areCounts(streak, longestStreak, bestTurn);
    return isSound ? ({ opponents, streak, longestStreak, bestTurn } as Statistics) : undefined;
  },
};
