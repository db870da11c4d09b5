import { isLaterVersion } from '../core/engine/checks.js';
import { hash } from '../core/engine/hash.js';
import type { Format } from '../core/state/store.js';
import { storeOver } from '../core/state/whole-store.js';
import { byName, storedFormat, type ValueOf } from './format.js';
import * as v from 'valibot';

/** The backup that Your data saves: each key of `localStorage` above, with its text */
export const WHOLE_BACKUP = storedFormat({
  name: 'pig-backup',
  version: 1,
  kind: 'choices',
  hasNames: true,
  place: 'file',
  schema: v.object({ texts: byName(v.string()) }),
});
export type WholeBackup = ValueOf<typeof WHOLE_BACKUP>;

/** This is several times what a browser's storage can hold. */
export const MAX_BACKUP_BYTES = 20_000_000;

export type Refusal = 'notABackup' | 'damaged' | 'later';

/** The file's `check` shows up one that was edited or damaged. */
export const backupFileOf = <Backup>({ name, version }: Format<Backup>, backup: Backup) =>
  JSON.stringify({ format: name, version, check: hash(JSON.stringify(backup)), backup });

export function backupIn<Backup>(format: Format<Backup>, text: string): Backup | Refusal {
  if (!text.slice(0, 200).includes(`"${format.name}"`)) return 'notABackup';
  try {
    const file = JSON.parse(text);
    if (isLaterVersion(file, format.version)) return 'later';
    const isIntact = file.check === hash(JSON.stringify(file.backup));
    return (isIntact && format.read(file.backup)) || 'damaged';
  } catch {
    return 'damaged';
  }
}

/** A store that holds what a backup does, so that it is read just as the browser's storage is. */
export const storeOf = ({ texts }: WholeBackup) => storeOver(new Map(Object.entries(texts)));
