import { hash } from '../../engine/hash.js';
import { rulesText } from '../../engine/rules.js';
import type { WorkKind } from '../../state/life-cycle.js';
import { sessionFormat } from '../../state/saved-session.js';
import type { Settings } from '../settings.js';
import { isSavedReport, newReport, type SavedReport } from './report.js';

export const SAVED_REPORT = sessionFormat();

export const setupOf = ({ rules, seed }: Settings) =>
  `lesson ${hash(JSON.stringify([rulesText(rules), seed]))}`;

const slotOf = (settings: Settings) => ({
  format: SAVED_REPORT,
  storageKey: settings.resume ? settings.storageKey : '',
  setup: setupOf(settings),
});

/** Tells one lab's reports apart. */
export const placeOf = (settings: Settings) =>
  JSON.stringify([slotOf(settings).storageKey, setupOf(settings)]);

/** How a report begins, is stored and comes back. `setAside` has those that the lab has left, by their place. */
export const reportKind = (
  setAside: Map<string, SavedReport>,
): WorkKind<Settings, SavedReport> => ({
  slotOf,

  begin(settings, previous) {
    if (previous && placeOf(previous.settings) === placeOf(settings)) return previous.work;
    return setAside.get(placeOf(settings)) ?? newReport(settings.seed);
  },

  hasBegun: ({ name, entries }) => !!name || Object.keys(entries).length > 0,

  restore: ({ session }) => (isSavedReport(session) ? session : 'it was cut short or edited'),

  toSaved: ({ work }) => ({ session: work }),
});
