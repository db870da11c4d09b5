import type { WebStore } from '../../../core/state/web-store.js';
import { backupIn, WHOLE_BACKUP, storeOf, type Refusal } from '../../../stored/backup.js';
import {
  CLASS_BACKUP,
  GAME_BY_CLASS,
  GAME_BY_NAMES,
  type ClassBackup,
} from '../../../stored/classes.js';
import { Register } from '../register.js';

export type StoredGame = ClassBackup['games'][number];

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
    ...register.former,
    chosen: chosen?.id,
    games: onScreen ? [...stored, onScreen] : stored,
  };
}

/** The classes that a store has under a storage key. */
export const classesIn = (store: WebStore, storageKey: string) =>
  backupOf(store, new Register(store, storageKey, () => {}));

/** Reads the class game's own backup, or the classes under a storage key in the one from Your data. */
export function classBackupIn(text: string, storageKey: string): ClassBackup | Refusal {
  const whole = backupIn(WHOLE_BACKUP, text);
  if (whole === 'notABackup') return backupIn(CLASS_BACKUP, text);
  return typeof whole === 'string' ? whole : classesIn(storeOf(whole), storageKey);
}
