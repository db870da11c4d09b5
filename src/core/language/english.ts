/** Puts the right article before a number, as in `a 6` and `an 8`. */
export const aNumber = (value: number) =>
  `${/^(8\d?|11|18)$/.test(String(value)) ? 'an' : 'a'} ${value}`;
