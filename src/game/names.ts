import type { Seat } from '../settings/players.js';
import type { Who, Words } from './words.js';

/** Names as they are shown: the default ones are translated, and unnamed computers numbered. */
export function namesOf(seats: Seat[], words: Words): Who[] {
  const unnamed = seats.filter((seat) => !seat.name);
  return seats.map((seat) => {
    if (seat.name.toLowerCase() === 'you') return { name: words.you, you: true };
    const number = /^Player ([1-9]\d?\d?)$/.exec(seat.name)?.[1];
    if (number) return { name: words.player(Number(number)), you: false };
    const suffix = unnamed.length > 1 ? ` ${words.n(unnamed.indexOf(seat) + 1)}` : '';
    return { name: seat.name || words.computer + suffix, you: false };
  });
}
