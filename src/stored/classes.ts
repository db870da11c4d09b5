import * as v from 'valibot';
import { MAX_SEATS } from '../core/engine/rules.js';
import { sessionFormat } from '../core/state/saved-session.js';
import { byName, maybeText, storedFormat, whole, type ValueOf } from './format.js';

/** A change is dated after the one that it replaces, whatever the clock says. */
const time = v.number();
const date = v.pipe(v.string(), v.isoDate());
const ticks = v.array(v.boolean());

/** Points belong to the `id`, whatever becomes of the name or the order. */
const pupil = v.object({
  id: v.string(),
  /** The pupil as an entry of `players`, so it may be a computer. */
  entry: v.string(),
  /** Tells namesakes apart. It stays when the other is absent or has left. */
  number: v.optional(whole(1)),
  /** The day of the latest absence. On any other day the pupil is present. */
  absentOn: maybeText,
  /** When the pupil was added or renamed, and when they were last marked absent or present. */
  changed: v.optional(time),
  marked: v.optional(time),
  /** The latest removal that the teacher has undone. Any later one stands. */
  back: v.optional(time),
});
export type Pupil = v.InferInput<typeof pupil>;

/** What a teacher chose on the form: `computer`, and attributes as they would be written. */
const choices = byName(v.string());
export type Choices = v.InferInput<typeof choices>;

/** Who plays one game, and how. The limit is doubled, as two tabs may each have added pupils. */
export const lineup = v.object({
  pupils: v.pipe(v.array(pupil), v.maxLength(2 * MAX_SEATS)),
  choices,
});
export type Lineup = v.InferInput<typeof lineup>;

const schoolClass = v.object({
  ...lineup.entries,
  id: v.string(),
  /** Empty for the class that was kept before there were several. */
  name: v.string(),
  /** Where the names were in the sheet that was pasted, for reading the next like it. `headings` is a hash. */
  layout: v.optional(
    v.object({ columns: ticks, surnameFirst: v.boolean(), headings: v.optional(v.number()) }),
  ),
  /** When its choices, its name and the order of its list last changed. */
  changed: v.optional(time),
  named: v.optional(time),
  listed: v.optional(time),
  /** The latest removal that the teacher has undone. */
  back: v.optional(time),
  /** For a pupil who was added on two computers, the id that has given way, and the one that stays. */
  same: v.optional(byName(v.string())),
  /** When each former pupil was taken off the list, by id, so that an older backup does not bring them back. */
  left: v.optional(byName(time)),
});
export type SchoolClass = v.InferInput<typeof schoolClass>;

/** What became of classes that are no longer listed, so that an older backup does not bring them back. */
const formerClasses = {
  /** When each was removed, by id. */
  removed: v.optional(byName(time)),
  /** For a class that was added on two computers, the id that has given way, and the one that stays. */
  same: v.optional(byName(v.string())),
};

/** The classes, with their pupils */
export const REGISTER = storedFormat({
  name: 'register',
  version: 1,
  kind: 'classes',
  hasNames: true,
  // An empty register tells an open page that the teacher removed its class on purpose.
  withoutNames: () => ({ classes: {} }),
  schema: v.object({
    classes: v.pipe(
      byName(schoolClass),
      v.check((all) => Object.entries(all).every(([id, one]) => one.id === id)),
    ),
    ...formerClasses,
    /** The class to open, unless `CHOSEN_CLASS` names one. */
    chosen: maybeText,
    /** The day of the last backup. */
    backedUp: v.optional(date),
  }),
  fresh: { classes: {} },
});
export type Classes = ValueOf<typeof REGISTER>;

/** The class that was chosen or played last */
export const CHOSEN_CLASS = storedFormat({
  name: 'chosen',
  version: 1,
  kind: 'classes',
  hasNames: false,
  schema: v.object({ id: maybeText }),
  fresh: {},
});

/** A single list of pupils from before 1.0. It is read as the first class. */
export const SINGLE_LIST = storedFormat({
  name: 'class',
  version: 1,
  kind: 'classes',
  hasNames: true,
  schema: v.object({ players: v.pipe(v.array(v.string()), v.maxLength(2 * MAX_SEATS)) }),
});

/** A class game of a `players` attribute. The latest ten set-ups are kept. */
export const GAME_BY_NAMES = sessionFormat('classes', 'class ', 10, 4);

