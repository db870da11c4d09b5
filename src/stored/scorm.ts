import * as v from 'valibot';
import { maybeText, storedFormat, whole, type ValueOf } from './format.js';
import { savedReport } from './lab.js';

/** A game in as few characters as the suspend data needs: at most three a move. */
const packedGame = v.object({
  /** A hash of the rules and the start, as a teacher may upload the package again with others. */
  setup: v.number(),
  number: whole(),
  starter: whole(),
  moves: v.string(),
  firstDie: v.optional(whole()),
});
export type PackedGame = v.InferInput<typeof packedGame>;

/**
 * Summed over the pupil's choices: the chance that the worse move would give up, and the chance
 * that they gave up.
 */
const stakes = v.tuple([v.number(), v.number()]);
export type Stakes = v.InferInput<typeof stakes>;

/** How well a pupil has chosen, in every game whether finished or not. */
const quality = v.object({ choices: whole(), roll: stakes, hold: stakes });
export type Quality = v.InferInput<typeof quality>;

/** A pupil's progress in the game's SCORM package */
export const SCORM_GAME = storedFormat({
  version: 2,
  kind: 'games',
  hasNames: false,
  place: 'lms',
  // Version 1 is version 2 with no game in it.
  upgrades: { 1: (stored) => stored },
  schema: v.object({
    finished: whole(),
    /** It counts towards the goal, so Reset wins leaves it alone. */
    won: whole(),
    wins: whole(),
    best: whole(),
    game: v.optional(packedGame),
    quality: v.optional(quality),
  }),
  fresh: { finished: 0, won: 0, wins: 0, best: 0 },
});
export type GameProgress = ValueOf<typeof SCORM_GAME>;

/** A pupil's report in the lesson's SCORM package */
export const SCORM_LESSON = storedFormat({
  version: 2,
  kind: 'reports',
  hasNames: true,
  place: 'lms',
  upgrades: { 1: (stored) => ({ ...stored, completesByItself: !!stored.notebook || undefined }) },
  schema: v.object({
    /** Identifies the rules and seed that the notebook belongs to. */
    setup: maybeText,
    notebook: v.optional(savedReport),
    /** The work on a package that has since been replaced with other rules or another seed. It is kept while it fits. */
    earlier: v.optional(v.object({ setup: maybeText, notebook: savedReport })),
    /** Set for work that was begun under version 1, which had no Hand in. */
    completesByItself: v.optional(v.boolean()),
    /** The ids that have been written to `cmi.interactions`. An LMS does not let them be read back. */
    interactions: v.array(v.string()),
  }),
});
export type LessonProgress = ValueOf<typeof SCORM_LESSON>;

/** Work that an LMS has not saved, while its activity is opened again */
export const CARRIED_WORK = storedFormat({
  storageKey: 'pig-dice:scorm',
  name: 'carried',
  version: 1,
  kind: 'reports',
  hasNames: true,
  place: 'tab',
  /** `owner` is the pupil and the package. `base` is what the LMS last had, and `text` what it should have. */
  schema: v.object({ owner: v.string(), base: v.string(), text: v.string() }),
});
