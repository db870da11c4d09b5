// What this browser holds of the listed formats, under every storage key, and how it is removed.
import type { Format } from '../core/state/store.js';
import { WebStore, browserStore, tabStore } from '../core/state/web-store.js';
import { entriesOf, removeKey } from '../core/state/whole-store.js';
import { REGISTER } from './classes.js';
import { meaningOf, type Meaning } from './keys.js';
import { announceRemoval } from './removals.js';

export interface Holding extends Meaning {
  store: WebStore;
  key: string;
  text: string;
  /** It is missing from damaged text, and from a later version's. */
  value?: object;
}

/** A format's value while nothing is stored is no holding, even where it has been written. */
const isEmpty = ({ format, value }: Holding) =>
  !!value && JSON.stringify(value) === JSON.stringify(format.fresh);

export function holdingsIn(store: WebStore): Holding[] {
  const all = entriesOf(store).flatMap(([key, text]): Holding | [] => {
    const meaning = meaningOf(key, text);
    if (!meaning) return [];
    const value = meaning.isCopy ? undefined : store.load(meaning.slot).value;
    return { ...meaning, store, key, text, value };
  });
  return all.filter((one) => !isEmpty(one));
}

export const allHoldings = () => [browserStore, tabStore].flatMap(holdingsIn);

/** What is left of a holding once its names have gone. */
const namelessPartOf = ({ format, value }: Holding) => value && format.withoutNames?.(value);

export const holdsNames = (holding: Holding) =>
  holding.format.hasNames &&
  (!holding.value || JSON.stringify(namelessPartOf(holding)) !== JSON.stringify(holding.value));

function replace({ store, key, slot }: Holding, value?: object): void {
  removeKey(store, key);
  if (value) store.save(slot, value);
}

export function removeAllNames(): void {
  for (const holding of allHoldings().filter(holdsNames)) replace(holding, namelessPartOf(holding));
  announceRemoval('names');
}

/** Removes all the work of one kind. A register is left empty, so that open pages let their classes go. */
export function removeKind(kind: Format<object>['kind']): void {
  for (const holding of allHoldings().filter(({ format }) => format.kind === kind))
    replace(holding, holding.format === REGISTER ? namelessPartOf(holding) : undefined);
  announceRemoval(kind);
}
