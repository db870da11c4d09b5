import { isLaterVersion } from '../../../core/engine/checks.js';
import { hash } from '../../../core/engine/hash.js';
import type { WebStore } from '../../../core/state/web-store.js';
import {
  CLASS_BACKUP,
  GAME_BY_CLASS,
  GAME_BY_NAMES,
  type ClassBackup,
} from '../../../stored/classes.js';
import type { Register } from '../register.js';
import {} from '../saved-class-game.js';
import {} from '../term/past-games.js';

export type StoredGame = ClassBackup['games'][number];

/** This is several times what a browser's storage can hold. */
export const MAX_BACKUP_BYTES = 20_000_000;

const { name: MARK, version: VERSION } = CLASS_BACKUP;

export const formatOf = (setup: string) =>
  setup.startsWith(GAME_BY_CLASS.setups!.prefix) ? GAME_BY_CLASS : GAME_BY_NAMES;

/** `onScreen` is the game in progress, which the store may have failed to keep. */
export function backupOf(store: WebStore, register: Register, onScreen?: StoredGame): ClassBackup {
  const { storageKey, classes, chosen, past } = register;
  const stored = [GAME_BY_CLASS, GAME_BY_NAMES].flatMap((format) =>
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
export const fileOf = (backup: ClassBackup) =>
  JSON.stringify({ format: MARK, version: VERSION, check: hash(JSON.stringify(backup)), backup });

export type Refusal = 'notABackup' | 'damaged' | 'later';

export function backupIn(text: string): ClassBackup | Refusal {
  if (!text.slice(0, 200).includes(`"${MARK}"`)) return 'notABackup';
  try {
    const file = JSON.parse(text);
    if (isLaterVersion(file, VERSION)) return 'later';
    const isIntact = file.check === hash(JSON.stringify(file.backup));
    return (isIntact && CLASS_BACKUP.read(file.backup)) || 'damaged';
  } catch {
    return 'damaged';
  }
}
