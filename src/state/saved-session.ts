import { isLaterVersion } from '../engine/checks.js';
import type { Format } from './store.js';

/** A game, a class game or a report as it is stored. Its `session` is unchecked. */
export interface SavedSession {
  session: unknown;
}

/** All three are stored under one name, and their set-ups tell them apart. */
export const sessionFormat = (): Format<SavedSession> => ({
  name: 'game',
  version: 1,
  read: ({ session }) => (isLaterVersion(session) ? undefined : { session }),
});
