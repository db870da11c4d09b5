import { nameKey } from '../people/names.js';
import type { Seat } from './players.js';

export interface NameWords {
  computer: string;
  player(number: number): string;
  n(value: number): string;
}

/** Names as they are shown: the default ones are translated, and unnamed computers numbered. */
export function shownNames(seats: Seat[], words: NameWords): string[] {
  const unnamed = seats.filter((seat) => !seat.name);
  return seats.map((seat) => {
    const number = /^Player ([1-9]\d?\d?)$/.exec(seat.name)?.[1];
    if (number) return words.player(Number(number));
    const suffix = unnamed.length > 1 ? ` ${words.n(unnamed.indexOf(seat) + 1)}` : '';
    return seat.name || words.computer + suffix;
  });
}

/** Numbers those who share a name: `Ada (1)` and `Ada (2)`. */
export function toldApart(names: string[], write: (number: number) => string): string[] {
  const keys = names.map(nameKey);
  if (new Set(keys).size === keys.length) return names;
  const counts = new Map<string, number>();
  const numbers = keys.map((key) => counts.set(key, (counts.get(key) ?? 0) + 1).get(key)!);
  return names.map((name, at) =>
    counts.get(keys[at])! > 1 ? `${name} (${write(numbers[at])})` : name,
  );
}
