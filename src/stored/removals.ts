// A tab cannot reach another's `sessionStorage`, so it tells the others what to remove from their own.
import type { Format, Kind } from '../core/state/store.js';

/** Each write of this key sends the other tabs an event. It is removed at once, so nothing is stored. */
const SIGNAL = 'pig-dice:~removing';

export function announceRemoval(what: Kind | 'names'): void {
  try {
    localStorage.setItem(SIGNAL, what);
    localStorage.removeItem(SIGNAL);
  } catch {
    // With no storage, tabs share nothing.
  }
}

/** Calls `remove` when another tab removes all names, or this format's kind of work. */
export function followRemovals({ kind }: Format<object>, remove: () => void) {
  const onStorage = ({ key, newValue }: StorageEvent) => {
    if (key === SIGNAL && (newValue === 'names' || newValue === kind)) remove();
  };
  addEventListener('storage', onStorage);
  return () => removeEventListener('storage', onStorage);
}
