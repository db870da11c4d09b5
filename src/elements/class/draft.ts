import { MAX_SEATS } from '../../core/engine/rules.js';
import {
  MAX_LIST_LENGTH,
  editedEntries,
  entriesIn,
  needsColumns,
  readClassList,
  type ClassList,
} from '../../ui/paste/class-list.js';
import { entryOf } from '../../core/settings/players.js';
import { newId } from '../../core/state/id.js';
import { isPresent, listText, matched, seatFor, today, type Pupil } from './pupils.js';
import type { SchoolClass } from './register.js';

/** A class while it is being edited on the form. */
export interface Draft extends SchoolClass {
  /** The class as it was when the form opened. A new one has none. */
  base?: SchoolClass;
  text: string;
  /** What the text was read as, unless it is the list as it was shown. */
  list?: ClassList;
  /** Everyone whom a name in the text can mean, so that one who is cut and pasted back is the same pupil. */
  known: Pupil[];
  isTooLong?: boolean;
}

export const draftOf = (base: SchoolClass): Draft => ({
  ...base,
  base,
  text: listText(base.pupils),
  known: base.pupils,
});

export const newDraft = (): Draft => ({
  id: newId(),
  name: '',
  pupils: [],
  choices: {},
  text: '',
  known: [],
});

export const classOf = ({ id, name, pupils, choices }: Draft): SchoolClass => ({
  id,
  name,
  pupils,
  choices,
});

export function isEdited(draft: Draft): boolean {
  const opened = draft.base ? draftOf(draft.base) : { ...newDraft(), id: draft.id };
  const contentOf = (one: Draft) => JSON.stringify([classOf(one), one.text]);
  return contentOf(draft) !== contentOf(opened);
}

export function withText(draft: Draft, text: string): Draft {
  if (text.length > MAX_LIST_LENGTH)
    return { ...draft, text, list: undefined, pupils: [], isTooLong: true };
  const entries = editedEntries(
    text,
    draft.known.map(({ entry }) => entry),
  );
  return entries
    ? withEntries({ ...draft, text, list: undefined }, entries)
    : withList({ ...draft, text }, readClassList(text));
}

export const withList = (draft: Draft, list: ClassList) =>
  withEntries({ ...draft, list }, entriesIn(list));

function withEntries(draft: Draft, entries: string[]): Draft {
  const isTooLong = entries.length > MAX_SEATS;
  return { ...draft, isTooLong, pupils: isTooLong ? [] : matched(draft.known, entries) };
}

function withPupil(draft: Draft, changed: Pupil): Draft {
  const pupils = draft.pupils.map((pupil) => (pupil.id === changed.id ? changed : pupil));
  const gone = draft.known.filter(({ id }) => !pupils.some((pupil) => pupil.id === id));
  return { ...draft, pupils, known: [...pupils, ...gone] };
}

export const withPresence = (draft: Draft, pupil: Pupil, isHere: boolean) =>
  withPupil(draft, { ...pupil, absentOn: isHere ? undefined : today() });

export function withName(draft: Draft, pupil: Pupil, name: string): Draft {
  const renamed = withPupil(draft, { ...pupil, entry: entryOf({ ...seatFor(pupil), name }) });
  return { ...renamed, text: listText(renamed.pupils), list: undefined };
}

const peopleIn = (pupils: Pupil[]) => pupils.filter((pupil) => !seatFor(pupil).strategy);

/** The people of the class who are no longer on its list. */
export const leaversOf = ({ base, pupils }: Draft) =>
  peopleIn(base?.pupils ?? []).filter(({ id }) => !pupils.some((pupil) => pupil.id === id));

/** Two classes may share a name or two. A list that is mostly others must not take this one's place. */
export function isAnotherClass(draft: Draft): boolean {
  const before = peopleIn(draft.base?.pupils ?? []).length;
  const staying = before - leaversOf(draft).length;
  return 2 * staying < Math.min(before, peopleIn(draft.pupils).length || draft.pupils.length);
}

export type Obstacle = 'tooMany' | 'tickColumns' | 'nobody' | 'nobodyPresent';

/** Why the class cannot play as it stands. */
export function obstacleIn({ isTooLong, list, pupils, choices }: Draft): Obstacle | undefined {
  if (isTooLong || pupils.filter(isPresent).length + Number(!!choices.computer) > MAX_SEATS)
    return 'tooMany';
  if (list && needsColumns(list)) return 'tickColumns';
  if (!pupils.length) return 'nobody';
  return pupils.some(isPresent) ? undefined : 'nobodyPresent';
}
