import { isWhole } from '../../core/engine/checks.js';
import {
  isSavedReport,
  reportOf,
  withVariation,
  wordFor,
  type SavedReport,
  SAVED_REPORT,
  setupOf,
  type Settings,
} from '../../elements/lab/index.js';
import type { SavedSession } from '../../core/state/saved-session.js';
import { UNANSWERED, idsInOrder, interactionsOf, wordInteractions } from './interactions.js';
import type { Place } from './lms-store.js';
import type { Lms } from './lms.js';
import { SUSPEND_LIMIT, type Course } from './visit.js';

/** A pupil's suspend data for a lesson. */
export interface LessonProgress {
  /** Identifies the rules and seed that the notebook belongs to. */
  setup?: string;
  notebook?: SavedReport;
  /** The work on a package that has since been replaced with other rules or another seed. It is kept while it fits. */
  earlier?: { setup?: string; notebook: SavedReport };
  /** Set for work that was begun under version 1, which had no Hand in. */
  completesByItself?: boolean;
  /** The ids that have been written to `cmi.interactions`. An LMS does not let them be read back. */
  interactions: string[];
}

/** Some LMSs count bytes and others count characters, so the text must fit as bytes. */
const fits = (text: string) => new TextEncoder().encode(text).length <= SUSPEND_LIMIT;

/** The suspend data, and whether the sentences had to be shortened to fit it. */
export function suspendDataOf(
  progress: LessonProgress,
  saves: number,
): { text: string; isShortened: boolean } {
  for (let most = SUSPEND_LIMIT; ; most = Math.floor(0.9 * most)) {
    let isShortened = false;
    const text = JSON.stringify(
      { version: 2, kind: 'lesson', saves, ...progress },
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

export const checksDone = ({ notebook }: LessonProgress, { activities }: Settings) =>
  activities.filter((name) => notebook?.entries[name]?.check).length;

/** `latestWord` gives the lab's own word once the pupil has worked, as that has their real rolls too. */
export const labCourse = (
  settings: Settings,
  latestWord: () => string | undefined,
): Course<LessonProgress> => ({
  fresh: { setup: setupOf(settings), interactions: [] },

  read({ version, kind, setup, notebook, earlier, interactions, completesByItself }) {
    const setupInForce = setupOf(settings);
    const isOurs =
      isWhole(version, 1, 2) &&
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
      completesByItself: completesByItself || (version === 1 && !!notebook) || undefined,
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
      notebook: {
        ...first,
        name: first.name || later.name,
        isHandedIn: first.isHandedIn || later.isHandedIn,
        entries,
      },
      interactions,
    };
  },

  scoreOf: (progress) =>
    checksDone(progress, settings) || progress.notebook?.isHandedIn
      ? reportOf(progress.notebook!, settings).score
      : undefined,

  isComplete: (progress) =>
    !!progress.notebook?.isHandedIn ||
    (!!progress.completesByItself && checksDone(progress, settings) === settings.activities.length),

  /** Each interaction keeps its index, so writing them all again adds none. */
  writeMore({ notebook, interactions }, lms: Lms) {
    if (!notebook) return true;
    const answered = interactionsOf(settings, notebook);
    const all = [
      ...idsInOrder(settings, interactions).map(
        (id) => [id, answered.get(id) ?? UNANSWERED] as const,
      ),
      ...wordInteractions(latestWord() ?? wordFor(notebook, settings)),
    ];
    const results = all.map(([id, fields], at) => {
      const refused = Object.entries({ id, ...fields }).filter(
        ([field, value]) => !lms.set(`cmi.interactions.${at}.${field}`, value),
      );
      return !refused.some(([field]) => field === 'id' || field === 'student_response');
    });
    // They are optional in SCORM 1.2, so an LMS that takes none of them has not failed.
    return results.every(Boolean) || !results.some(Boolean);
  },
});

export const reportPlace = (settings: Settings): Place<LessonProgress, SavedSession> => ({
  format: SAVED_REPORT,
  get: ({ notebook }) => notebook && { session: notebook },
  set(progress, { session }) {
    const notebook = session as SavedReport;
    const interactions = [
      ...new Set([...progress.interactions, ...interactionsOf(settings, notebook).keys()]),
    ];
    return { ...progress, notebook, interactions };
  },
});
