import { isWhole } from '../../../core/engine/checks.js';
import { hash } from '../../../core/engine/hash.js';
import { validTag } from '../../../core/language/tag.js';
import type { ActivityName, Settings } from '../settings.js';
import { wordsFor } from '../words.js';
import { pose } from './pose.js';

export interface Prediction {
  value: number;
  text: string;
  isChoice: boolean;
}

/** A pupil's work on one activity. Text is as the pupil saw it. The oldest reports lack `lang`, `first` and `facts`. */
export interface Entry {
  /** The variation that picked this activity's questions, if it is not the report's. */
  variation?: string;
  /** The language that the question was put in. */
  lang?: string;
  prediction?: Prediction;
  /** The prediction before any change, if there was one. */
  first?: Prediction;
  answer?: string;
  /** The numbers of the answer and the check, from which their text is made again. */
  facts?: number[];
  /** Places among the options as they were shown, from 0. */
  check?: { chosen: number; right: number; id?: string; lang?: string };
  conclusion?: string;
}

/** A pupil's work on a lesson. It is a stored format. */
export interface SavedReport {
  version: 1;
  /** The text that picks the questions: the page's `question-seed` when the report was begun. */
  variation: string;
  name?: string;
  /** `id` tells this report from other pupils', and `time` from earlier saves of itself. */
  id?: string;
  time?: number;
  /** How often each face came up in Dice's simulated rolls. */
  simulated?: number[];
  /** Whether the pupil has pressed Hand in, in an LMS. */
  isHandedIn?: boolean;
  entries: Partial<Record<ActivityName, Entry>>;
}

export interface Report {
  name: string | null;
  activities: {
    name: ActivityName;
    question: string | null;
    firstPrediction: string | null;
    prediction: string | null;
    answer: string | null;
    checkQuestion: string | null;
    chosen: string | null;
    correct: string | null;
    check: 'right' | 'wrong' | null;
    conclusion: string | null;
  }[];
  /** The whole-number percentage of activities whose check was right. */
  score: number;
}

export const newReport = (variation: string): SavedReport => ({
  version: 1,
  variation,
  entries: {},
});

export function isSavedReport(value: unknown): value is SavedReport {
  const { version, variation, name, entries, id, simulated } = (value ?? {}) as SavedReport;
  const isText = (text: unknown) => text === undefined || typeof text === 'string';
  const areNumbers = (list: unknown = []) => Array.isArray(list) && list.every(Number.isFinite);
  const isPrediction = (one?: Prediction) =>
    !one || (isWhole(one.value, 0) && typeof one.text === 'string');
  const isEntry = (entry: Entry | null) =>
    !!entry &&
    [entry.variation, entry.answer, entry.conclusion].every(isText) &&
    [entry.lang, entry.check?.lang].every((tag) => tag === undefined || validTag(tag)) &&
    [entry.prediction, entry.first].every(isPrediction) &&
    areNumbers(entry.facts) &&
    (!entry.check || (isWhole(entry.check.chosen, 0, 9) && isWhole(entry.check.right, 0, 9)));
  return (
    version === 1 &&
    !!variation &&
    isText(variation) &&
    isText(name) &&
    isText(id) &&
    areNumbers(simulated) &&
    !!entries &&
    Object.values(entries).every(isEntry)
  );
}

/** Returns a report's id. The oldest reports have none, so one is made from their content. */
export const idOf = (report: SavedReport) => report.id ?? hash(JSON.stringify(report)).toString(36);

export function reportOf(saved: SavedReport, settings: Settings): Report {
  const activities = settings.activities.map((name) => {
    const {
      variation = saved.variation,
      lang,
      first,
      prediction,
      answer,
      facts,
      check,
      conclusion,
    } = saved.entries[name] ?? {};
    const posed = pose(settings, name, variation);
    const checked = facts && check?.lang ? posed.phrase(wordsFor(check.lang), facts) : undefined;
    const verdict = check?.chosen === check?.right ? 'right' : 'wrong';
    return {
      name,
      question: lang ? posed.ask(wordsFor(lang)).text : null,
      firstPrediction: (lang && (first ?? prediction)?.text) || null,
      prediction: prediction?.text ?? null,
      answer: answer ?? null,
      checkQuestion: checked?.check ?? null,
      chosen: checked?.options.find(({ id }) => id === check!.id)?.text ?? null,
      correct: checked?.options[0].text ?? null,
      check: check ? verdict : null,
      conclusion: conclusion?.trim() || null,
    } as const;
  });
  const right = activities.filter(({ check }) => check === 'right').length;
  return {
    name: saved.name?.trim() || null,
    activities,
    score: Math.round((100 * right) / activities.length),
  };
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
