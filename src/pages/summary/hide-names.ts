import { wordsIn } from '../../core/people/names.js';

/** A script that puts no spaces between its words. */
const UNSPACED = /\p{sc=Han}/u;

/** Returns a function that takes these names, and each word of them, out of what a pupil wrote. */
export function nameHider(names: string[]): (text: string) => string {
  const hidden = new Set(
    names.flatMap(wordsIn).filter((word) => word.length > 1 || UNSPACED.test(word)),
  );
  const unspaced = [...hidden].filter((word) => UNSPACED.test(word));
  return (text) =>
    unspaced
      .reduce((left, word) => left.replaceAll(word, '…'), text)
      .replace(/[\p{L}\p{M}\p{N}]+(['’](?!s\b)\p{L}+)?/gu, (word) =>
        hidden.has(wordsIn(word)[0]) ? '…' : word,
      );
}
