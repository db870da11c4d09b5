import type { Strategy } from '../../engine/strategies.js';
import type { Session } from '../session/session.js';
import {
  ATTRIBUTES,
  parseSettings,
  textOfSetting,
  withoutPicks,
  type CoachMode,
  type Settings,
  type Starter,
} from '../settings.js';
import { Attributes, type Input } from '../../settings/attributes.js';
import type { RollMode, Variant } from '../../settings/rules.js';

/** The element's properties, but for `menu`, `sound`, `words` and `lang`. */
export interface GameSettings {
  target?: Input<number>;
  computerThreshold?: Input<number>;
  computerStrategy?: Input<Strategy>;
  computerDelay?: Input<number>;
  storageKey?: Input;
  players?: Input<readonly string[] | number>;
  variant?: Input<Variant>;
  faces?: Input<readonly number[]>;
  bust?: Input<number>;
  rollMode?: Input<RollMode>;
  coach?: Input<CoachMode | boolean>;
  seed?: Input<number>;
  startScores?: Input<readonly number[]>;
  startTurnTotal?: Input<number>;
  starter?: Input<Starter>;
  localSeats?: Input<readonly number[] | number>;
  resume?: Input<boolean>;
  random?: (() => number) | null;
  session?: Session | null;
}

const FOR_A_PAGE = ['menu', 'sound', 'lang'];

const propertyOf = (attribute: string) =>
  attribute.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());

const ATTRIBUTE_OF = new Map(
  ATTRIBUTES.filter((name) => !FOR_A_PAGE.includes(name)).map((name) => [propertyOf(name), name]),
);

/** Reads values as the element reads its properties, but throws where that would show a notice. */
export function readSettings(values: Omit<GameSettings, 'random' | 'session'>): Settings {
  const texts = new Map<string, string>();
  const holder = {
    getAttribute: (name: string) => texts.get(name) ?? null,
    setAttribute: (name: string, text: string) => texts.set(name, text),
    removeAttribute: (name: string) => texts.delete(name),
  };
  const attributes = new Attributes(holder, parseSettings, () => {});
  for (const [property, value] of Object.entries(values)) {
    const name = ATTRIBUTE_OF.get(property);
    if (!name) throw new RangeError(`${property} is not a setting of this game.`);
    attributes.set(name, value, textOfSetting(name, value));
  }
  const [notice] = attributes.values.notices;
  if (notice) throw new RangeError(notice.replace(/^[\w-]+/, propertyOf));
  return withoutPicks(attributes.values);
}
