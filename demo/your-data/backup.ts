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
import { isAnotherAssignment, marksWith } from './add-marks.js';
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

/** `ready` is the joined value, for a format that is joined together with others. */
function addValue(store: WebStore, holding: Holding, opened: Opened, ready?: object) {
  const { format, slot, value: theirs = {} } = holding;
  const { value: ours } = store.load(slot);
  if (contentOf(ours) === contentOf(theirs)) return;
  const isEmpty = !ours || contentOf(ours) === contentOf(format.fresh);
  const onClash = () => opened.kept.add(format.kind);
  const joined = isEmpty ? theirs : (ready ?? JOINS.get(format)?.(ours, theirs, onClash));
  if (joined && contentOf(joined) === contentOf(ours)) return;
  opened[joined && store.save(slot, joined) ? 'added' : 'kept'].add(format.kind);
}

function addMarks(store: WebStore, backup: WebStore, holdings: Holding[], opened: Opened) {
  if (isAnotherAssignment(store, backup)) return void opened.kept.add('marks');
  const { joined, hasClash } = marksWith(store, backup);
  if (hasClash) opened.kept.add('marks');
  for (const one of holdings) addValue(store, one, opened, joined.get(one.format));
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
    const sound = holdings.filter(({ value }) => value);
    const ofKind = (kind: Kind) => sound.filter(({ format }) => format.kind === kind);
    for (const storageKey of new Set(ofKind('classes').map(({ slot }) => slot.storageKey)))
      addClasses(store, storageKey, classesIn(source!, storageKey), opened);
    if (source) addMarks(store, source, ofKind('marks'), opened);
    for (const one of sound)
      if (!['classes', 'marks'].includes(one.format.kind)) addValue(store, one, opened);
    return opened;
  });
  return done ?? 'noRoom';
}
