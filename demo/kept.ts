import { KeptValue, type KeptFormat } from '../src/core/state/kept-value.js';
import { browserStore } from '../src/core/state/web-store.js';

const KEY = 'pig-site';

/** One of the site's own stored values, which its tabs share. */
export function keptOnSite<Value extends object>(format: KeptFormat<Value>) {
  const kept = new KeptValue(browserStore, format);
  return {
    read: () => kept.read(KEY),
    update: (change: (value: Value) => Value) => kept.update(KEY, change),
    subscribe: (listener: () => void) => kept.subscribe(listener),
    isUnsaved: () => kept.isUnsaved(KEY),
  };
}
