import { isLaterVersion } from '../engine/checks.js';
import type { Format, Kind } from './store.js';

/** A game, a class game or a report as it is stored, before anything has checked it. */
export interface SavedSession {
  session: unknown;
  [more: string]: unknown;
}

/** Games, class games and reports share one key name. The `prefix` of a set-up says which kind it is. */
export const sessionFormat = (
  kind: Kind,
  prefix: string,
  kept: number,
  version = 1,
): Format<SavedSession> => ({
  kind,
  hasNames: true,
  name: 'game',
  version: 1,
  setups: { prefix, kept },
  isLater: ({ session }) => isLaterVersion(session, version),
  read: (stored) => (stored.session ? (stored as SavedSession) : undefined),
});
