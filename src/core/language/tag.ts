/** The standard form of a language tag, or `undefined` if the text is not one. */
export function validTag(text?: string | null): string | undefined {
  try {
    return text ? Intl.getCanonicalLocales(text.trim())[0] : undefined;
  } catch {
    return undefined;
  }
}
