// A tab cannot reach another's `sessionStorage`, so it tells the others what to remove from their own.
import type { Format, Kind } from '../core/state/store.js';

import { browserStore } from '../core/state/web-store.js';
import { signal } from '../core/state/whole-store.js';

const SIGNAL = 'pig-dice:~removing';

export const announceRemoval = (what: Kind | 'names') => signal(browserStore, SIGNAL, what);

/** Calls `remove` when another tab removes all names, or this format's kind of work. */
export function followRemovals({ kind }: Format<object>, remove: () => void) {
  const onStorage = ({ key, newValue }: StorageEvent) => {
    if (key === SIGNAL && (newValue === 'names' || newValue === kind)) remove();
  };
  addEventListener('storage', onStorage);
  return () => removeEventListener('storage', onStorage);
}
