import { isLaterVersion } from '../engine/checks.js';
import type { Format } from './store.js';

/** A game, a class game or a report as it is stored. It is unchecked. */
export interface SavedSession {
  session: unknown;
  [more: string]: unknown;
}

/** All three are stored under one name, and the `prefix` of their set-ups tells them apart. */
export const sessionFormat = (prefix: string, kept: number, version = 1): Format<SavedSession> => ({
  name: 'game',
  version: 1,
  setups: { prefix, kept },
  isLater: ({ session }) => isLaterVersion(session, version),
  read: (stored) => (stored.session ? (stored as SavedSession) : undefined),
});
