import {
  reportOf,
  withVariation,
  codeFor,
  setupOf,
  type Settings,
} from '../../elements/lab/index.js';
import type { SavedSession } from '../../core/state/saved-session.js';
import { UNANSWERED, idsInOrder, interactionsOf, codeInteractions } from './interactions.js';
import type { Place } from './lms-store.js';
import type { Lms } from './lms.js';
import { SUSPEND_LIMIT, type Course } from './visit.js';
import { valueIn } from '../../core/state/store.js';
import { SAVED_REPORT, type SavedReport } from '../../stored/lab.js';
import { SCORM_LESSON, type LessonProgress } from '../../stored/scorm.js';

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
      { version: SCORM_LESSON.version, kind: 'lesson', saves, ...progress },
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

/** `latestCode` gives the lab's own code once the pupil has worked, as that has their real rolls too. */
export const labCourse = (
  settings: Settings,
  latestCode: () => string | undefined,
): Course<LessonProgress> => ({
  fresh: { setup: setupOf(settings), interactions: [] },

  read({ kind, ...stored }) {
    const progress = kind === 'lesson' && valueIn(SCORM_LESSON, stored);
    if (!progress) return undefined;
    const { setup, notebook, earlier } = progress;
    const setupInForce = setupOf(settings);
    const reports = [notebook && { setup, notebook }, earlier].flatMap((one) => one ?? []);
    return {
      ...progress,
      setup: setupInForce,
      notebook: reports.find((one) => one.setup === setupInForce)?.notebook,
      earlier: reports.find((one) => one.setup !== setupInForce),
    };
  },

  write: (progress, saves) => suspendDataOf(progress, saves).text,

  isMergeRepeatable: true,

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
      ...codeInteractions(latestCode() ?? codeFor(notebook, settings)),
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
