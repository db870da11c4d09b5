import { nameKey } from '../../core/people/names.js';
import { entryOf, numberedPlayers, seatOf } from '../../core/settings/players.js';
import { newId } from '../../core/state/id.js';
import type { Pupil } from '../../stored/classes.js';

/** Today, as `absentOn` stores it. */
export const schoolDay = () => new Date().toDateString();

export const isPresent = ({ absentOn }: Pupil) => absentOn !== schoolDay();

export const seatFor = ({ entry }: Pick<Pupil, 'entry'>) => seatOf(entry, () => {});

export const isPerson = (pupil: Pupil) => !seatFor(pupil).strategy;

/** Makes pupils from a list that has no ids, by giving each their seat as an id. */
export const pupilsBySeat = (entries: string[]): Pupil[] =>
  entries.map((entry, seat) => ({ id: `seat${seat}`, entry }));

/** A computer is never a person's namesake. */
function entryKey(entry: string): string {
  const { name, strategy } = seatFor({ entry });
  return `${!!strategy} ${nameKey(name)}`;
}

/** A pupil's line in the list. A namesake's has their number, so that deleting a line says who is meant. */
export const lineOf = ({ entry, number }: Pupil) =>
  number ? entryOf({ name: `${seatFor({ entry }).name} (${number})` }) : entry;

/** Gives a number to each namesake who has none. `former` pupils' numbers are not given out again. */
export function numbered(pupils: Pupil[], former: Pupil[] = []): Pupil[] {
  const namesakes = new Map<string, Pupil[]>();
  const keys = pupils.map(({ entry }) => entryKey(entry));
  for (const [at, key] of keys.entries())
    namesakes.set(key, [...(namesakes.get(key) ?? []), pupils[at]]);
  const given = new Map<string, Set<number | undefined>>();
  return pupils.map((pupil, at) => {
    const others = [
      ...namesakes.get(keys[at])!,
      ...former.filter(({ entry, id }) => id !== pupil.id && entryKey(entry) === keys[at]),
    ];
    if (others.length < 2 || !isPerson(pupil)) return pupil;
    const used = given.get(keys[at]) ?? new Set();
    given.set(keys[at], used);
    let { number } = pupil;
    if (!number || used.has(number))
      for (number = 1; used.has(number) || others.some((one) => one.number === number);) number++;
    used.add(number);
    return { ...pupil, number };
  });
}

/**
 * The pupils of an edited list. Each line is the known pupil that it names, or else a new one. A line
 * that could be either of two namesakes is new too, until the teacher has said who it is.
 */
export function matched(known: Pupil[], entries: string[]): Pupil[] {
  const waiting = new Set(known);
  const found: (Pupil | undefined)[] = entries.map(() => undefined);

  function pairUp(
    keyOfPupil: (pupil: Pupil) => string,

    keepsEntry = false,
  ) {
    const keys = entries.map((entry, at) => (found[at] ? '' : entryKey(entry)));
    const candidates = [...waiting].map((pupil) => ({ pupil, key: keyOfPupil(pupil) }));
    for (const key of new Set(keys.filter(Boolean))) {
      const lines = [...keys.keys()].filter((at) => keys[at] === key);
      const pupils = candidates.filter((one) => one.key === key).map(({ pupil }) => pupil);
      if (pupils.length > lines.length && pupils.some(isPerson)) continue;
      for (const [place, pupil] of pupils.slice(0, lines.length).entries()) {
        found[lines[place]] = keepsEntry ? pupil : { ...pupil, entry: entries[lines[place]] };
        waiting.delete(pupil);
      }
    }
  }

  pairUp((pupil) => (pupil.number ? entryKey(lineOf(pupil)) : ''), true);
  pairUp(({ entry }) => entryKey(entry));
  return numbered(
    entries.map((entry, at) => found[at] ?? { id: newId(), entry }),
    [...waiting].filter(({ number }) => number),
  );
}

/** The list as a teacher would type it. */
export function listText(pupils: Pupil[]): string {
  const lines = pupils.map(lineOf);
  const people = pupils.filter(isPerson).length;
  const isCounted =
    people > 0 && numberedPlayers(people).every((entry, seat) => entry === lines[seat]);
  return (isCounted ? [people, ...lines.slice(people)] : lines).join('\n');
}
