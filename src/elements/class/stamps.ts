// Dates the changes to a class, so that two computers can agree on which came last.
import { timeAfter } from '../../core/state/time-after.js';
import type { Pupil, SchoolClass } from '../../stored/classes.js';
import { numbered } from './pupils.js';

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

function stampedPupil(pupil: Pupil, stored?: SchoolClass): Pupil {
  const before = stored?.pupils.find(({ id }) => id === pupil.id);
  const left = stored?.left?.[pupil.id];
  return {
    ...pupil,
    changed: before?.entry === pupil.entry ? before.changed : timeAfter(before?.changed, left),
    marked: before?.absentOn === pupil.absentOn ? before?.marked : timeAfter(before?.marked),
    back: left,
  };
}

export function stamped(edited: SchoolClass, stored?: SchoolClass): SchoolClass {
  const leavers =
    stored?.pupils.filter(({ id }) => !edited.pupils.some((pupil) => pupil.id === id)) ?? [];
  const stamp = (partOf: (one: SchoolClass) => unknown, before?: number) =>
    stored && isSame(partOf(stored), partOf(edited)) ? before : timeAfter(before);
  const removals = leavers.map(({ id, changed }) => [id, timeAfter(changed, stored!.left?.[id])]);
  return {
    ...stored,
    ...edited,
    pupils: numbered(edited.pupils).map((pupil) => stampedPupil(pupil, stored)),
    changed: stamp(({ choices, layout }) => [choices, layout], stored?.changed),
    named: stamp(({ name }) => name, stored?.named ?? stored?.changed),
    listed: stamp(({ pupils }) => pupils.map(({ id }) => id), stored?.listed),
    left: { ...stored?.left, ...Object.fromEntries(removals) },
  };
}
