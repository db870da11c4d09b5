import type { Slot, Store, StoreListener } from '../../core/state/store.js';
import { browserStore, tabStore } from '../../core/state/web-store.js';
import type { Settings } from './settings.js';

/** A storage key that begins with this belongs to one tab. No page's own key can, as those are trimmed. */
const IN_TAB = ' ';

/** The storage key, or empty while nothing is to be stored. In a tab, each page has its own. */
export function keyInForce({ resume, keepsInTab, storageKey }: Settings): string {
  if (resume) return storageKey;
  return keepsInTab && storageKey ? `${IN_TAB}${storageKey} ${location.pathname}` : '';
}

/** Whether work under this key is gone by the next visit. */
export const isPassing = (storageKey: string) => !storageKey || storageKey.startsWith(IN_TAB);

const storeFor = ({ storageKey }: Slot) => (isPassing(storageKey) ? tabStore : browserStore);

/** Keeps a lab's work for good or for the tab, as its key says. */
export const labStore: Store = {
  isShared: true,
  load: (slot) => storeFor(slot).load(slot),
  save: (slot, value, options) => storeFor(slot).save(slot, value, options),
  clear: (slot, beginning) => storeFor(slot).clear(slot, beginning),
  subscribe(listener: StoreListener) {
    const stops = [browserStore, tabStore].map((store) => store.subscribe(listener));
    return () => stops.forEach((stop) => stop());
  },
};

/** Whether the reader came back to this page, and did not arrive by a link, as the next pupil would. */
export function isReturning(): boolean {
  const [timing] = performance.getEntriesByType?.('navigation') ?? [];
  return (timing as PerformanceNavigationTiming | undefined)?.type !== 'navigate';
}
