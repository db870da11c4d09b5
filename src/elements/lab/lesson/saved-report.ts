import { is } from 'valibot';
import { hash } from '../../../core/engine/hash.js';
import { rulesText } from '../../../core/engine/rules.js';
import { DAMAGED, type ContentKind } from '../../../core/state/life-cycle.js';
import { rebase } from '../../../core/state/rebase.js';
import { isPassing, keyInForce } from '../lab-store.js';
import type { ActivityName, Settings } from '../settings.js';
import { newReport, withVariation } from './report.js';
import { SAVED_REPORT, savedReport, type SavedReport, type Entry } from '../../../stored/lab.js';

export const setupOf = ({ rules, seed, level }: Settings) =>
  `lesson ${hash(JSON.stringify([rulesText(rules), seed]))}${level === 'young' ? ' young' : ''}`;

export interface LessonSettings extends Settings {
  /** The id of the pupil at work. It is `null` until they have said, and missing where nobody is asked. */
  pupil?: string | null;
}

export const slotSetupOf = (settings: LessonSettings) =>
  settings.pupil ? `${setupOf(settings)} pupil ${settings.pupil}` : setupOf(settings);

export const hasBegun = ({ name, entries }: SavedReport) =>
  !!name || Object.keys(entries).length > 0;

/** A report that is not yet begun takes the page's questions. */
const withPageQuestions = (report: SavedReport, { questionSeed }: Settings) =>
  !hasBegun(report) ? withVariation(report, questionSeed) : report;

const slotOf = (settings: LessonSettings) => ({
  format: SAVED_REPORT,
  storageKey: settings.pupil === null ? '' : keyInForce(settings),
  setup: slotSetupOf(settings),
});

/** Returns a key that tells one lab's reports apart. */
export const placeOf = (settings: LessonSettings) =>
  JSON.stringify([slotOf(settings).storageKey, slotSetupOf(settings)]);

/** Turning `resume` on or off changes no report. Another storage key is another pupil's. */
function carriesOn(before: LessonSettings, after: LessonSettings): boolean {
  if (before.pupil !== after.pupil && before.resume && after.resume) return false;
  const [from, to] = [before, after].map((settings) => slotOf(settings).storageKey);
  return setupOf(before) === setupOf(after) && (from === to || isPassing(from) || isPassing(to));
}

/** Returns the stored activities that this report has only continued, which are the base for a merge. */
function sharedStart(ours: SavedReport, theirs: SavedReport): SavedReport {
  const isTakenFurther = ([name, stored]: [string, Entry]) => {
    const own = ours.entries[name as ActivityName];
    return !!own && JSON.stringify({ ...own, ...stored }) === JSON.stringify(own);
  };
  return {
    version: theirs.version,
    variation: theirs.variation,
    entries: Object.fromEntries(Object.entries(theirs.entries).filter(isTakenFurther)),
  };
}

/** How a report begins, is stored and comes back. `setAside` has those that the lab has left, by their place. */
export const reportKind = (
  setAside: Map<string, SavedReport>,
): ContentKind<LessonSettings, SavedReport> => ({
  slotOf,

  begin(settings, previous) {
    if (previous && carriesOn(previous.settings, settings))
      return withPageQuestions(previous.content, settings);
    return setAside.get(placeOf(settings)) ?? newReport(settings.questionSeed);
  },

  hasBegun,

  restore: ({ session }, { settings }) =>
    is(savedReport, session) ? withPageQuestions(session, settings) : DAMAGED,

  /** Merges activity by activity. If no report is stored, a new pupil has cleared it. */
  merge(base, ours, theirs) {
    if (!theirs) return base ? newReport(ours.variation) : ours;
    const { variation } = theirs;
    const own = withVariation(ours, variation);
    const merged = rebase(
      base ? withVariation(base, variation) : sharedStart(own, theirs),
      own,
      theirs,
      2,
    );
    return JSON.stringify(merged) === JSON.stringify(ours) ? ours : merged;
  },

  toSaved: ({ content }) => ({ session: content }),
});
