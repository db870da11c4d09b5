import { isSavedReport, reportOf, withVariation, type SavedReport } from '../lab/lesson/report.js';
import { SAVED_REPORT } from '../lab/lesson/saved-report.js';
import type { ActivityName } from '../lab/settings.js';
import type { SavedSession } from '../state/saved-session.js';
import type { Place } from './lms-store.js';
import type { Lms } from './lms.js';
import { SUSPEND_LIMIT, type Course } from './visit.js';

/** A pupil's suspend data for a lesson. */
export interface LessonProgress {
  /** Of the rules and seed that the notebook belongs to. */
  setup?: string;
  notebook?: SavedReport;
  /** The work on a package that has since been replaced with other rules or another seed. It is kept while it fits. */
  earlier?: { setup?: string; notebook: SavedReport };
  /** The ids in `cmi.interactions`, in order. An LMS does not let them be read back. */
  interactions: string[];
}

const LETTERS = 'abcdefghij';

/** An LMS may count either. */
const fits = (text: string) => new TextEncoder().encode(text).length <= SUSPEND_LIMIT;

/** The suspend data, and whether the sentences had to be shortened to fit it. */
export function suspendDataOf(
  progress: LessonProgress,
  saves: number,
): { text: string; isShortened: boolean } {
  for (let most = SUSPEND_LIMIT; ; most = Math.floor(0.9 * most)) {
    let isShortened = false;
    const text = JSON.stringify(
      { version: 1, kind: 'lesson', saves, ...progress },
      (key, value) => {
        if (key !== 'conclusion' && key !== 'name') return value;
        const characters = [...(value ?? '')];
        isShortened ||= characters.length > most;
        return characters.slice(0, most).join('');
      },
    );
    if (!fits(text) && progress.earlier)
      return suspendDataOf({ ...progress, earlier: undefined }, saves);
    if (fits(text) || most === 0) return { text, isShortened };
  }
}

/** What to record of each prediction and check, by its id. */
export function interactionsOf(notebook?: SavedReport): Map<string, Record<string, string>> {
  const all = new Map<string, Record<string, string>>();
  for (const [name, { prediction, check }] of Object.entries(notebook?.entries ?? {})) {
    if (prediction) {
      const { value, isChoice } = prediction;
      const response = isChoice ? LETTERS[value] : String(value);
      all.set(`${name}-prediction`, {
        type: isChoice ? 'choice' : 'numeric',
        student_response: response,
        result: 'neutral',
      });
    }
    if (check) {
      all.set(`${name}-check`, {
        type: 'choice',
        'correct_responses.0.pattern': LETTERS[check.right],
        student_response: LETTERS[check.chosen],
        result: check.chosen === check.right ? 'correct' : 'wrong',
      });
    }
  }
  return all;
}

export const checksDone = ({ notebook }: LessonProgress, names: readonly ActivityName[]) =>
  names.filter((name) => notebook?.entries[name]?.check).length;

export const labCourse = (
  names: readonly ActivityName[],
  setupInForce: string,
): Course<LessonProgress> => ({
  fresh: { setup: setupInForce, interactions: [] },

  read({ version, kind, setup, notebook, earlier, interactions }) {
    const isOurs =
      version === 1 &&
      kind === 'lesson' &&
      Array.isArray(interactions) &&
      (!notebook || isSavedReport(notebook));
    if (!isOurs) return undefined;
    const reports = [{ setup, notebook }, earlier as LessonProgress['earlier']].filter((one) =>
      isSavedReport(one?.notebook),
    );
    return {
      setup: setupInForce,
      notebook: reports.find((one) => one!.setup === setupInForce)?.notebook,
      earlier: reports.find((one) => one!.setup !== setupInForce),
      interactions,
    } as LessonProgress;
  },

  write: (progress, saves) => suspendDataOf(progress, saves).text,

  /** First answers count, so what the LMS had comes first. */
  merge(stored, unsaved) {
    const interactions = [...new Set([...stored.interactions, ...unsaved.interactions])];
    const first = stored.notebook;
    if (!first || !unsaved.notebook)
      return { ...stored, notebook: first ?? unsaved.notebook, interactions };
    const later = withVariation(unsaved.notebook, first.variation);
    const checked = Object.entries(first.entries).filter(([, { check }]) => check);
    const entries = { ...first.entries, ...later.entries, ...Object.fromEntries(checked) };
    return {
      ...stored,
      notebook: { ...first, name: first.name || later.name, entries },
      interactions,
    };
  },

  scoreOf: (progress) =>
    checksDone(progress, names) ? reportOf(progress.notebook!, names).score : undefined,

  isComplete: (progress) => checksDone(progress, names) === names.length,

  /** Each keeps its place, so writing them all again adds none. */
  writeMore({ notebook, interactions }, lms: Lms) {
    const all = interactionsOf(notebook);
    const results = interactions.flatMap((id, at) =>
      Object.entries({ id, ...all.get(id) }).map(([field, value]) =>
        lms.set(`cmi.interactions.${at}.${field}`, value),
      ),
    );
    // They are optional in SCORM 1.2, so an LMS that takes none of them has not failed.
    return results.every(Boolean) || !results.some(Boolean);
  },
});

export const reportPlace: Place<LessonProgress, SavedSession> = {
  format: SAVED_REPORT,
  get: ({ notebook }) => notebook && { session: notebook },
  set(progress, { session }) {
    const notebook = session as SavedReport;
    const interactions = [
      ...new Set([...progress.interactions, ...interactionsOf(notebook).keys()]),
    ];
    return { ...progress, notebook, interactions };
  },
};
