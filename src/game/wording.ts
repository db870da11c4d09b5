import { noticeOf } from '../settings/notices.js';
import type { Words } from './words.js';

const LABELS = [
  'roll',
  'hold',
  'undo',
  'newGame',
  'resetWins',
  'you',
  'computer',
  'wins',
  'best',
  'help',
] as const;

export type OwnWords = Partial<Record<(typeof LABELS)[number], string>>;

const isUsable = ([key, text]: [string, unknown]) =>
  LABELS.some((label) => label === key) && typeof text === 'string' && text.trim() !== '';

/** A page's own labels, laid over those of the language. */
export class Wording {
  own?: OwnWords;
  #latest?: { words: Words; labels: string; result: Words };

  /** The same object until either changes. */
  over(words: Words): Words {
    const usable = this.#entries.filter(isUsable);
    const labels = JSON.stringify(usable);
    if (this.#latest?.words !== words || this.#latest.labels !== labels) {
      this.#latest = { words, labels, result: { ...words, ...Object.fromEntries(usable) } };
    }
    return this.#latest.result;
  }

  get notices(): string[] {
    const allowed = `an object with text for some of ${LABELS.join(', ')}`;
    if (this.own && typeof this.own !== 'object')
      return [noticeOf('words', String(this.own), allowed)];
    const unusable = this.#entries.filter((entry) => !isUsable(entry));
    return unusable.map(([key, text]) => noticeOf(`words.${key}`, String(text), allowed));
  }

  get #entries(): [string, unknown][] {
    const entries = typeof this.own === 'object' ? Object.entries(this.own) : [];
    return entries.filter(([, text]) => text != null);
  }
}
