// Finds the classes and pupils that were added on both computers, and gives each one id.
import { group } from 'd3-array';
import { wordsIn, compareNames, nameKey } from '../../../core/people/names.js';
import type { SavedSession } from '../../../core/state/saved-session.js';
import type { ClassBackup, Lineup, Pupil } from '../../../stored/classes.js';
import { isPerson, seatFor } from '../pupils.js';

export type BackedUpClass = ClassBackup['classes'][number];

/** From each id that has given way to the one that stays. */
export type Same = Record<string, string>;

/** Two that may be one. `key` names the teacher's answer. */
export interface Lookalikes {
  key: string;
  ours: string;
  theirs: string;
  /** The class that they are in, if they are pupils. */
  className?: string;
  isLikely: boolean;
}

/** What the teacher has said: whether two are one, or whether a removed class is to come back. */
export type Answers = Record<string, boolean>;

/** Joins groups of ids. The least id of each group stays, so that both computers pick the same one. */
export function sameOf(pairs: [string, string][]): Same {
  const parents = new Map<string, string>();
  const rootOf = (id: string): string => (parents.has(id) ? rootOf(parents.get(id)!) : id);
  for (const pair of pairs) {
    const [least, other] = pair.map(rootOf).sort();
    if (least !== other) parents.set(other, least);
  }
  return Object.fromEntries([...parents.keys()].sort().map((id) => [id, rootOf(id)]));
}

type Likeness = 'same' | 'likely' | 'possible' | undefined;

/** Pairs up what only one side has. An exact match joins by itself if it is the only one on each side. */
function paired<Item extends { id: string }>(
  ours: Item[],
  theirs: Item[],
  likenessOf: (a: Item, b: Item) => Likeness,
  answers: Answers,
) {
  const all = ours.flatMap((a) =>
    theirs.map((b) => ({ a, b, key: `${a.id} ${b.id}`, likeness: likenessOf(a, b) })),
  );
  const exact = all.filter(({ likeness }) => likeness === 'same');
  const isSure = (pair: (typeof all)[number]) =>
    pair.likeness === 'same' &&
    exact.filter(({ a, b }) => a === pair.a || b === pair.b).length === 1;
  const joined = all.filter((pair) => answers[pair.key] ?? isSure(pair));
  const taken = new Set(joined.flatMap(({ a, b }) => [a, b]));
  const open: typeof all = [];
  for (const likeness of ['same', 'likely', 'possible'])
    for (const pair of all.filter((one) => one.likeness === likeness && !(one.key in answers))) {
      if (taken.has(pair.a) || taken.has(pair.b)) continue;
      open.push(pair);
      taken.add(pair.a).add(pair.b);
    }
  return { joined: joined.map(({ a, b }): [string, string] => [a.id, b.id]), open };
}

const nameOf = (pupil: Pupil) => seatFor(pupil).name || pupil.entry;

export function pairPupils(ours: BackedUpClass, theirs: BackedUpClass, answers: Answers) {
  const onlyIn = (one: BackedUpClass, other: BackedUpClass) => {
    const known = new Set([...other.pupils.map(({ id }) => id), ...Object.keys(other.left ?? {})]);
    return one.pupils.filter(({ id }) => !known.has(id));
  };
  const likenessOf = (a: Pupil, b: Pupil): Likeness => {
    if (!isPerson(a) || !isPerson(b)) return a.entry === b.entry ? 'same' : undefined;
    return ({ same: 'same', ask: 'possible', different: undefined } as const)[
      compareNames(nameOf(a), nameOf(b))
    ];
  };
  const { joined, open } = paired(onlyIn(ours, theirs), onlyIn(theirs, ours), likenessOf, answers);
  const asked = open.map(({ key, a, b, likeness }): Lookalikes => ({
    key,
    ours: nameOf(a),
    theirs: nameOf(b),
    className: ours.name,
    isLikely: likeness === 'same' || String(wordsIn(nameOf(a))) === String(wordsIn(nameOf(b))),
  }));
  return { joined, asked };
}

export function pairClasses(ours: ClassBackup, theirs: ClassBackup, answers: Answers) {
  const onlyIn = (one: ClassBackup, other: ClassBackup) =>
    one.classes.filter(
      ({ id }) => !other.classes.some((known) => known.id === id) && !other.removed?.[id],
    );
  const namesIn = ({ pupils }: BackedUpClass) => group(pupils, (pupil) => nameKey(pupil.entry));
  const likenessOf = (a: BackedUpClass, b: BackedUpClass): Likeness => {
    // Any two classes that were only counted have the same names.
    const [own, other] = [a, b].map((one) =>
      [...namesIn(one).keys()].filter((name) => !/^player \d+$/.test(name)),
    );
    const shared = own.filter((name) => other.includes(name)).length;
    const isOneName = nameKey(a.name) === nameKey(b.name);
    if (isOneName && shared && shared === own.length && shared === other.length) return 'same';
    if (2 * shared > Math.min(own.length, other.length)) return 'likely';
    return isOneName ? 'possible' : undefined;
  };
  const { joined, open } = paired(onlyIn(ours, theirs), onlyIn(theirs, ours), likenessOf, answers);
  const asked = open.map(({ key, a, b, likeness }): Lookalikes => ({
    key,
    ours: a.name,
    theirs: b.name,
    isLikely: likeness !== 'possible',
  }));
  return { joined, asked };
}

const withKeys = <Value>(values: Record<string, Value> = {}, same: Same) =>
  Object.fromEntries(Object.entries(values).map(([id, value]) => [same[id] ?? id, value]));

const withIds = <Item extends { id: string }>(items: Item[], same: Same) =>
  items.map((one) => (same[one.id] ? { ...one, id: same[one.id] } : one));

export function withPupilIds(one: BackedUpClass, same: Same): BackedUpClass {
  if (!Object.keys(same).length) return one;
  const { games, pupils } = one.past;
  return {
    ...one,
    same,
    pupils: withIds(one.pupils, same),
    left: withKeys(one.left, same),
    past: {
      ...one.past,
      games: games.map((game) => ({
        ...game,
        sittings: withKeys(game.sittings, same),
        corrected: game.corrected && withKeys(game.corrected, same),
      })),
      pupils: withIds(pupils, same),
    },
  };
}

export function withLineupIds(saved: SavedSession, same: Same = {}): SavedSession {
  const lineup = saved.lineup as Lineup | undefined;
  return Array.isArray(lineup?.pupils)
    ? { ...saved, lineup: { ...lineup, pupils: withIds(lineup.pupils, same) } }
    : saved;
}

export const withClassIds = (backup: ClassBackup, same: Same): ClassBackup => ({
  ...backup,
  classes: withIds(backup.classes, same),
  chosen: same[backup.chosen ?? ''] ?? backup.chosen,
  removed: withKeys(backup.removed, same),
  games: backup.games.map((game) => ({
    ...game,
    setup: game.setup.replace(/^register (\S+)/, (_, id) => `register ${same[id] ?? id}`),
  })),
});
