import { numberedPlayers, seatOf } from '../../core/settings/players.js';
import { newId } from '../../core/state/id.js';

/** Points belong to the `id`, whatever becomes of the name or the order. */
export interface Pupil {
  id: string;
  /** The pupil as an entry of `players`, so it may be a computer. */
  entry: string;
  /** The day of the latest absence. On any other day the pupil is present. */
  absentOn?: string;
}

export const today = () => new Date().toDateString();

export const isPresent = ({ absentOn }: Pupil) => absentOn !== today();

export const seatFor = ({ entry }: Pupil) => seatOf(entry, () => {});

/** Makes pupils from a list that has no ids, by giving each their seat as an id. */
export const pupilsBySeat = (entries: string[]): Pupil[] =>
  entries.map((entry, seat) => ({ id: `seat${seat}`, entry }));

function nameKey(entry: string): string {
  const { name, strategy } = seatOf(entry, () => {});
  return `${!!strategy} ${name.normalize().toLowerCase()}`;
}

/** The pupils of an edited list. Each is the known pupil of that name, and those of one name go in order. */
export function matched(known: Pupil[], entries: string[]): Pupil[] {
  const waiting = known.map((pupil) => ({ pupil, key: nameKey(pupil.entry) }));
  return entries.map((entry) => {
    const wanted = nameKey(entry);
    const at = waiting.findIndex(({ key }) => key === wanted);
    return at < 0 ? { id: newId(), entry } : { ...waiting.splice(at, 1)[0].pupil, entry };
  });
}

/** The list as a teacher would type it. */
export function listText(pupils: Pupil[]): string {
  const entries = pupils.map(({ entry }) => entry);
  const people = pupils.filter((pupil) => !seatFor(pupil).strategy).length;
  const isCounted =
    people > 0 && numberedPlayers(people).every((entry, seat) => entry === entries[seat]);
  return (isCounted ? [people, ...entries.slice(people)] : entries).join('\n');
}
