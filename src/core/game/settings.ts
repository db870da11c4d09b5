import { isWhole } from '../engine/checks.js';
import { rulesText } from '../engine/rules.js';
import type { Strategy } from '../engine/strategies.js';
import type { Source } from '../settings/attributes.js';
import {
  COMPUTER,
  entryOf,
  playerList,
  seatOf,
  textOfPlayers,
  type Seat,
} from '../settings/players.js';
import {
  anyText,
  keywordOf,
  numbersIn,
  onOff,
  oneOf,
  points,
  scoreList,
  seed,
  whole,
  type NumberList,
  type Reader,
} from '../settings/readers.js';
import { RULE_SETTINGS, rollMode, withRules, type OfVariant } from '../settings/rules.js';
import { namedStrategy, type StrategyName } from '../settings/strategy.js';
import { readTable } from '../settings/table.js';
import { hasKnownOdds, ALL_VARIANTS, PRESETS } from '../settings/variants.js';
import { sectionList, type Section } from './menu-sections.js';
import { identityOf, type Opponent } from './opponent.js';

export type Starter = 'first' | 'rotate';
export type CoachMode = 'off' | 'review' | 'quiz' | 'live';

const coachMode: Reader<CoachMode, CoachMode | boolean | '' | 'true' | 'false'> = oneOf<CoachMode>(
  ['off', 'review', 'quiz', 'live'],
  { '': 'live', true: 'live', false: 'off' },
);

/** `null` stands for a game that is not shared with other pages. */
const seatList = (seats: number): Reader<number[] | null, NumberList | number> => ({
  allowed: `all, none, or seats from 0 to ${seats - 1}`,
  read(text) {
    if (keywordOf(text) === 'all') return null;
    if (keywordOf(text) === 'none') return [];
    const list = [...new Set(numbersIn(text))].sort((a, b) => a - b);
    return list.length && list.every((seat) => isWhole(seat, 0, seats - 1)) ? list : undefined;
  },
});

/** `String` writes an empty array as no text, which would not mean an empty list. */
const emptyListAs = (word: string) => (value: unknown) =>
  Array.isArray(value) && !value.length ? word : undefined;

export interface Seating {
  target: number;
  players: string[];
}

export interface Opening {
  target: number;
  starter: Starter;
  startScores: number[];
}

