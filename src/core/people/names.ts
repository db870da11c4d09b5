// The one place where people's names are compared.

/** Two names have the same key only if they differ in nothing but case, spacing or `Lee, Sam` for `Sam Lee`. */
export const nameKey = (name: string) =>
  name
    .normalize()
    .toLowerCase()
    .replace(/^([^,]+),([^,]+)$/, '$2 $1')
    .replace(/\s+/g, ' ')
    .replaceAll('’', "'")
    .trim();

/** Text in lower case and with no accents, for searching. */
export const plainText = (text: string) =>
  text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** A name's plain words in order of the alphabet, so that `O'Neil, Zoë` gives `oneil` and `zoe`. */
export const wordsIn = (name: string): string[] =>
  (
    plainText(name)
      .replace(/['’]/g, '')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  ).sort();

/** The share of their letters that two words have in common, in any order. */
function sharedLetters(a: string, b: string): number {
  const left = [...b];
  const shared = [...a].filter(
    (letter) => left.includes(letter) && left.splice(left.indexOf(letter), 1),
  );
  return shared.length / Math.max([...a].length, [...b].length, 1);
}

/** From this likeness on, two names are worth a question. */
const ALIKE = 0.6;

/**
 * From 0 to 1. It is 1 if every word of one name is in the other, with its letters in any order.
 * Names are compared word by word, as any two long names share most of their letters.
 */
export function likenessOf(a: string, b: string): number {
  const [fewer, more] = [a, b].map(wordsIn).sort((one, other) => one.length - other.length);
  // Canvas runs a name's words together, as in `okaforada`.
  if (fewer.length === 1 && sharedLetters(fewer[0], more.join('')) === 1) return 1;
  const best = fewer.map((word) => Math.max(...more.map((other) => sharedLetters(word, other))));
  const worst = Math.min(...best, 1);
  return best.includes(1) ? Math.max(ALIKE, worst) : worst - 0.05;
}

export type Comparison = 'same' | 'ask' | 'different';

/**
 * Only `same` may join two things, and then only if one person alone has that name on each side.
 * `ask` is never more than a question for the teacher.
 */
export function compareNames(a: string, b: string): Comparison {
  if (nameKey(a) && nameKey(a) === nameKey(b)) return 'same';
  return likenessOf(a, b) >= ALIKE ? 'ask' : 'different';
}
