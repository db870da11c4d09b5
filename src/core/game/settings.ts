import { isWhole } from '../engine/checks.js';
import { rulesText } from '../engine/rules.js';
import type { Strategy } from '../engine/strategies.js';
import type { Source } from '../settings/attributes.js';
import { COMPUTER, entryOf, playerList, seatOf, textOfPlayers } from '../settings/players.js';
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
  type Reader,
} from '../settings/readers.js';
import { ALL_VARIANTS, readRules, rollMode } from '../settings/rules.js';
import { namedStrategy } from '../settings/strategy.js';
import { sectionList, type Section } from './menu-sections.js';
import type { Opponent } from './opponent.js';

export type Starter = 'first' | 'rotate';
export type CoachMode = 'off' | 'review' | 'quiz' | 'live';

export const ATTRIBUTES = [
  'target',
  'computer-threshold',
  'computer-strategy',
  'computer-delay',
  'storage-key',
  'players',
  'variant',
  'faces',
  'bust',
  'roll-mode',
  'coach',
  'seed',
  'start-scores',
  'start-turn-total',
  'starter',
  'local-seats',
  'resume',
  'sound',
  'menu',
  'lang',
];

/** `null` stands for a game that is not shared with other pages. */
const seatList = (seats: number): Reader<number[] | null> => ({
  allowed: `all, none, or seats from 0 to ${seats - 1}`,
  read(text) {
    if (keywordOf(text) === 'all') return null;
    if (keywordOf(text) === 'none') return [];
    const list = [...new Set(numbersIn(text))].sort((a, b) => a - b);
    return list.length && list.every((seat) => isWhole(seat, 0, seats - 1)) ? list : undefined;
  },
});

/** What the attributes say. */
export type PageSettings = ReturnType<typeof parseSettings>;

/** What is in force, with the menu's picks. */
export interface Settings extends PageSettings {
  offered: Section[];
  hasPicks: boolean;
  /** The attributes that have changed under their picks. */
  stale: string[];
  pageOpponent: Opponent;
  lang?: string;
}

export function parseSettings(source: Source) {
  const { read, refuse, assigned, notices } = source;
  const { variant, preset, rules } = readRules(source, ALL_VARIANTS);
  const threshold = read('computer-threshold', points, preset.threshold);
  const custom = assigned('computer-strategy');
  const opponent: Opponent =
    typeof custom === 'function'
      ? { kind: 'custom', strategy: custom as Strategy }
      : read('computer-strategy', namedStrategy, { kind: 'hold-at', points: threshold });
  const coachModes = oneOf<CoachMode>(['off', 'review', 'quiz', 'live'], {
    '': 'live',
    true: 'live',
    false: 'off',
  });
  const seats = read('players', playerList, ['You', COMPUTER]).map((entry) =>
    seatOf(entry, refuse),
  );
  const starter = read('starter', oneOf<Starter>(['first', 'rotate']), 'first');
  const startScores = read(
    'start-scores',
    scoreList(seats.length, rules.target),
    seats.map(() => 0),
  );
  const startersScore = starter === 'rotate' ? Math.max(...startScores) : startScores[0];
  return {
    variant,
    rules,
    // Eight in a car are not as common as one, so its odds mean little until a page gives some.
    oddsAreKnown: variant !== 'carpool' || rules.faces !== preset.rules.faces,
    threshold,
    opponent,
    delay: read('computer-delay', whole(0, 10_000), 1200),
    storageKey: read('storage-key', anyText, 'pig-dice'),
    seats,
    localSeats: read('local-seats', seatList(seats.length), null),
    resume: read('resume', onOff, false),
    sound: read('sound', onOff, false),
    menu: read('menu', sectionList, []),
    starter,
    startScores,
    startTurnTotal: read('start-turn-total', whole(0, rules.target - startersScore - 1), 0),
    rollMode: read('roll-mode', rollMode, preset.rollMode),
    coach: read('coach', coachModes, 'off'),
    seed: read<string | null>('seed', seed, null),
    notices,
  };
}

/** Two settings can share a game in progress only if this is equal. */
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

/** The attribute's text for a value that `String` would not spell, or `null` for one that has none. */
export function textOfSetting(name: string, value: unknown): string | null | undefined {
  const isEmptyList = Array.isArray(value) && !value.length;
  if (name === 'players') return textOfPlayers(value);
  if (name === 'computer-strategy' && typeof value === 'function') return null;
  if (name === 'local-seats' && isEmptyList) return 'none';
  return name === 'menu' && isEmptyList ? 'off' : undefined;
}

/** The page's settings, where there is no menu. */
export const withoutPicks = (own: PageSettings): Settings => ({
  ...own,
  offered: [],
  hasPicks: false,
  stale: [],
  pageOpponent: own.opponent,
});