/** The latest game of a class in the register */
export const GAME_BY_CLASS = sessionFormat('classes', 'register ', Infinity, 4);

/** These stand for a round in which a pupil did not sit at any total. */
export const LEFT_STANDING = 0;
export const MISSED = -1;

const pastRound = v.object({
  /** The highest total that it reached. */
  total: whole(),
  /** Whether it took the earlier points of those who were left standing. */
  wipe: v.optional(v.boolean()),
  /** Whether Finish now ended it, so that those who have its total did not choose to sit. */
  bell: v.optional(v.boolean()),
});
export type PastRound = v.InferInput<typeof pastRound>;

/** A finished game, as small as it can be kept. */
const pastGame = v.pipe(
  v.object({
    id: v.string(),
    /** The day on which it was finished. */
    date,
    /** When it was finished, and when it was last corrected. */
    ended: time,
    time,
    /** Its rules, as attributes, and its computer. */
    choices,
    rounds: v.array(pastRound),
    /** By each pupil's id: for each round, the total at which they sat, `LEFT_STANDING` or `MISSED`. */
    sittings: byName(v.array(whole(MISSED))),
    /** When each pupil's sittings were last corrected, so that two computers can each correct another pupil's. */
    corrected: v.optional(byName(time)),
  }),
  v.check(({ rounds, sittings }) =>
    Object.values(sittings).every(({ length }) => length === rounds.length),
  ),
);
export type PastGame = v.InferInput<typeof pastGame>;

const past = v.object({
  /** The oldest is first. None is ever dropped unless the teacher deletes it. */
  games: v.array(pastGame),
  /** Everyone who played in them, so that a pupil who has left the class still has a name. */
  pupils: v.array(pupil),
  /** The ids of games that were deleted or given up. */
  deleted: v.optional(v.array(v.string())),
});
export type Past = v.InferInput<typeof past>;

/** One class's past games. Its key ends in a colon and the class's id. */
export const PAST_GAMES = storedFormat({
  name: 'past',
  version: 1,
  kind: 'classes',
  hasNames: true,
  schema: past,
  fresh: { games: [], pupils: [] },
});

/** A class while it is being edited on the form. */
const draft = v.object({
  ...schoolClass.entries,
  /** The class as it was when the form opened. A new one has none. */
  base: v.optional(schoolClass),
  text: v.string(),
  /** Everyone whom a name in the text can mean, so that one who is cut and pasted back is the same pupil. */
  known: v.array(pupil),
  isTooLong: v.optional(v.boolean()),
  /** The step of setting up that is on screen. Without it, that is the list. */
  step: v.optional(v.picklist(['list', 'sheet', 'here'])),
  /** The pairs that the teacher has said are two pupils, each as a new line and an old id. */
  apart: v.optional(v.array(v.string())),
});

/** Edits on the class form, until **Start** or **Cancel**. A pasted sheet may hold more than names, so they go with the tab. */
export const CLASS_DRAFT = storedFormat({
  name: 'draft',
  version: 1,
  kind: 'classes',
  hasNames: true,
  place: 'tab',
  schema: v.object({
    draft,
    /** What was ticked in a pasted table. Its cells are read again from the text. */
    marks: v.optional(
      v.object({ rows: ticks, columns: ticks, surnameFirst: v.boolean(), byCell: v.boolean() }),
    ),
    /** Set when this page has only moved it here from another key. */
    isMoved: v.optional(v.boolean()),
  }),
});
export type StoredDraft = v.InferInput<typeof draft>;

/** The class game's backup: the classes under one storage key, with their games */
export const CLASS_BACKUP = storedFormat({
  name: 'pig-class-backup',
  version: 1,
  kind: 'classes',
  hasNames: true,
  place: 'file',
  schema: v.object({
    classes: v.array(v.object({ ...schoolClass.entries, past })),
    ...formerClasses,
    chosen: maybeText,
    /** Each game as the store has it. Its `setup` says which class and which page's rules it belongs to. */
    games: v.array(
      v.object({
        setup: v.pipe(v.string(), v.regex(/^(class|register) /)),
        saved: v.looseObject({ session: v.nonNullish(v.unknown()) }),
      }),
    ),
  }),
});
export type ClassBackup = ValueOf<typeof CLASS_BACKUP>;
