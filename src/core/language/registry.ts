import type { Format } from './format.js';

/** Fired on the window when a language arrives. */
export const LANGUAGE_EVENT = 'pig-dice:language';

/** Raise it in a release that changes any phrase's key. Files of other revisions are then ignored. */
const REVISION = 3;

/** The element or page that a set of phrases belongs to. */
export type Speaker =
  | 'game'
  | 'class'
  | 'lab'
  | 'puzzle'
  | 'course'
  | 'summary'
  | 'site'
  | 'play'
  | 'sheets'
  | 'data'
  | 'bots';

export type Language<Phrases> = (format: Format) => Phrases;

/** Languages are kept on the global object, so that their scripts can load before or after the element's. */
export function languagesOn<Phrases>(
  speaker: Speaker,
): Record<string, Language<Phrases> | undefined> {
  const shared = globalThis as unknown as Record<symbol, Record<string, Language<Phrases>>>;
  const name = Symbol.for(`pig-dice:phrases:${REVISION}:${speaker}`);
  shared[name] ??= {};
  return shared[name];
}

export function addLanguage<Phrases>(
  speaker: Speaker,
  tag: string,
  language: Language<Phrases>,
): void {
  languagesOn<Phrases>(speaker)[tag] = language;
  globalThis.dispatchEvent?.(new Event(LANGUAGE_EVENT));
}
