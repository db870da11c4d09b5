import { isLaterVersion } from '../../../core/engine/checks.js';
import { hash } from '../../../core/engine/hash.js';
import type { SavedSession } from '../../../core/state/saved-session.js';
import type { WebStore } from '../../../core/state/web-store.js';
import { isSchoolClass, type Register, type SchoolClass } from '../register.js';
import { BY_CLASS, BY_NAMES } from '../saved-class-game.js';
import { pastIn, type Past } from '../term/past-games.js';

/** A game as the store has it. Its `setup` says which class and which page's rules it belongs to. */
export interface StoredGame {
  setup: string;
  saved: SavedSession;
}

/** All that is kept under one storage key. */
export interface Backup {
  classes: (SchoolClass & { past: Past })[];
  chosen?: string;
  games: StoredGame[];
}

/** This is several times what a browser's storage can hold. */
export const MAX_BACKUP_BYTES = 20_000_000;

const MARK = 'pig-class-backup';
const VERSION = 1;

export const formatOf = (setup: string) =>
  setup.startsWith(BY_CLASS.setups!.prefix) ? BY_CLASS : BY_NAMES;

/** `onScreen` is the game in progress, which the store may have failed to keep. */
export function backupOf(store: WebStore, register: Register, onScreen?: StoredGame): Backup {
  const { storageKey, classes, chosen, past } = register;
  const stored = [BY_CLASS, BY_NAMES].flatMap((format) =>
    store.setupsIn({ format, storageKey }).flatMap((setup) => {
      const saved = store.load({ format, storageKey, setup }).value;
      return saved && setup !== onScreen?.setup ? { setup, saved } : [];
    }),
  );
  return {
    classes: classes.map((one) => ({ ...one, past: past.of(one.id) })),
    chosen: chosen?.id,
    games: onScreen ? [...stored, onScreen] : stored,
  };
}

/** The file is a stored format. Its `check` shows up one that was edited or damaged. */
export const fileOf = (backup: Backup) =>
  JSON.stringify({ format: MARK, version: VERSION, check: hash(JSON.stringify(backup)), backup });

export type Refusal = 'notABackup' | 'damaged' | 'later';

export function backupIn(text: string): Backup | Refusal {
  if (!text.slice(0, 200).includes(`"${MARK}"`)) return 'notABackup';
  try {
    const file = JSON.parse(text);
    if (isLaterVersion(file, VERSION)) return 'later';
    const backup: Backup = file.backup;
    const isSound =
      file.check === hash(JSON.stringify(backup)) &&
      backup.classes.every((one) => isSchoolClass(one) && pastIn(one.past)) &&
      backup.games.every(
        ({ setup, saved }) => setup.startsWith(formatOf(setup).setups!.prefix) && saved.session,
      );
    return isSound ? backup : 'damaged';
  } catch {
    return 'damaged';
  }
}
