import type { Format, Slot } from '../core/state/store.js';
import { envelopeIn } from '../core/state/web-store.js';
import { IN_BROWSER } from './index.js';

const KEY = /^(?<storageKey>.*?):~(?<copy>damaged:)?(?<name>[^:]+)(?::(?<id>.*))?$/s;

/** Any program may use a key with no `:~`, so only this exact text counts as a record. */
const RECORD_TEXT = /^\{"version":1,"wins":\d+,"best":\d+\} ?$/;

export interface Meaning {
  /** The format as it is listed. */
  format: Format<object>;
  /** Where the value is. For copies of damaged text, it is where that text was. */
  slot: Slot<object>;
  isCopy: boolean;
}

/** Works out which format a stored text has, or gives `undefined` if it is another program's. */
export function meaningOf(key: string, text: string): Meaning | undefined {
  const { storageKey = key, copy, name, id } = KEY.exec(key)?.groups ?? {};
  if (!name && !RECORD_TEXT.test(text)) return undefined;
  const named = IN_BROWSER.filter((one) => one.name === name);
  // This reads even text that was cut short, or that is quoted inside a copy.
  const setupText = /setup\\?":\\?"(.{0,10})/.exec(text)?.[1];
  const format =
    named.find((one) => one.storageKey === storageKey) ??
    named.find(({ setups }) => setups && setupText?.startsWith(setups.prefix)) ??
    named.find((one) => !one.storageKey);
  if (!format) return undefined;
  const slot = format.setups
    ? { format, storageKey, setup: envelopeIn(text)?.setup }
    : { format: id ? { ...format, name: `${name}:${id}` } : format, storageKey };
  return { format, slot, isCopy: !!copy };
}
