// Sets the reports beside a class of the register, to find who has not handed in.
import { group, sort } from 'd3-array';
import { compareNames, likenessOf, nameKey } from '../../core/people/names.js';
import { seatOf } from '../../core/settings/players.js';
import { browserStore } from '../../core/state/web-store.js';
import { REGISTER, type SchoolClass } from '../../stored/classes.js';
import { holdingsIn } from '../../stored/holdings.js';
import type { ValueOf } from '../../stored/format.js';
import type { PupilReport } from './read-codes.js';

export interface ListedPupil {
  id: string;
  name: string;
  /** The name, told apart from a namesake's. */
  label: string;
}

/** The classes of every register on this site. */
export const registeredClasses = (): SchoolClass[] =>
  holdingsIn(browserStore).flatMap(({ format, value }) =>
    format === REGISTER && value ? Object.values((value as ValueOf<typeof REGISTER>).classes) : [],
  );

export const pupilsIn = ({ pupils }: SchoolClass): ListedPupil[] =>
  pupils.flatMap(({ id, entry, number }) => {
    const { name, strategy } = seatOf(entry, () => {});
    return strategy ? [] : { id, name, label: number ? `${name} (${number})` : name };
  });

export function rollCall(
  schoolClass: SchoolClass,
  reports: PupilReport[],
  pupilOf: Record<string, string> = {},
) {
  const pupils = pupilsIn(schoolClass);
  const keyOf = ({ id }: PupilReport) => `${schoolClass.id} ${id}`;
  const nameOf = ({ name, sender }: PupilReport) => sender?.name ?? name;
  const present = new Set(reports.map((report) => pupilOf[keyOf(report)]));
  const open = reports.filter((report) => !(keyOf(report) in pupilOf));
  const signed = group(open, (report) => nameKey(nameOf(report)));
  const listed = group(pupils, ({ name }) => nameKey(name));
  const unknown: PupilReport[] = [];
  for (const [name, same] of signed) {
    const [pupil, namesake] = listed.get(name) ?? [];
    if (pupil && !namesake && same.length === 1) present.add(pupil.id);
    else unknown.push(...same);
  }
  const missing = pupils.filter(({ id }) => !present.has(id));
  const likelyFor = (name: string) =>
    sort(
      missing.filter((one) => compareNames(one.name, name) !== 'different'),
      (one) => -likenessOf(one.name, name),
    ).slice(0, 3);
  return {
    size: pupils.length,
    /** The reports, under the register's name wherever the teacher has said whose one is. */
    named: reports.map((report): PupilReport => {
      const name = pupils.find(({ id }) => id === pupilOf[keyOf(report)])?.label;
      return name
        ? { ...report, name, sender: report.sender && { ...report.sender, name } }
        : report;
    }),
    missing,
    unknown: unknown.map((report) => ({
      key: keyOf(report),
      name: nameOf(report),
      likely: likelyFor(nameOf(report)),
    })),
  };
}

export type RollCall = ReturnType<typeof rollCall>;
