// What summary.html stores. The class game knows it too, as Remove all names must reach these names.
import type { KeptFormat } from './kept-value.js';

export const SUMMARY_KEY = 'pig-dice:pig-summary';

/** This is stored, so data from earlier releases must stay readable. */
export interface SummaryReports {
  /** Each report as the encoded word that the pupil handed in, keyed by the report's id. */
  words: Record<string, string>;
  hidesNames?: boolean;
  lang?: string;
}

export const SUMMARY: KeptFormat<SummaryReports> = {
  name: 'reports',
  version: 1,
  fresh: { words: {} },
  read(stored) {
    const { words, hidesNames, lang } = stored as unknown as SummaryReports;
    return words && Object.values(words).every((word) => typeof word === 'string')
      ? { words, hidesNames, lang }
      : undefined;
  },
};
