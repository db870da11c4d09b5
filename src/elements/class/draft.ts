import { MAX_SEATS } from '../../core/engine/rules.js';
import {
  isTooLong,
  layoutOf,
  editedEntries,
  entriesIn,
  needsColumns,
  readClassList,
  type ClassList,
} from '../../ui/paste/class-list.js';
import { entryOf } from '../../core/settings/players.js';
import { newId } from '../../core/state/id.js';
import {
  isPerson,
  isPresent,
  lineOf,
  listText,
  matched,
  numbered,
  schoolDay,
  seatFor,
} from './pupils.js';
import type {} from './register.js';
import { firstDoubt, type Doubt } from './same-pupil.js';
import type { StoredDraft, SchoolClass, Pupil } from '../../stored/classes.js';

/** A class while it is being edited on the form. */
export interface Draft extends StoredDraft {
  /** What the text was read as, unless it is the list as it was shown. */
  list?: ClassList;
}

/** `former` pupils have left the class, and get their past games back if their names return. */
export const draftOf = (base: SchoolClass, former: Pupil[] = []): Draft => ({
  ...base,
  base,
  text: listText(base.pupils),
  known: [...base.pupils, ...former],
});

export const newDraft = (): Draft => ({
  id: newId(),
  name: '',
  pupils: [],
  choices: {},
  text: '',
  known: [],
});

export const classOf = ({ id, name, pupils, choices, layout }: Draft): SchoolClass => ({
  id,
  name,
  pupils,
  choices,
  layout,
});

export function isEdited(draft: Draft): boolean {
  const opened = draft.base ? draftOf(draft.base) : { ...newDraft(), id: draft.id };
  const contentOf = (one: Draft) => JSON.stringify([classOf(one), one.text]);
  return contentOf(draft) !== contentOf(opened);
}

export function withText(draft: Draft, text: string): Draft {
  if (isTooLong(text)) return { ...draft, text, list: undefined, pupils: [], isTooLong: true };
  const entries = editedEntries(text, draft.known.map(lineOf), draft.layout);
  return entries
    ? withEntries({ ...draft, text, list: undefined }, entries)
    : withList({ ...draft, text }, readClassList(text));
}

export const withList = (draft: Draft, list: ClassList) =>
  withEntries({ ...draft, list, layout: layoutOf(list) ?? draft.layout }, entriesIn(list));

function withEntries(draft: Draft, entries: string[]): Draft {
  const hasTooMany = entries.length > MAX_SEATS;
  return {
    ...draft,
    isTooLong: hasTooMany,
    pupils: hasTooMany ? [] : matched(draft.known, entries),
  };
}

function withPupil(draft: Draft, changed: Pupil): Draft {
  const pupils = draft.pupils.map((pupil) => (pupil.id === changed.id ? changed : pupil));
  const gone = draft.known.filter(({ id }) => !pupils.some((pupil) => pupil.id === id));
  return { ...draft, pupils, known: [...pupils, ...gone] };
}

export const withPresence = (draft: Draft, pupil: Pupil, isHere: boolean) =>
  withPupil(draft, { ...pupil, absentOn: isHere ? undefined : schoolDay() });

export function withName(draft: Draft, pupil: Pupil, name: string): Draft {
  const entry = entryOf({ ...seatFor(pupil), name });
  return withPupils(
    draft,
    draft.pupils.map((one) => (one === pupil ? { ...one, entry, number: undefined } : one)),
  );
}

/** Puts these pupils on the list, in place of what was typed or pasted. */
function withPupils(draft: Draft, changed: Pupil[]): Draft {
  const pupils = numbered(changed);
  const gone = draft.known.filter(({ id }) => !pupils.some((pupil) => pupil.id === id));
  return { ...draft, pupils, known: [...pupils, ...gone], text: listText(pupils), list: undefined };
}

const peopleIn = (pupils: Pupil[]) => pupils.filter(isPerson);

const pairKey = ({ newcomer, leaver }: Doubt) => `${lineOf(newcomer)} ${leaver.id}`;

/** A new name that may be a leaver's, mended. The teacher must say which it is before the list is saved. */
export function doubtIn(draft: Draft): Doubt | undefined {
  const { base, pupils, apart } = draft;
  if (!base || isAnotherClass(draft)) return undefined;
  const leavers = leaversOf(draft);
  const newcomers = peopleIn(pupils).filter(({ id }) => !base.pupils.some((one) => one.id === id));
  const pairs = newcomers.flatMap((newcomer) => leavers.map((leaver) => ({ newcomer, leaver })));
  return firstDoubt(
    pairs.filter((pair) => !apart?.includes(pairKey(pair))),
    ({ newcomer, leaver }) =>
      pairs.length === 1 &&
      pupils.length > 1 &&
      pupils.indexOf(newcomer) === base.pupils.indexOf(leaver),
  );
}

export function withDoubtSettled(draft: Draft, doubt: Doubt, isSame: boolean): Draft {
  if (!isSame) return { ...draft, apart: [...(draft.apart ?? []), pairKey(doubt)] };
  const { newcomer, leaver } = doubt;
  const isRenamed = newcomer.entry !== leaver.entry;
  const same = {
    ...leaver,
    entry: newcomer.entry,
    absentOn: newcomer.absentOn,
    number: isRenamed ? undefined : leaver.number,
  };
  const known = draft.known.filter(({ id }) => id !== newcomer.id);
  return withPupils(
    { ...draft, known },
    draft.pupils.map((one) => (one === newcomer ? same : one)),
  );
}

/** The people of the class who are no longer on its list. */
export const leaversOf = ({ base, pupils }: Draft) =>
  peopleIn(base?.pupils ?? []).filter(({ id }) => !pupils.some((pupil) => pupil.id === id));

/** Two classes may share a name or two. A list that is mostly others must not take this one's place. */
export function isAnotherClass(draft: Draft): boolean {
  const before = peopleIn(draft.base?.pupils ?? []).length;
  const staying = before - leaversOf(draft).length;
  return 2 * staying < Math.min(before, peopleIn(draft.pupils).length || draft.pupils.length);
}

export type Obstacle = 'tooMany' | 'notAList' | 'tickColumns' | 'nobody' | 'nobodyPresent';

/** Why the class cannot play as it stands. */
export function obstacleIn({ isTooLong, list, pupils, choices }: Draft): Obstacle | undefined {
  if (isTooLong || pupils.filter(isPresent).length + Number(!!choices.computer) > MAX_SEATS)
    return 'tooMany';
  if (list?.isNotAList && !pupils.length) return 'notAList';
  if (list && needsColumns(list)) return 'tickColumns';
  if (!pupils.length) return 'nobody';
  return pupils.some(isPresent) ? undefined : 'nobodyPresent';
}
