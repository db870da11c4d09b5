// Brings a backup into a register. Wherever both have the same thing, the newer one stays.
import { hash } from '../../../core/engine/hash.js';
import type { SavedSession } from '../../../core/state/saved-session.js';
import type { Store } from '../../../core/state/store.js';
import type { ClassBackup, SchoolClass, Pupil, Past } from '../../../stored/classes.js';
import { isPresent, numbered } from '../pupils.js';
import { Register } from '../register.js';
import { tidyPast } from '../term/past-games.js';
import { formatOf, type StoredGame } from './backup.js';

/** What came in. */
export interface Arrivals {
  classes: number;
  /** Pupils who were added, renamed or taken off a list. */
  pupils: number;
  pastGames: number;
  /** The stored games that were taken, and how many of those are in progress. */
  games: StoredGame[];
  inProgress: number;
  /** Games in progress that gave way to another one on this device. */
  gamesLeftOut: number;
  isSaved: boolean;
  /** The class to show, if none is open. */
  chosen?: string;
}

/** Brings a backup into the register that a store has under a storage key. */
export const mergeClasses = (store: Store, storageKey: string, backup: ClassBackup) =>
  merge(store, new Register(store, storageKey, () => {}), backup);

export function merge(store: Store, register: Register, given: ClassBackup): Arrivals {
  const backup = withOwnIds(given, register);
  const arrivals: Arrivals = {
    classes: 0,
    pupils: 0,
    pastGames: 0,
    games: [],
    inProgress: 0,
    gamesLeftOut: 0,
    isSaved: true,
  };
  const names = register.classes.map(({ name }) => name);
  const classes = backup.classes.map(({ past, ...theirs }) => {
    const ours = register.classes.find(({ id }) => id === theirs.id);
    const merged = ours
      ? mergedClass(ours, theirs)
      : { ...theirs, name: unusedName(theirs.name, names) };
    arrivals.classes += Number(!ours);
    arrivals.pupils += changesBetween(ours?.pupils ?? [], merged.pupils);
    arrivals.pastGames += mergePast(register, theirs.id, past);
    return merged;
  });

  const finished = new Set<unknown>(
    backup.classes.flatMap(({ id }) => register.past.of(id).games.map((game) => game.id)),
  );
  for (const game of backup.games) {
    const slot = {
      format: formatOf(game.setup),
      storageKey: register.storageKey,
      setup: game.setup,
    };
    const verdict = verdictOn(game.saved, store.load(slot).value, finished);
    if (verdict === 'left out') arrivals.gamesLeftOut++;
    if (verdict !== 'taken') continue;
    arrivals.isSaved = store.save(slot, game.saved) && arrivals.isSaved;
    arrivals.games.push(game);
    arrivals.inProgress += Number(hasRolls(game.saved) && !finished.has(game.saved.id));
  }
  register.put(classes, backup.chosen ?? classes[0]?.id);
  return {
    ...arrivals,
    chosen: register.chosen?.id,
    isSaved: arrivals.isSaved && !register.isUnsaved,
  };
}

const isNewer = (theirs?: { changed?: number }, ours?: { changed?: number }) =>
  (theirs?.changed ?? 0) > (ours?.changed ?? 0);

function mergedClass(ours: SchoolClass, theirs: SchoolClass): SchoolClass {
  const left = { ...theirs.left };
  for (const [id, time] of Object.entries(ours.left ?? {}))
    left[id] = Math.max(time, left[id] ?? 0);
  const pupils = new Map(ours.pupils.map((pupil) => [pupil.id, pupil]));
  for (const pupil of theirs.pupils) {
    const own = pupils.get(pupil.id);
    const { absentOn } = own && isPresent(pupil) ? own : pupil;
    pupils.set(pupil.id, { ...(own && !isNewer(pupil, own) ? own : pupil), absentOn });
  }
  const staying = [...pupils.values()].filter(
    (pupil) => !isNewer({ changed: left[pupil.id] }, pupil),
  );
  return { ...(isNewer(theirs, ours) ? theirs : ours), pupils: numbered(staying), left };
}

function changesBetween(before: Pupil[], after: Pupil[]): number {
  const [had, has] = [before, after].map(
    (pupils) => new Map(pupils.map(({ id, entry }) => [id, entry])),
  );
  return [...new Set([...had.keys(), ...has.keys()])].filter((id) => had.get(id) !== has.get(id))
    .length;
}

/** Returns how many games were added or corrected. */
function mergePast(register: Register, classId: string, theirs: Past): number {
  const ours = register.past.of(classId);
  const games = new Map(ours.games.map((game) => [game.id, game]));
  const newer = theirs.games.filter(({ id, time }) => time > (games.get(id)?.time ?? -1));
  for (const game of newer) games.set(game.id, game);
  if (newer.length)
    register.past.update(classId, () =>
      tidyPast([...games.values()], [...theirs.pupils, ...ours.pupils]),
    );
  return newer.length;
}

const timeOf = ({ time, order }: SavedSession) => Number(time ?? order) || 0;
const hasRolls = ({ session }: SavedSession) => (session as { diceThrown: number }).diceThrown > 0;

/** A class has one game in progress. Another one never takes its place, as that would lose its points. */
function verdictOn(theirs: SavedSession, ours: SavedSession | undefined, finished: Set<unknown>) {
  if (!ours) return 'taken';
  if (!hasRolls(theirs)) return 'stale';
  const isLater = timeOf(theirs) > timeOf(ours);
  if (theirs.id && theirs.id === ours.id) return isLater ? 'taken' : 'stale';
  if (finished.has(theirs.id)) return 'stale';
  if (JSON.stringify(theirs.session) === JSON.stringify(ours.session)) return 'stale';
  return !hasRolls(ours) || finished.has(ours.id) ? 'taken' : 'left out';
}

/** Two classes with one name would look like one, so the newcomer's gets a number. */
function unusedName(name: string, taken: string[]): string {
  let unused = name;
  for (let number = 2; name && taken.includes(unused); number++) unused = `${name} (${number})`;
  taken.push(unused);
  return unused;
}

/** Every list from before the register has the id `first`, so two such classes need not be the same one. */
function withOwnIds(backup: ClassBackup, register: Register): ClassBackup {
  const [ours, theirs] = [register.classes, backup.classes].map((all) =>
    all.find(({ id }) => id === 'first'),
  );
  if (!ours || !theirs) return backup;
  const shared = theirs.pupils.filter((one) =>
    ours.pupils.some(({ id, entry }) => id === one.id && entry === one.entry),
  );
  if (2 * shared.length > theirs.pupils.length) return backup;
  const id = `k${hash(theirs.pupils[0]?.entry ?? '').toString(36)}`;
  return {
    classes: backup.classes.map((one) => (one === theirs ? { ...one, id } : one)),
    chosen: backup.chosen === 'first' ? id : backup.chosen,
    games: backup.games.map((game) => ({
      ...game,
      setup: game.setup.replace(/^register first /, `register ${id} `),
    })),
  };
}
