// Joins two computers' classes. It is pure, and gives the same classes whichever side opens the other's backup.
import { greatest, group, max, sort } from 'd3-array';
import { hash } from '../../../core/engine/hash.js';
import type { SavedSession } from '../../../core/state/saved-session.js';
import {
  MISSED,
  type ClassBackup,
  type Past,
  type PastGame,
  type Pupil,
} from '../../../stored/classes.js';
import { numbered } from '../pupils.js';
import { tidyPast } from '../term/past-games.js';
import {
  pairClasses,
  pairPupils,
  sameOf,
  withClassIds,
  withLineupIds,
  withPupilIds,
  type Answers,
  type BackedUpClass,
  type Lookalikes,
} from './who-is-who.js';

export interface Merged {
  result: ClassBackup;
  /** What this computer has, under the ids of the result. */
  before: ClassBackup;
  /** While any of these is open, the result has them as two. */
  asked: Lookalikes[];
  /** The backup's classes that stay out, because they were removed here. */
  removedHere: BackedUpClass[];
  /** How many of the backup's games in progress give way to another one here. */
  gamesLeftOut: number;
}

/** The latest of some versions. A tie goes by their content, so that it falls the same way everywhere. */
function latest<Item>(
  versions: Item[],
  timeOf: (item: Item) => number | undefined,
  contentOf: (item: Item) => unknown,
): Item {
  const time = max(versions, (one) => timeOf(one) ?? 0);
  const tied = versions.filter((one) => (timeOf(one) ?? 0) === time);
  return tied.length > 1 ? greatest(tied, (one) => JSON.stringify(contentOf(one)) ?? '')! : tied[0];
}

function latestOfEach(...times: (Record<string, number> | undefined)[]): Record<string, number> {
  const all = sort(
    times.flatMap((one) => Object.entries(one ?? {})),
    ([id]) => id,
    ([, time]) => time,
  );
  return Object.fromEntries(all);
}

const byId = <Item extends { id: string }>(items: Item[]) => [
  ...group(items, ({ id }) => id).values(),
];

function mergedPupil(versions: Pupil[]): Pupil {
  const { id, entry, number, changed } = latest(
    versions,
    (one) => one.changed,
    (one) => [one.entry, one.number ?? 0],
  );
  const { absentOn, marked } = latest(
    versions,
    (one) => one.marked,
    (one) => one.absentOn ?? '',
  );
  return { id, entry, number, absentOn, changed, marked, back: max(versions, ({ back }) => back) };
}

/** The latest copy of a game, with any pupil's sittings that another copy has corrected later. */
function mergedGame(copies: PastGame[]): PastGame {
  let game = latest(
    copies,
    ({ time }) => time,
    ({ sittings }) => Object.entries(sittings).sort(),
  );
  // A result of its own must count as later than both copies.
  const time = game.time + 1;
  const alike = copies.filter(
    ({ rounds }) => JSON.stringify(rounds) === JSON.stringify(game.rounds),
  );
  for (const { corrected = {}, sittings } of alike) {
    for (const [id, when] of Object.entries(corrected)) {
      if (when <= (game.corrected?.[id] ?? 0)) continue;
      const own = sittings[id] ?? game.rounds.map(() => MISSED);
      game = {
        ...game,
        time,
        sittings: { ...game.sittings, [id]: own },
        corrected: { ...game.corrected, [id]: when },
      };
    }
  }
  return game;
}

function mergedPast(versions: Past[], pupils: Pupil[]): Past {
  const games = byId(versions.flatMap((one) => one.games)).map(mergedGame);
  const former = sort(
    versions.flatMap((one) => one.pupils),
    ({ id }) => id,
    ({ entry }) => entry,
    ({ number }) => number ?? 0,
  );
  return tidyPast(
    games,
    [...former, ...pupils],
    versions.flatMap(({ deleted = [] }) => deleted),
  );
}

function mergedClass(versions: BackedUpClass[]): BackedUpClass {
  const left = latestOfEach(...versions.map((one) => one.left));
  // Version 1.0 did not note that a removal was undone, but the pupil is then still on that side's list.
  const all = versions.flatMap((one) =>
    one.pupils.map((pupil) => ({ ...pupil, back: pupil.back ?? one.left?.[pupil.id] })),
  );
  const staying = byId(all)
    .map(mergedPupil)
    .filter(({ id, back = 0 }) => back >= (left[id] ?? 0));
  const idsIn = (one: BackedUpClass) => one.pupils.map(({ id }) => id);
  const listing = latest(
    versions,
    ({ listed }) => listed,
    (one) => [String(one.pupils.length).padStart(3), idsIn(one)],
  );
  const places = new Map(idsIn(listing).map((id, at) => [id, at]));
  const pupils = numbered(
    sort(
      staying,
      ({ id }) => places.get(id) ?? places.size,
      ({ changed }) => changed ?? 0,
      ({ id }) => id,
    ),
  );
  const { id, same, choices, layout, changed } = latest(
    versions,
    (one) => one.changed,
    (one) => [one.choices, one.layout],
  );
  const naming = latest(
    versions,
    (one) => one.named ?? one.changed,
    ({ name }) => name,
  );
  return {
    id,
    name: naming.name,
    pupils,
    choices,
    layout,
    changed,
    named: naming.named ?? naming.changed,
    listed: listing.listed,
    back: max(versions, ({ back }) => back),
    same,
    left,
    past: mergedPast(
      versions.map(({ past }) => past),
      pupils,
    ),
  };
}

