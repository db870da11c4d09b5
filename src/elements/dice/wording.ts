import { formatFor } from '../../core/language/format.js';
import { noticeOf } from '../../core/settings/notices.js';
import type { Phrases } from './features/index.js';
import { phrasebook, type Words } from './words.js';

type Some<Group> = {
  [Key in keyof Group]?: Group[Key] extends string | boolean | ((...args: never[]) => string)
    ? Group[Key]
    : Some<Group[Key]>;
};

/** Any of the game's phrases, in the shape that English has them. */
export type OwnWords = Some<Phrases>;

type Group = Record<string, unknown>;
type Sentence = (...args: unknown[]) => unknown;

const isGroup = (value: unknown): value is Group => !!value && typeof value === 'object';

/** Every key and phrase, in one list that can be compared. */
const flat = (value: unknown, depth = 3): unknown[] =>
  isGroup(value) && depth
    ? Object.entries(value).flatMap(([key, one]) => [key, ...flat(one, depth - 1)])
    : [value];

const lacksKeysOf = (own: unknown, known: unknown): boolean =>
  isGroup(own) &&
  isGroup(known) &&
  Object.entries(own).some(([key, one]) => !(key in known) || lacksKeysOf(one, known[key]));

function allowedInPlaceOf(phrase: unknown): string {
  if (phrase === undefined) return 'only the keys that the reference lists';
  if (isGroup(phrase)) return 'an object of phrases';
  return (
    { function: 'a function that returns text', boolean: 'true or false' }[
      typeof phrase as string
    ] ?? 'text'
  );
}

/** A page's own phrases, laid over those of the language. */
export class Wording {
  own?: OwnWords;
  /** Whether a key that no phrase has is a mistake. If not, it may be a feature's that is yet to come. */
  readonly #isComplete: () => boolean;
  readonly #onFault: () => void;
  #latest?: { inputs: unknown[]; words: Words; notices: Set<string> };

  /** `onFault` is called when a phrase has failed in the middle of a render. */
  constructor(isComplete: () => boolean, onFault: () => void) {
    this.#isComplete = isComplete;
    this.#onFault = onFault;
  }

  get notices(): string[] {
    return this.own === undefined ? [] : [...(this.#latest?.notices ?? [])];
  }

  /** Whether the page has a key that none of the English fetched so far has. */
  get hasUnknownKeys(): boolean {
    return this.own !== undefined && lacksKeysOf(this.own, phrasebook.wordsFor('en'));
  }

  /** Lays the page's phrases over a language's. `wanted` is the page's language, even if that is not loaded. */
  over(words: Words, wanted: string): Words {
    if (this.own === undefined) return words;
    const inputs = [
      words,
      wanted,
      phrasebook.wordsFor('en'),
      this.#isComplete(),
      ...flat(this.own),
    ];
    const known = this.#latest?.inputs;
    if (known?.length !== inputs.length || inputs.some((input, at) => input !== known[at])) {
      const notices = new Set<string>();
      const format = formatFor(wanted);
      // A page that tells the moves in its own words has supplied the language.
      const suppliesLanguage = words.tag === 'en' && !!this.own.rolled;
      const laid = this.#lay(
        'words',
        words,
        this.own,
        phrasebook.englishIn(format),
        notices,
      ) as Words;
      this.#latest = { inputs, notices, words: suppliesLanguage ? { ...laid, ...format } : laid };
    }
    return this.#latest!.words;
  }

  /** `shape` is the English, which says what each key takes. */
  #lay(path: string, usual: unknown, own: unknown, shape: unknown, notices: Set<string>): unknown {
    const notice = noticeOf(path, String(own), allowedInPlaceOf(shape));
    if (own == null || (shape === undefined && !this.#isComplete())) return usual;
    if (typeof own !== typeof shape || (typeof own === 'string' && !own.trim())) {
      notices.add(notice);
      return usual;
    }
    if (isGroup(own)) {
      const laid = Object.entries(own).map(([key, one]) => [
        key,
        this.#lay(`${path}.${key}`, (usual as Group)[key], one, (shape as Group)[key], notices),
      ]);
      return { ...(usual as Group), ...Object.fromEntries(laid) };
    }
    if (typeof own !== 'function') return own;
    return (...args: unknown[]) => {
      const text = attempt(own as Sentence, args);
      if (typeof text === 'string') return text;
      if (!notices.has(notice)) queueMicrotask(this.#onFault);
      notices.add(notice);
      return (usual as Sentence)(...args);
    };
  }
}

/** Calls a page's phrase. It gets copies of any lists, so that sorting the dice cannot change the game. */
function attempt(sentence: Sentence, args: unknown[]): unknown {
  try {
    return sentence(...args.map((one) => (Array.isArray(one) ? [...one] : one)));
  } catch {
    return undefined;
  }
}
