// How a value from a backup joins the one that is here. Nothing here is ever taken away.
import { greatest, group } from 'd3-array';
import { STATISTICS, MENU } from '../../src/core/game/menu-formats.js';
import { RECORD } from '../../src/core/game/record.js';
import type { Format } from '../../src/core/state/store.js';
import { SHEET, DESK, SCORES } from '../../src/stored/bots.js';
import { ROLLS, SAVED_REPORT, type SavedReport } from '../../src/stored/lab.js';
import { DAILY } from '../../src/stored/puzzle.js';
import {
  DESIGNS,
  MY_GAMES,
  LAST_RESULT,
  PLAY_PROGRESS,
  MISTAKES,
  SITE_LANGUAGE,
  LAB_CHOICES,
} from '../../src/stored/site.js';
import { hashOf, SUMMARY, SUMMARY_ANSWERS } from '../../src/stored/summary.js';

/**
 * Gives what to store, or `undefined` where the two differ and cannot be joined. It calls `onClash`
 * if it joins them but keeps a decision of ours that the backup contradicts.
 */
type Join<Value> = (ours: Value, theirs: Value, onClash: () => void) => Value | undefined;

const joining = <Value extends object>(format: Format<Value>, join: Join<Value>) =>
  [format, join] as unknown as [Format<object>, Join<object>];

/** Our items, and then those of theirs that we lack. */
function union<Item>(ours: Item[], theirs: Item[], idOf: (item: Item) => unknown) {
  const known = new Set(ours.map(idOf));
  return [ours, theirs.filter((one) => !known.has(idOf(one)))];
}

/** Under each name, the item that has the larger measure. */
function larger<Item>(
  ours: Record<string, Item>,
  theirs: Record<string, Item>,
  measure: (item: Item) => number,
): Record<string, Item> {
  const better = Object.entries(theirs).filter(
    ([name, item]) => !(name in ours) || measure(item) > measure(ours[name]),
  );
  return { ...ours, ...Object.fromEntries(better) };
}

/** Our answers, and those of theirs to the other questions. */
function answersOf<Answer>(
  ours: Record<string, Answer> = {},
  theirs: Record<string, Answer> = {},
  onClash: () => void,
) {
  if (Object.keys(theirs).some((key) => key in ours && ours[key] !== theirs[key])) onClash();
  return { ...theirs, ...ours };
}

const keepOurs = <Value>(ours: Value) => ours;

export const JOINS = new Map([
  joining(RECORD, (ours, theirs) => ({
    wins: Math.max(ours.wins, theirs.wins),
    best: Math.max(ours.best, theirs.best),
  })),
  joining(STATISTICS, (ours, theirs) => ({
    ...ours,
    opponents: larger(ours.opponents, theirs.opponents, ({ games }) => games),
    longestStreak: Math.max(ours.longestStreak, theirs.longestStreak),
    bestTurn: Math.max(ours.bestTurn, theirs.bestTurn),
  })),
  joining(DAILY, (ours, theirs) => ({
    ...(theirs.streak.last > ours.streak.last ? theirs : ours),
    choices: larger(ours.choices, theirs.choices, ({ length }) => length),
  })),
  joining(PLAY_PROGRESS, (ours, theirs) => {
    const [own, added] = union(ours.games, theirs.games, (one) => one.id ?? JSON.stringify(one));
    return { ...ours, wins: larger(ours.wins, theirs.wins, Number), games: [...added, ...own] };
  }),
  joining(MY_GAMES, (ours, theirs) => ({
    games: union(ours.games, theirs.games, ({ id }) => id)
      .flat()
      .sort((a, b) => a.time - b.time),
  })),
  joining(DESIGNS, (ours, theirs) => ({
    designs: [...group([...ours.designs, ...theirs.designs], ({ design }) => design).values()].map(
      (copies) => greatest(copies, ({ edited = 0 }) => Number(edited))!,
    ),
  })),
  joining(LAST_RESULT, keepOurs),
  joining(MISTAKES, (ours, theirs) => ({
    queue: union(
      ours.queue,
      theirs.queue,
      ({ score, opponentScore, turnTotal }) => `${score} ${opponentScore} ${turnTotal}`,
    ).flat(),
  })),
  joining(ROLLS, (ours, theirs) => ({ batches: { ...theirs.batches, ...ours.batches } })),
  joining(SAVED_REPORT, (ours, theirs) => {
    const [own, other] = [ours, theirs].map(({ session }) => session as SavedReport);
    if (!own.id || own.id !== other.id) return undefined;
    return (other.time ?? 0) > (own.time ?? 0) ? theirs : ours;
  }),
  joining(SUMMARY, (ours, theirs, onClash) => {
    if (ours.reports.some((one) => theirs.removed?.includes(hashOf(one)))) onClash();
    const wanted = theirs.reports.filter((one) => !ours.removed?.includes(hashOf(one)));
    return { ...ours, reports: union(ours.reports, wanted, (one) => JSON.stringify(one)).flat() };
  }),
  joining(SUMMARY_ANSWERS, (ours, theirs, onClash) => ({
    samePupil: answersOf(ours.samePupil, theirs.samePupil, onClash),
    pupilOf: (ours.pupilOf ?? theirs.pupilOf) && answersOf(ours.pupilOf, theirs.pupilOf, onClash),
  })),
  joining(DESK, (ours, theirs) => ({
    ...ours,
    rules: ours.entrants.length || Object.keys(ours.rules).length ? ours.rules : theirs.rules,
    entrants: union(
      ours.entrants,
      theirs.entrants,
      ({ name, lmsId, code }) => `${name} ${lmsId} ${code}`,
    ).flat(),
  })),
  joining(SHEET, (ours, theirs) => (ours.file?.text === theirs.file?.text ? ours : undefined)),
  joining(SCORES, (ours, theirs) => ({ scores: { ...theirs.scores, ...ours.scores } })),
  joining(MENU, (ours, theirs) => ({ picks: { ...theirs.picks, ...ours.picks } })),
  joining(SITE_LANGUAGE, keepOurs),
  joining(LAB_CHOICES, keepOurs),
]);
