import { isWhole } from '../engine/checks.js';
import { MAX_TARGET } from '../engine/rules.js';

/** Turns text, as people type it, into a checked value. */
export interface Reader<Value, Written = unknown> {
  /** What the notice offers in place of a value that cannot be used. */
  allowed: string;
  /** `text` is trimmed. `list` is there when an array was assigned to the property. */
  read(text: string, list?: readonly unknown[]): Value | undefined;
  /** The words that it takes, if it takes only a few. A form offers them. */
  options?: readonly string[];
  /** Never set. It carries the type that TypeScript offers for the setting. */
  written?: Written;
}

type Numeric = number | `${number}`;
export type Switch = boolean | '' | 'on' | 'off' | 'true' | 'false';
export type NumberList = string | readonly number[];

/** Every way to write some of the words, each at most once, with one kind of gap between them. */
type Joined<Word extends string, Gap extends string, All extends string = Word> = Word extends Word
  ? Word | `${Word}${Gap}${Joined<Exclude<All, Word>, Gap>}`
  : never;

/** Some of a setting's words, as an array or as text. */
export type WordList<Word extends string> =
  readonly Word[] | Joined<Word, ', '> | Joined<Word, ','> | Joined<Word, ' '>;

/** Commas, semicolons, tabs and line ends, with the forms that Chinese and Arabic keyboards type. */
export const SEPARATORS = /[,;\t\n\r，；、،؛]/;

export function entriesOf(text: string, list: readonly unknown[] = text.split(SEPARATORS)) {
  return list.map((entry) => String(entry ?? '').trim()).filter(Boolean);
}

/** Reads `Two Dice` and `two_dice` alike, as `two-dice`. */
export const keywordOf = (text: string) => text.toLowerCase().replace(/[\s_]+/g, '-');

const DIGIT = /\p{Nd}/u;

/** Writes the digits of any script as 0 to 9. Unicode has each script's ten in a row, from its zero. */
export const withPlainDigits = (text: string) =>
  text.replace(/(?![0-9])\p{Nd}/gu, (digit) => {
    let before = 0;
    while (DIGIT.test(String.fromCodePoint(digit.codePointAt(0)! - before - 1))) before++;
    return String(before % 10);
  });

/** Takes digits only, because `1,000` is a thousand in some countries and one in others. */
function numberOf(text: string): number {
  const plain = withPlainDigits(text.normalize('NFKC'));
  return /^\d+$/.test(plain) ? Number(plain) : NaN;
}

export const whole = (min: number, max: number): Reader<number, Numeric> => ({
  allowed: `a whole number from ${min} to ${max}`,
  read(text) {
    const value = numberOf(text);
    return isWhole(value, min, max) ? value : undefined;
  },
});

export const oneOf = <Word extends string>(
  words: readonly Word[],
  aliases: Record<string, Word> = {},
): Reader<Word, Word> => ({
  allowed: words.join(', '),
  options: words,
  read(text) {
    const keyword = keywordOf(text);
    const meant = Object.hasOwn(aliases, keyword) ? aliases[keyword] : keyword;
    return words.find((word) => word === meant);
  },
});

const offOrOn = oneOf(['off', 'on'], { '': 'on', true: 'on', false: 'off' });

export const onOff: Reader<boolean, Switch> = {
  allowed: offOrOn.allowed,
  read(text) {
    const word = offOrOn.read(text);
    return word && word === 'on';
  },
};

export const anyText: Reader<string, string> = { allowed: 'any text', read: (text) => text };

export const points = whole(1, MAX_TARGET);

/** Reads a list of whole numbers, which spaces may separate too. Any other entry gives `NaN`. */
export const numbersIn = (text: string) => entriesOf(text.replace(/\s/g, ',')).map(numberOf);

export const seed: Reader<string, string | number> = {
  allowed: 'any text but empty',
  read: (text) => text || undefined,
};

export const scoreList = (seats: number, target: number): Reader<number[], NumberList> => ({
  allowed: `a whole number from 0 to ${target - 1} for each of the ${seats} seats`,
  read(text) {
    const scores = numbersIn(text);
    const fit = scores.length === seats && scores.every((score) => isWhole(score, 0, target - 1));
    return fit ? scores : undefined;
  },
});
