import type { Format } from './format.js';

/** Fired on the window when a language arrives. */
export const LANGUAGE_EVENT = 'pig-dice:language';

/** Whose phrases they are. Each has a file of that name in every folder of locales/. */
export type Speaker = 'game' | 'class' | 'lab' | 'puzzle' | 'course' | 'summary' | 'site' | 'play';

export type Language<Phrases> = (format: Format) => Phrases;

/** They live on the global object, so that a language's script can load before or after the element's. */
export function languagesOn<Phrases>(
  speaker: Speaker,
): Record<string, Language<Phrases> | undefined> {
  const shared = globalThis as unknown as Record<symbol, Record<string, Language<Phrases>>>;
  // Released files of the game's languages use the bare name.
  const name = Symbol.for(speaker === 'game' ? LANGUAGE_EVENT : `${LANGUAGE_EVENT}:${speaker}`);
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
