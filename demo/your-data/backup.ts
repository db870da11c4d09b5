import type { Kind } from '../../src/core/state/store.js';
import { browserStore, type WebStore } from '../../src/core/state/web-store.js';
import { allOrNothing } from '../../src/core/state/whole-store.js';
import { SETTINGS, addUnasked, classesIn } from '../../src/elements/class/index.js';
import {
  backupFileOf,
  WHOLE_BACKUP,
  backupIn,
  storeOf,
  type Refusal,
} from '../../src/stored/backup.js';
import { CLASS_BACKUP, type ClassBackup } from '../../src/stored/classes.js';
import { holdingsIn, type Holding } from '../../src/stored/holdings.js';
import { JOINS } from './joins.js';

/** What opening a backup did. */
export interface Opened {
  added: Set<Kind>;
  /** The kinds of which the backup has another version, where the one here was kept. */
  kept: Set<Kind>;
  /** Whether its classes were left for the Class page, which shows each change before it is made. */
  needsClassPage?: boolean;
}

export function wholeBackup(): string {
  const texts = holdingsIn(browserStore).map(({ key, text }) => [key, text]);
  return backupFileOf(WHOLE_BACKUP, { texts: Object.fromEntries(texts) });
}

const contentOf = (value?: object) => JSON.stringify({ ...value, order: undefined });

function addClasses(store: WebStore, storageKey: string, backup: ClassBackup, opened: Opened) {
  const added = addUnasked(store, storageKey, backup);
  if (!added) opened.needsClassPage = true;
  if (added?.isChanged) opened.added.add('classes');
  if (added && !added.isWhole) opened.kept.add('classes');
}

function addValue(store: WebStore, { format, slot }: Holding, theirs: object, opened: Opened) {
  const { value: ours } = store.load(slot);
  if (contentOf(ours) === contentOf(theirs)) return;
  const isEmpty = !ours || contentOf(ours) === contentOf(format.fresh);
  const joined = isEmpty ? theirs : JOINS.get(format)?.(ours, theirs);
  if (joined && contentOf(joined) === contentOf(ours)) return;
  opened[joined && store.save(slot, joined) ? 'added' : 'kept'].add(format.kind);
}

/** Adds a backup of everything, or of the class game, to what is stored. It changes all or nothing. */
export function openBackup(text: string): Opened | Refusal | 'noRoom' {
  const whole = backupIn(WHOLE_BACKUP, text);
  const backup = whole === 'notABackup' ? backupIn(CLASS_BACKUP, text) : whole;
  if (typeof backup === 'string') return backup;
  const opened: Opened = { added: new Set(), kept: new Set() };
  const source = 'texts' in backup ? storeOf(backup) : undefined;
  const holdings = source ? holdingsIn(source) : [];
  if (holdings.some(({ slot, isCopy }) => !isCopy && source!.load(slot).fault === 'foreign'))
    return 'later';

  const done = allOrNothing(browserStore, (store) => {
    if ('classes' in backup) addClasses(store, SETTINGS.storageKey.default, backup, opened);
    const ofClasses = holdings.filter(({ format, value }) => value && format.kind === 'classes');
    for (const storageKey of new Set(ofClasses.map(({ slot }) => slot.storageKey)))
      addClasses(store, storageKey, classesIn(source!, storageKey), opened);
    for (const one of holdings)
      if (one.value && one.format.kind !== 'classes') addValue(store, one, one.value, opened);
    return opened;
  });
  return done ?? 'noRoom';
}
