import { wordsIn } from '../../core/people/names.js';

/** A script that puts no spaces between its words. */
const UNSPACED = /\p{sc=Han}/u;

/** Names, and parts of names, that are also everyday words. In lower case they are left alone. */
const EVERYDAY = new Set(
  `may will mark hope grace rose bill max chance long young best good little small short more rich lucky
june april sky star faith joy ever the an so do he on no we my go
de la le del da das dos di du el al van von der den luz sol mar pierre mas mais klein`.split(/\s+/),
);

const isEveryday = (word: string) => EVERYDAY.has(word);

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
        hidden.has(wordsIn(word)[0]) && !isEveryday(word) ? '…' : word,
      );
}
