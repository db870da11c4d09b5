import { shownNames } from '../settings/names.js';
import type { Seat } from '../settings/players.js';
import type { Who, Words } from './words.js';

export function namesOf(seats: Seat[], words: Words): Who[] {
  return shownNames(seats, words).map((name, seat) => {
    const you = seats[seat].name.toLowerCase() === 'you';
    return { name: you ? words.you : name, you };
  });
}
