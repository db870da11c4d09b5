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
