import { entryOf, seatOf } from '../../core/settings/players.js';

const EMAIL = /[<([]?(?:mailto:)?[^\s<>()[\],;:"]{1,64}@[^\s<>()[\],;"]+[>)\]]?/g;
const NUMBERING = /^(?:[#(]?\p{Nd}+[.):\s-]+|[-–•*·]\s*)/u;

/** A school's form after a name, as in `Smith, Amelia (8B)`. */
const FORM = / \((?:\d{1,2}\p{L}{1,3}\d?|\p{L}{1,2}\d{1,2}\p{L}?)\)$/u;

/** No name is longer, and the patterns would be slow on a cell that is. */
const LONGEST_CELL = 300;

/** A cell without its numbering, email address or quotes. An address alone stays. */
export function nameIn(cell: string): string {
  const bare = cell.slice(0, LONGEST_CELL).replace(NUMBERING, '').trim();
  const name = bare
    .replace(FORM, '')
    .replace(EMAIL, '')
    .replace(/^[\s,;–-]+|[\s,;–-]+$/g, '');
  return (name || bare).replace(/^"([^"]*)"$/, '$1').replace(/\s+/g, ' ');
}

/** `Robo:hold-at-20` is a computer, and any other colon is part of a name. */
export function entryFor(name: string): string {
  let isComputer = true;
  const seat = seatOf(name, () => (isComputer = false));
  return entryOf(isComputer ? seat : { name });
}

export const isComputer = (text: string) => !!seatOf(entryFor(text), () => {}).strategy;
