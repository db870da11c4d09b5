import { isWhole } from '../../engine/checks.js';
import type { ActivityName } from '../settings.js';

/** A pupil's work on one activity. Text is as the pupil saw it. */
export interface Entry {
  /** It picked this activity's questions, where that is not the report's own. */
  variation?: string;
  prediction?: { value: number; text: string; isChoice: boolean };
  answer?: string;
  /** Places among the options as they were shown, from 0. */
  check?: { chosen: number; right: number };
  conclusion?: string;
}

/** A pupil's work on a lesson. It is a stored format. */
export interface SavedReport {
  version: 1;
  /** It picks the questions: the seed, or else this pupil's own. */
  variation: string;
  name?: string;
  entries: Partial<Record<ActivityName, Entry>>;
}

export interface Report {
  activities: {
    name: ActivityName;
    prediction: string | null;
    answer: string | null;
    check: 'right' | 'wrong' | null;
    conclusion: string | null;
  }[];
  /** The whole-number percentage of activities whose check was right. */
  score: number;
}

export const newReport = (seed: string | null): SavedReport => ({
  version: 1,
  variation: seed ?? Math.random().toString(36).slice(2, 8).padEnd(1, '0'),
  entries: {},
});

export function isSavedReport(value: unknown): value is SavedReport {
  const { version, variation, name, entries } = (value ?? {}) as SavedReport;
  const isText = (text: unknown) => text === undefined || typeof text === 'string';
  const isEntry = (entry: Entry | null) =>
    !!entry &&
    [entry.variation, entry.answer, entry.conclusion].every(isText) &&
    (!entry.prediction ||
      (isWhole(entry.prediction.value, 0) && typeof entry.prediction.text === 'string')) &&
    (!entry.check || (isWhole(entry.check.chosen, 0, 9) && isWhole(entry.check.right, 0, 9)));
  return (
    version === 1 &&
    !!variation &&
    isText(variation) &&
    isText(name) &&
    !!entries &&
    Object.values(entries).every(isEntry)
  );
}

export function reportOf({ entries }: SavedReport, names: readonly ActivityName[]): Report {
  const activities = names.map((name) => {
    const { prediction, answer, check, conclusion } = entries[name] ?? {};
    const verdict = check?.chosen === check?.right ? 'right' : 'wrong';
    return {
      name,
      prediction: prediction?.text ?? null,
      answer: answer ?? null,
      check: check ? verdict : null,
      conclusion: conclusion?.trim() || null,
    } as const;
  });
  const right = activities.filter(({ check }) => check === 'right').length;
  return { activities, score: Math.round((100 * right) / (names.length || 1)) };
}

/** The report with other questions for what is still to come. What was begun keeps its own. */
export function withVariation(report: SavedReport, variation: string): SavedReport {
  if (variation === report.variation) return report;
  const entries = Object.entries(report.entries).map(([name, entry]) => [
    name,
    { variation: report.variation, ...entry },
  ]);
  return { ...report, variation, entries: Object.fromEntries(entries) };
}
