import { numberFormat, type Format } from './format.js';
import type { Localized, Phrasebook } from './phrasebook.js';

/** The charts' number formats in one language. Unlike the game's, they group thousands. */
export function numbersFor(tag: string) {
  const format = (options: Intl.NumberFormatOptions) => {
    const write = numberFormat(tag, options);
    // What rounds to zero gets no minus sign. Safari 15 lacks `signDisplay: 'negative'`.
    return (value: number) => write(value <= 0 && write(-value) === write(0) ? 0 : value);
  };
  const number = format({ maximumFractionDigits: 2 });
  const counted: Format['plural'] = (count, forms) =>
    (forms[new Intl.PluralRules(tag).select(count)] ?? forms.other).replace('#', number(count));
  return {
    number,
    /** Works like `plural`, but groups the count's thousands. */
    counted,
    compact: format({ notation: 'compact' }),
    decimal: format({ minimumFractionDigits: 2, maximumFractionDigits: 2 }),
    percent: format({ style: 'percent', minimumFractionDigits: 1 }),
    finePercent: format({ style: 'percent', minimumFractionDigits: 3 }),
    roundPercent: format({ style: 'percent', maximumFractionDigits: 1 }),
  };
}

export type WithNumbers<Phrases> = Localized<Phrases> & ReturnType<typeof numbersFor>;

/** Returns a lookup that adds these formats to a language's phrases. Each language gets one object. */
export function withNumbers<Phrases extends object>(phrasebook: Phrasebook<Phrases>) {
  const known = new WeakMap<object, WithNumbers<Phrases>>();
  return (tag: string): WithNumbers<Phrases> => {
    const phrases = phrasebook.wordsFor(tag);
    if (!known.has(phrases)) known.set(phrases, { ...phrases, ...numbersFor(phrases.tag) });
    return known.get(phrases)!;
  };
}
