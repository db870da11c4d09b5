import { sort } from 'd3-array';
import { MAX_SEATS } from '../../core/engine/rules.js';
import { likenessOf, compareNames, wordsIn } from '../../core/people/names.js';
import { entryOf } from '../../core/settings/players.js';
import { newId } from '../../core/state/id.js';
import type { StoredDraft, SchoolClass, Pupil } from '../../stored/classes.js';
import {
  type Layout,
  withKnownLayout,
  isTable,
  hasChoices,
  isTooLong,
  layoutOf,
  editedEntries,
  entriesIn,
  needsColumns,
  readClassList,
  type ClassList,
} from '../../ui/paste/class-list.js';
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
  step: 'here',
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

/** `layouts` are the columns that the teacher has chosen in earlier sheets. */
export function withText(draft: Draft, text: string, layouts: Layout[] = []): Draft {
  if (isTooLong(text)) return { ...draft, text, list: undefined, pupils: [], isTooLong: true };
  const entries = editedEntries(text, draft.known.map(lineOf), draft.layout);
  return entries
    ? withEntries({ ...draft, text, list: undefined }, entries)
    : withList({ ...draft, text }, withKnownLayout(readClassList(text), layouts));
}

/** Whether the text is a sheet in which the teacher must see which cells are the names. */
export const isSheet = ({ list, text }: Draft) =>
  !!list && (isTable(text) || list.isNotAList) && hasChoices(list);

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
export function withPupils(draft: Draft, changed: Pupil[]): Draft {
  const pupils = numbered(changed);
  const gone = draft.known.filter(({ id }) => !pupils.some((pupil) => pupil.id === id));
  return { ...draft, pupils, known: [...pupils, ...gone], text: listText(pupils), list: undefined };
}

const peopleIn = (pupils: Pupil[]) => pupils.filter(isPerson);

/** A name that is new on the list and one that has gone from it, which may be the same pupil. */
export interface Pair {
  newcomer: Pupil;
  leaver: Pupil;
}

export const pairKey = ({ newcomer, leaver }: Pair) => `${lineOf(newcomer)} ${leaver.id}`;

const namesIn = ({ newcomer, leaver }: Pair) =>
  [seatFor(newcomer).name, seatFor(leaver).name] as const;

export const likenessIn = (pair: Pair) => likenessOf(...namesIn(pair));

/** The pairs that the teacher must settle before the list is saved, the likeliest first. No pupil is in two. */
export function pairsToSettle(draft: Draft): Pair[] {
  const { base, pupils, apart } = draft;
  if (!base || isAnotherClass(draft)) return [];
  const leavers = leaversOf(draft);
  const newcomers = peopleIn(pupils).filter(({ id }) => !base.pupils.some((one) => one.id === id));
  const pairs = newcomers.flatMap((newcomer) => leavers.map((leaver) => ({ newcomer, leaver })));
  // A name that was simply typed over is asked about, however unlike the two are.
  const isTypedOver = ({ newcomer, leaver }: Pair) =>
    pairs.length === 1 &&
    pupils.length > 1 &&
    pupils.indexOf(newcomer) === base.pupils.indexOf(leaver);
  const open = pairs
    .filter((pair) => !apart?.includes(pairKey(pair)))
    .filter((pair) => compareNames(...namesIn(pair)) !== 'different' || isTypedOver(pair));
  const chosen: Pair[] = [];
  for (const pair of sort(open, (one) => -likenessIn(one)))
    if (!chosen.some((one) => one.newcomer === pair.newcomer || one.leaver === pair.leaver))
      chosen.push(pair);
  return chosen;
}

export function withPairSettled(draft: Draft, pair: Pair, isSame: boolean): Draft {
  if (!isSame) return { ...draft, apart: [...(draft.apart ?? []), pairKey(pair)] };
  const { newcomer, leaver } = pair;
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
  // A name that has only lost its accents or been turned round is a question, and no sign of another class.
  const spellingOf = (pupil: Pupil) => String(wordsIn(seatFor(pupil).name));
  const spellings = new Set(draft.pupils.map(spellingOf));
  const staying = before - leaversOf(draft).filter((one) => !spellings.has(spellingOf(one))).length;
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
