import { Attributes } from '../../settings/attributes.js';
import { attributeOf, propertyOf, type Assigned, type Table } from '../../settings/table.js';
import type { TextStorage } from '../../state/web-store.js';
import type { Session } from '../session/session.js';
import { SETTINGS, parseSettings, withoutPicks, type Settings } from '../settings.js';

/** These mean nothing where there is no card. */
const CARD_ONLY = ['menu', 'sound'] as const;

type Headless = Omit<typeof SETTINGS, (typeof CARD_ONLY)[number]>;
type SettingValues = { [Name in keyof Headless]?: Assigned<Headless[Name]> };

/** The element's properties, but for `menu`, `sound`, `words` and `lang`. */
export interface GameSettings extends SettingValues {
  random?: (() => number) | null;
  session?: Session | null;
}

/** What `createGame` takes. */
export interface NewGameSettings extends GameSettings {
  /** Where the game keeps what it stores. By default `localStorage`, or else memory. */
  storage?: TextStorage | null;
}

const isHeadless = (name: string) =>
  Object.hasOwn(SETTINGS, name) && !CARD_ONLY.some((other) => other === name);

/** Reads values as the element reads its properties, but throws where that would show a notice. */
export function readSettings(values: SettingValues): Settings {
  const texts = new Map<string, string>();
  const holder = {
    getAttribute: (name: string) => texts.get(name) ?? null,
    setAttribute: (name: string, text: string) => texts.set(name, text),
    removeAttribute: (name: string) => texts.delete(name),
  };
  const attributes = new Attributes(holder, parseSettings, () => {});
  for (const [property, value] of Object.entries(values)) {
    if (!isHeadless(property)) throw new RangeError(`${property} is not a setting of this game.`);
    const text = (SETTINGS as Table)[property].toAttribute?.(value);
    attributes.set(attributeOf(property), value, text);
  }
  const [notice] = attributes.values.notices;
  if (notice) throw new RangeError(notice.replace(/^[\w-]+/, propertyOf));
  return withoutPicks(attributes.values);
}
