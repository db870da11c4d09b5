import { formatFor, type Format } from './format.js';
import { languagesOn, type Language, type Speaker } from './registry.js';

/** An element's phrases and number formats in one language. `tag` names the language that was found. */
export type Localized<Phrases> = Phrases & Format;

/** One element's phrases, in English and in every language that the page has loaded. */
export class Phrasebook<Phrases extends object> {
  readonly #speaker: Speaker;
  readonly #english: Set<Language<object>>;
  readonly #cache = new Map<string, { language?: Language<Phrases>; words: Localized<Phrases> }>();

  constructor(speaker: Speaker, english: (format: Format) => Phrases) {
    this.#speaker = speaker;
    this.#english = new Set([english]);
  }

  get loadedTags(): string[] {
    return ['en', ...Object.keys(languagesOn(this.#speaker))];
  }

  /** Adds the English of code that has been fetched. Every other language arrives whole. */
  addEnglish(more: Language<object>): void {
    if (!this.#english.has(more)) this.#cache.clear();
    this.#english.add(more);
  }

  /** All the English that has been added so far. */
  englishIn(format: Format): Phrases {
    return [...this.#english].map((part) => part(format)).reduce(joined) as Phrases;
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
    const words = { ...format, ...(language?.(format) ?? this.englishIn(format)) };
    this.#cache.set(wanted, { language, words });
    return words;
  }
}

/** Joins two sets of phrases, and each group that both have. */
function joined(phrases: object, more: object): object {
  const entries = Object.entries(more).map(([key, phrase]) => {
    const group = Reflect.get(phrases, key);
    return [key, typeof group === 'object' ? joined(group, phrase) : phrase];
  });
  return { ...phrases, ...Object.fromEntries(entries) };
}

/**
 * Returns the tag to put in `lang`. It names the script if that differs: our `zh` under `zh-TW` is
 * `zh-Hans`.
 */
function labelFor(wanted: string, base: string): string {
  const scriptOf = (tag: string) => new Intl.Locale(tag).maximize().script;
  return scriptOf(wanted) === scriptOf(base) ? wanted : `${base}-${scriptOf(base)}`;
}
