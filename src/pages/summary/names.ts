const plain = (name: string) => name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

const wordsIn = (name: string) => plain(name).match(/[\p{L}\p{N}]+/gu) ?? [];

/** A script that puts no spaces between its words. */
const UNSPACED = /\p{sc=Han}/u;

/** Whether one letter was added, dropped or changed, or two neighbours were swapped. */
function isSlip(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const [ours, theirs] = [a.slice(at), b.slice(at)];
  const swapped = `${ours[1]}${ours[0]}${ours.slice(2)}`;
  return (
    [ours.slice(1), swapped].includes(theirs) || [ours, ours.slice(1)].includes(theirs.slice(1))
  );
}

/**
 * Whether two names on one report are one pupil's, with a slip mended or a surname added. If not, the
 * next pupil at the computer has signed it. `Dan` and `Jan` are too short to tell, and so stay apart.
 */
export function isMended(a: string, b: string): boolean {
  const [fewer, more] = [a, b].map(wordsIn).sort((one, other) => one.length - other.length);
  const isLike = (word: string, other: string) =>
    isSlip(word, other) &&
    (word.length !== other.length ||
      fewer.join('').length > 4 ||
      [...word].sort().join() === [...other].sort().join());
  return fewer.every((word) => more.some((other) => word === other || isLike(word, other)));
}

/** Returns a function that takes these names, and each word of them, out of what a pupil wrote. */
export function nameHider(names: string[]): (text: string) => string {
  const hidden = new Set(
    names.flatMap(wordsIn).filter((word) => word.length > 1 || UNSPACED.test(word)),
  );
  const unspaced = [...hidden].filter((word) => UNSPACED.test(word));
  return (text) =>
    unspaced
      .reduce((left, word) => left.replaceAll(word, '…'), text)
      .replace(/[\p{L}\p{M}\p{N}]+/gu, (word) => (hidden.has(plain(word)) ? '…' : word));
}
