/** `a 6`, `an 8` */
export const aNumber = (value: number) =>
  `${/^(8\d?|11|18)$/.test(String(value)) ? 'an' : 'a'} ${value}`;
