import * as v from 'valibot';
import { byName, maybeText, storedFormat, type ValueOf } from './format.js';

export const SUMMARY_KEY = 'pig-dice:pig-summary';

/** The reports that were added to the summary, each as it was handed in */
export const SUMMARY = storedFormat({
  storageKey: SUMMARY_KEY,
  name: 'reports',
  version: 1,
  kind: 'reports',
  hasNames: true,
  schema: v.object({
    words: byName(v.string()),
    hidesNames: v.optional(v.boolean()),
    lang: maybeText,
  }),
  fresh: { words: {} },
});
export type SummaryReports = ValueOf<typeof SUMMARY>;

/** What the teacher has said of reports that may be one pupil's */
export const SUMMARY_ANSWERS = storedFormat({
  storageKey: SUMMARY_KEY,
  name: 'answers',
  version: 1,
  kind: 'reports',
  hasNames: true,
  schema: v.object({ samePupil: byName(v.boolean()) }),
  fresh: { samePupil: {} },
});
