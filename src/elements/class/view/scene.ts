import { shownNames, toldApart } from '../../../core/settings/names.js';
import type { Seat } from '../../../core/settings/players.js';
import type { ClassController } from '../class-controller.js';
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
}

export const namesIn = ({ seats }: { seats: Seat[] }, words: Words) =>
  toldApart(shownNames(seats, words), words.n);

/** A sentence names at most this many pupils, and otherwise gives their number. */
export const MOST_NAMED = 3;
