import { shownNames, type NameWords } from '../settings/names.js';
import type { Seat } from '../settings/players.js';

/** A player in a sentence. Many languages change the verb when it is "you". */
export interface Who {
  name: string;
  you: boolean;
}

/** These are kept apart from the other phrases, as the headless game needs only these. */
export const englishNames = (n: (value: number) => string) => ({
  you: 'You',
  computer: 'Computer',
  player: (number: number) => `Player ${n(number)}`,
});

export function namesOf(seats: Seat[], words: NameWords & { you: string }): Who[] {
  return shownNames(seats, words).map((name, seat) => {
    const you = seats[seat].name.toLowerCase() === 'you';
    return { name: you ? words.you : name, you };
  });
}
