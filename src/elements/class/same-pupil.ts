// Finds a new name on an edited list that may be a pupil whose old name has gone from it.
import { greatest } from 'd3-array';
import { wordsIn } from './pupils.js';
import type { Pupil } from '../../stored/classes.js';

export interface Doubt {
  newcomer: Pupil;
  leaver: Pupil;
}

/** From this likeness on, the teacher is asked. `Bne` and `Ben` have 1, and so do namesakes. */
const ALIKE = 0.6;

/** The share of their letters that two names have in common, in any order, or 1 if they are the same. */
function likeness(a: string, b: string): number {
  const left = [...b];
  const shared = [...a].filter(
    (letter) => left.includes(letter) && left.splice(left.indexOf(letter), 1),
  );
  return shared.length / Math.max(a.length, b.length, 1);
}

/** Whole names are compared word by word, as any two long names share most of their letters. */
function likenessOf({ newcomer, leaver }: Doubt): number {
  const [ours, theirs] = [newcomer, leaver]
    .map(({ entry }) => wordsIn(entry))
    .sort((a, b) => a.length - b.length);
  const best = ours.map((word) => Math.max(0, ...theirs.map((other) => likeness(word, other))));
  return best.includes(1) ? Math.max(ALIKE, Math.min(...best)) : Math.min(...best, 1) - 0.05;
}

/**
 * The likeliest pair that the teacher has not ruled out. A name that has simply been typed over, as
 * `isTypedOver` says, is asked about however unlike the two are.
 */
export function firstDoubt(
  pairs: Doubt[],
  isTypedOver: (pair: Doubt) => boolean,
): Doubt | undefined {
  const likely = pairs.filter((pair) => likenessOf(pair) >= ALIKE || isTypedOver(pair));
  return greatest(likely, likenessOf);
}