/** Two classes with one name would look like one, so the one with the later id gets a number. */
function toldApart(classes: BackedUpClass[]): BackedUpClass[] {
  const taken = new Set<string>();
  const renamed = new Map<BackedUpClass, BackedUpClass>();
  for (const one of sort(classes, ({ id }) => id)) {
    let { name } = one;
    for (
      let number = 2;
      one.name &&
      (taken.has(name) || (name !== one.name && classes.some((other) => other.name === name)));
      number++
    )
      name = `${one.name} (${number})`;
    taken.add(name);
    if (name !== one.name) renamed.set(one, { ...one, name, named: (one.named ?? 0) + 1 });
  }
  return classes.map((one) => renamed.get(one) ?? one);
}

/** Every list from before the register has the id `first`, so two such classes need not be the same one. */
function withOwnFirst(theirs: ClassBackup, ours: ClassBackup): ClassBackup {
  const [own, other] = [ours, theirs].map(({ classes }) =>
    classes.find(({ id }) => id === 'first'),
  );
  if (!own || !other) return theirs;
  const shared = other.pupils.filter((one) =>
    own.pupils.some(({ id, entry }) => id === one.id && entry === one.entry),
  );
  if (2 * shared.length > other.pupils.length) return theirs;
  return withClassIds(theirs, { first: `k${hash(other.pupils[0]?.entry ?? '').toString(36)}` });
}

/** A game's id gets an ending when it is finished, so two computers that finish one game keep both results. */
const rootOf = (id: unknown) => String(id).split('.')[0];
const timeOf = ({ time, order }: SavedSession) => Number(time ?? order) || 0;
const hasRolls = ({ session }: SavedSession) => (session as { diceThrown: number }).diceThrown > 0;

/** A game is `spent` if it has been finished, given up or deleted since this copy was stored. */
export function stageOf(
  saved: SavedSession,
  past?: Past,
): 'blank' | 'playing' | 'finished' | 'spent' {
  if (!hasRolls(saved)) return 'blank';
  if (past?.deleted?.includes(saved.id as string)) return 'spent';
  const kept = past?.games.filter(({ id }) => rootOf(id) === rootOf(saved.id)) ?? [];
  if (kept.some(({ id, time }) => id === saved.id && time === timeOf(saved))) return 'finished';
  return kept.length || String(saved.id).includes('.') ? 'spent' : 'playing';
}

export const classOfGame = ({ classes }: ClassBackup, setup: string) =>
  classes.find(({ id }) => setup.startsWith(`register ${id} `));

/** A class has one game in progress. Another one never takes its place, as that would lose its points. */
function mergedGames(ours: ClassBackup, theirs: ClassBackup, result: ClassBackup) {
  let gamesLeftOut = 0;
  const games = [...group([...ours.games, ...theirs.games], ({ setup }) => setup)].flatMap(
    ([setup, copies]) => {
      const schoolClass = classOfGame(result, setup);
      if (!schoolClass && setup.startsWith('register ')) return [];
      const at = (stage: string) =>
        copies
          .map(({ saved }) => saved)
          .filter((saved) => stageOf(saved, schoolClass?.past) === stage);
      const [first, second] = at('playing');
      const isOneGame =
        second &&
        (first.id
          ? first.id === second.id
          : JSON.stringify(first.session) === JSON.stringify(second.session));
      if (second && !isOneGame) gamesLeftOut++;
      const playing = isOneGame ? latest([first, second], timeOf, ({ session }) => session) : first;
      const [own] = copies.filter(
        (one) => ours.games.includes(one) && stageOf(one.saved, schoolClass?.past) !== 'spent',
      );
      const saved = playing ?? own?.saved ?? at('finished')[0];
      return saved ? { setup, saved: withLineupIds(saved, schoolClass?.same) } : [];
    },
  );
  return { games, gamesLeftOut };
}

export function merged(here: ClassBackup, backup: ClassBackup, answers: Answers = {}): Merged {
  const given = [here, withOwnFirst(backup, here)];
  const knownClasses = given.flatMap(({ same = {} }) => Object.entries(same));
  const [a, b] = given.map((side) => withClassIds(side, sameOf(knownClasses)));
  const { joined, asked } = pairClasses(a, b, answers);
  const same = sameOf([...knownClasses, ...joined]);
  const [ours, theirs] = given.map((side) => withClassIds(side, same));
  const removed = latestOfEach(ours.removed, theirs.removed);

  const before: BackedUpClass[] = [];
  const all = byId([...ours.classes, ...theirs.classes]).map((versions) => {
    const known = versions.flatMap((one) => Object.entries(one.same ?? {}));
    const [first, second] = versions.map((one) => withPupilIds(one, sameOf(known)));
    const pupils = second ? pairPupils(first, second, answers) : { joined: [], asked: [] };
    asked.push(...pupils.asked);
    const joinedVersions = versions.map((one) =>
      withPupilIds(one, sameOf([...known, ...pupils.joined])),
    );
    if (ours.classes.includes(versions[0])) before.push(joinedVersions[0]);
    const one = mergedClass(joinedVersions);
    return answers[one.id] ? { ...one, back: removed[one.id] } : one;
  });
  const isListed = ({ id, back = 0 }: BackedUpClass) => back >= (removed[id] ?? 0);
  const classes = toldApart(all.filter(isListed));
  const chosen = [ours.chosen, theirs.chosen, classes[0]?.id].find((id) =>
    classes.some((one) => one.id === id),
  );
  const { games, gamesLeftOut } = mergedGames(ours, theirs, { classes, games: [] });
  return {
    result: { classes, removed, same, chosen, games },
    before: { ...ours, classes: before },
    asked,
    removedHere: all.filter((one) => !isListed(one) && !before.some(({ id }) => id === one.id)),
    gamesLeftOut,
  };
}
