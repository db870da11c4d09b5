import type { Words } from '../words.js';

/** A page that says only `en` leaves the order of day and month to the reader's own browser. */
export const dateTagOf = ({ tag }: Words) =>
  navigator.languages.find((own) => own.startsWith(`${tag}-`)) ?? tag;
