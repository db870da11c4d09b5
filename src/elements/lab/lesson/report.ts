import { hash } from '../../../core/engine/hash.js';
import type { SavedReport } from '../../../stored/lab.js';
import type { ActivityName, Settings } from '../settings.js';
import { wordsFor } from '../words.js';
import { pose } from './pose.js';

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
