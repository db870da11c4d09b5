import { formatFor, type Format } from './format.js';
import { languagesOn, type Language, type Speaker } from './registry.js';

/** An element's phrases and number formats in one language. `tag` names the language that was found. */
export type Localized<Phrases> = Phrases & Format;

/** One element's phrases, in English and in every language that the page has loaded. */
export class Phrasebook<Phrases extends object> {
  readonly #speaker: Speaker;
  readonly #english: (format: Format) => Phrases;
  readonly #cache = new Map<string, { language?: Language<Phrases>; words: Localized<Phrases> }>();

  constructor(speaker: Speaker, english: (format: Format) => Phrases) {
    this.#speaker = speaker;
    this.#english = english;
  }

  get loadedTags(): string[] {
    return ['en', ...Object.keys(languagesOn(this.#speaker))];
  }

  /** `pt-BR` falls back to `pt`, then English. The result is the same object each time. */
  wordsFor(wanted: string): Localized<Phrases> {
    const languages = languagesOn<Phrases>(this.#speaker);
    const [base] = wanted.split('-');
    const language = languages[wanted] ?? languages[base];
    const cached = this.#cache.get(wanted);
    if (cached && cached.language === language) return cached.words;

    let tag = wanted;
    if (!language && base !== 'en') tag = 'en';
    else if (language && !languages[wanted]) tag = labelFor(wanted, base);
    const format = formatFor(tag);
    const words = { ...format, ...(language ?? this.#english)(format) };
    this.#cache.set(wanted, { language, words });
    return words;
  }
}

/** Names the script where it is not the one asked for: our `zh` under `zh-TW` is `zh-Hans`. */
function labelFor(wanted: string, base: string): string {
  const scriptOf = (tag: string) => new Intl.Locale(tag).maximize().script;
  return scriptOf(wanted) === scriptOf(base) ? wanted : `${base}-${scriptOf(base)}`;
}
