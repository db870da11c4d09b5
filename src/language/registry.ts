import type { Format } from './format.js';

/** Fired on the window when a language arrives. */
export const LANGUAGE_EVENT = 'pig-dice:language';

/** Each element's languages have a shelf of their own. Released files use the game's name. */
const SHELVES = {
  game: LANGUAGE_EVENT,
  class: `${LANGUAGE_EVENT}:class`,
  lab: `${LANGUAGE_EVENT}:lab`,
};
export type Shelf = keyof typeof SHELVES;

/** A file from an older release lacks the newer phrases. */
type Some<Phrases> = {
  [Key in keyof Phrases]?: Phrases[Key] extends (...args: never[]) => unknown
    ? Phrases[Key]
    : Some<Phrases[Key]>;
};

export type Language<Phrases> = (format: Format) => Some<Phrases>;

/** They live on the global object, so that a language's script can load before or after the element's. */
export function languagesOn<Phrases>(shelf: Shelf): Record<string, Language<Phrases> | undefined> {
  const shared = globalThis as unknown as Record<symbol, Record<string, Language<Phrases>>>;
  const name = Symbol.for(SHELVES[shelf]);
  shared[name] ??= {};
  return shared[name];
}

export function addLanguage<Phrases>(shelf: Shelf, tag: string, language: Language<Phrases>): void {
  languagesOn<Phrases>(shelf)[tag] = language;
  globalThis.dispatchEvent?.(new Event(LANGUAGE_EVENT));
}
