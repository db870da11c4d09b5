/** The number, list and plural formats of one language. */
export interface Format {
  tag: string;
  n(value: number): string;
  percent(chance: number): string;
  /** A change of chance, with its sign. */
  signed(chance: number): string;
  list(items: string[]): string;
  /** Picks the plural form for `count`, and writes it in place of `#`. */
  plural(
    count: number,
    forms: Partial<Record<Intl.LDMLPluralRule, string>> & { other: string },
  ): string;
}

/** Returns a formatter that makes its `Intl.NumberFormat` on first use, as that is slow. */
export function numberFormat(tag: string, options: Intl.NumberFormatOptions) {
  let format: Intl.NumberFormat | undefined;
  return (value: number) => {
    format ??= new Intl.NumberFormat(tag, options);
    return format.format(value);
  };
}

export function formatFor(tag: string): Format {
  const tenths = { style: 'percent', minimumFractionDigits: 1 } as const;
  // A page's first number format takes longer than all the rest of the game's start, and English
  // needs none before the first move.
  const isEnglish = tag.startsWith('en');
  const n = isEnglish ? String : numberFormat(tag, { useGrouping: false });
  return {
    tag,
    n,
    percent: isEnglish ? (chance) => `${(100 * chance).toFixed(1)}%` : numberFormat(tag, tenths),
    signed: numberFormat(tag, { ...tenths, signDisplay: 'exceptZero' }),
    list: (items) => new Intl.ListFormat(tag).format(items),
    plural(count, forms) {
      const form = forms[new Intl.PluralRules(tag).select(count)] ?? forms.other;
      return form.replace('#', n(count));
    },
  };
}

/** A language's name in that language, as in "Español". */
export function ownNameOf(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag)!;
  return name[0].toUpperCase() + name.slice(1);
}
