import { shownNames, toldApart } from '../../../core/settings/names.js';
import type { Seat } from '../../../core/settings/players.js';
import type { Pupil } from '../../../stored/classes.js';
import type { ClassController } from '../class-controller.js';
import { seatFor } from '../pupils.js';
import type { Register } from '../register.js';
import type { Words } from '../words.js';

/** What every part of the view draws from. */
export interface ClassScene {
  controller: ClassController;
  /** This is absent when the page gives the players. */
  register?: Register;
  words: Words;
  names: string[];
  notices: string[];
  isUnsaved: boolean;
  /** Starts or leaves the example class. */
  showExample(isShown: boolean): void;
}

export type FormScene = ClassScene & { register: Register };

/** A namesake in the register has a number of their own. Any others are numbered by their order. */
export function namesIn(
  { seats, numbers }: { seats: Seat[]; numbers: (number | undefined)[] },
  words: Words,
) {
  const names = shownNames(seats, words).map((name, seat) =>
    numbers[seat] ? `${name} (${words.n(numbers[seat])})` : name,
  );
  return toldApart(names, words.n);
}

export const namesOf = (pupils: Pupil[], words: Words) =>
  namesIn({ seats: pupils.map(seatFor), numbers: pupils.map(({ number }) => number) }, words);

/** A sentence names at most this many pupils, and otherwise gives their number. */
export const MOST_NAMED = 3;