/** Every setting of the game. After a change here, run `npm run manifest`. */
export const SETTINGS = {
  /** The score that wins: a whole number, 1 to 10,000. */
  target: RULE_SETTINGS.target,
  /** The turn total at which the default computer holds: a whole number, 1 to 10,000. */
  computerThreshold: {
    reader: points,
    default: ({ variant }: OfVariant) => PRESETS[variant].threshold,
  },
  /**
   * {@link namedStrategy}. It overrides the threshold. The property also takes a function.
   * @default (hold at the threshold)
   */
  computerStrategy: {
    reader: namedStrategy as Reader<Opponent, StrategyName | Strategy>,
    default: (others: { computerThreshold: number }): Opponent => ({
      kind: 'hold-at',
      points: others.computerThreshold,
    }),
    toProperty: identityOf,
    toAttribute: (value: unknown) => (typeof value === 'function' ? null : undefined),
  },
  /** Milliseconds before each computer move, 0 to 10,000. */
  computerDelay: { reader: whole(0, 10_000), default: 1200 },
  /** The `localStorage` key of the record. Empty stores nothing. */
  storageKey: { reader: anyText, default: 'pig-dice' },
  /**
   * 1 to 100 seats in playing order, such as `Ada, Robo:optimal, computer`, or a number of people.
   * @default You, computer
   */
  players: {
    reader: playerList,
    default: ['You', COMPUTER],
    toProperty: (_: string[], { seats }: { seats: Seat[] }) => seats.map(entryOf),
    toAttribute: textOfPlayers,
  },
  /** `one-die`, `two-dice`, `big-pig`, `piglet` or `carpool`. */
  variant: { reader: oneOf(ALL_VARIANTS), default: 'one-die' },
  /** 2 to 100 whole numbers from 1 to 100, with the bust face and one other. 0 is a face only when it is the bust. Repeats weight a face. */
  faces: RULE_SETTINGS.faces,
  /** The face that loses the turn: 0 to 100. `faces` must hold it. */
  bust: RULE_SETTINGS.bust,
  /** `auto`: the element rolls. `manual`: people enter what real dice showed. */
  rollMode: { reader: rollMode, default: ({ variant }: OfVariant) => PRESETS[variant].rollMode },
  /** `off`, `review` (after the game), `quiz` (a verdict after each choice too) or `live` (the odds before it). Bare or `true` is `live`, and `false` is `off`. */
  coach: { reader: coachMode, default: 'off' },
  /** Any text but empty. The nth game since it was set always gets the same run of rolls. */
  seed: { reader: seed, default: null },
  /**
   * A banked score for each seat, each below the target.
   * @default (all 0)
   */
  startScores: {
    reader: ({ players, target }: Seating) => scoreList(players.length, target),
    default: ({ players }: Seating) => players.map(() => 0),
  },
  /** The starter's turn total, short of winning. Above 0 it counts as one roll, so Hold is allowed. */
  startTurnTotal: {
    reader: ({ target, starter, startScores }: Opening) =>
      whole(0, target - 1 - (starter === 'rotate' ? Math.max(...startScores) : startScores[0])),
    default: 0,
  },
  /** `first`: seat 0 starts every game. `rotate`: after each finished game, the next seat does. */
  starter: { reader: oneOf<Starter>(['first', 'rotate']), default: 'first' },
  /**
   * The seats, from 0, that this element moves, computers included. `none` only watches. See [two pages](two-pages.md).
   * @default all
   */
  localSeats: {
    reader: ({ players }: Seating) => seatList(players.length),
    default: null,
    toProperty: (local: number[] | null, { players }: Seating) => local ?? [...players.keys()],
    toAttribute: emptyListAs('none'),
  },
  /** A switch. The game is stored after each move, and [comes back](storage.md#resume) when the page is opened again. */
  resume: { reader: onOff, default: false },
  /** A switch. The computers wait, and the buttons that make a move do nothing. The methods and `session` still work. */
  paused: { reader: onOff, default: false },
  /** A switch: short sounds for a roll, bust, hold and win. Nothing sounds before the player acts. */
  sound: { reader: onOff, default: false },
  /**
   * `on`, or some of `players`, `rules`, `coach`, `speed`, `sound` and `language`. See [the menu](game.md#the-menu).
   * @default off
   */
  menu: { reader: sectionList, default: [], toAttribute: emptyListAs('off') },
};

/** The settings as the page wrote them. */
export type PageSettings = ReturnType<typeof parseSettings>;

/** The settings in force: the page's, with the reader's picks on top. */
export interface Settings extends PageSettings {
  /** The sections of the menu that this game can offer. */
  offered: Section[];
  hasPicks: boolean;
  /** The attributes that the page has changed since the reader picked a value for them. */
  stale: string[];
  /** The computer's strategy as the page set it, whatever the reader has picked. */
  pageOpponent: Opponent;
  /** The language that the reader has picked. */
  lang?: string;
}

export function parseSettings(source: Source) {
  const values = withRules(source, readTable(SETTINGS, source));
  const { variant, faces, players } = values;
  const custom = source.assigned('computer-strategy');
  const computerStrategy: Opponent =
    typeof custom === 'function'
      ? { kind: 'custom', strategy: custom as Strategy }
      : values.computerStrategy;
  return {
    ...values,
    computerStrategy,
    seats: players.map((entry) => seatOf(entry, source.refuse)),
    // A page that gives faces of its own has said what the odds are.
    oddsAreKnown: hasKnownOdds(variant) || faces !== PRESETS[variant].rules.faces,
  };
}

/** A game in progress goes on under new settings only if this key stays the same. */
export function gameKey(settings: Settings): string {
  const { variant, rules, seats, rollMode, seed, startScores, startTurnTotal } = settings;
  const players = seats.map(entryOf);
  return JSON.stringify([
    variant,
    rulesText(rules),
    players,
    rollMode,
    seed,
    startScores,
    startTurnTotal,
  ]);
}

export const isLocal = ({ localSeats }: Settings, seat: number) =>
  localSeats?.includes(seat) ?? true;

/** The settings in force for a game that has no menu. */
export const withoutPicks = (own: PageSettings): Settings => ({
  ...own,
  offered: [],
  hasPicks: false,
  stale: [],
  pageOpponent: own.computerStrategy,
});
