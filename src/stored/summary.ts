import * as v from 'valibot';
import { hash } from '../core/engine/hash.js';
import { byName, maybeText, storedFormat, type ValueOf } from './format.js';

export const SUMMARY_KEY = 'pig-dice:pig-summary';

/** One report as it was handed in, with where the teacher put it. */
const filed = v.object({
  code: v.string(),
  /** A class in the register. */
  classId: maybeText,
  /** When its lesson was begun in the summary, which is also that lesson's id. It is 0 for reports from 1.0. */
  lesson: v.number(),
  /** Whose folder it was in, in an LMS's zip. */
  sender: v.optional(v.object({ id: v.string(), name: v.string() })),
});
export type Filed = v.InferInput<typeof filed>;

export const hashOf = ({ code, classId, lesson }: Filed) => hash(`${classId} ${lesson} ${code}`);

/** The reports that were added to the summary, each as it was handed in, by class and lesson */
export const SUMMARY = storedFormat({
  storageKey: SUMMARY_KEY,
  name: 'reports',
  version: 2,
  kind: 'reports',
  hasNames: true,
  upgrades: {
    1: ({ words, ...choices }) => ({
      ...choices,
      reports: v.is(byName(v.string()), words)
        ? Object.values(words).map((code) => ({ code, lesson: 0 }))
        : words,
    }),
  },
  schema: v.object({
    reports: v.array(filed),
    /** A hash of each report that has gone, so that an older backup does not bring it back. */
    removed: v.optional(v.array(v.number())),
    /** The class on show. */
    classId: maybeText,
    hidesNames: v.optional(v.boolean()),
    lang: maybeText,
  }),
  fresh: { reports: [] },
});
export type SummaryReports = ValueOf<typeof SUMMARY>;

/** What the teacher has said of reports that may be one pupil's */
export const SUMMARY_ANSWERS = storedFormat({
  storageKey: SUMMARY_KEY,
  name: 'answers',
  version: 1,
  kind: 'reports',
  hasNames: true,
  schema: v.object({
    samePupil: byName(v.boolean()),
    /** By a class's id and a report's, the pupil whose report it is. An empty id is nobody in that class. */
    pupilOf: v.optional(byName(v.string())),
  }),
  fresh: { samePupil: {} },
});
