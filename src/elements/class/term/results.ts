import { sum } from 'd3-array';
import { setupOf, type Setup } from '../settings.js';
import { expectation } from './expectation.js';
import { pointsOf } from './past-game.js';
import { stoppingPointOf, type StoppingPoint } from './stopping.js';
import type { PastGame, Pupil } from '../../../stored/classes.js';

export interface Result {
  seat: number;
  /** The place, from 1. Tied pupils share one. */
  rank: number;
  score: number;
  /** Each round's change to the score, or `undefined` if it was missed. */
  points: (number | undefined)[];
  usual?: StoppingPoint;
  /** The exact mean score of always sitting at the usual total in the rounds that were played, if that is known. */
  expected?: number;
}

/** The rules and seats of a past game. `pupils` has everyone who might have played in it. */
export const setupOfPast = ({ sittings, choices }: PastGame, pupils: Pupil[]) =>
  setupOf({ fixed: {} }, { pupils: pupils.filter(({ id }) => id in sittings), choices });

/** Returns each seat's result, with the best first. */
export function resultsOf({ sittings, rounds }: PastGame, setup: Setup): Result[] {
  const unranked = setup.ids.flatMap((id, seat) => {
    if (!sittings[id]) return [];
    const points = pointsOf(sittings[id], rounds);
    const usual = stoppingPointOf([sittings[id]], rounds);
    const played = points.filter((one) => one !== undefined).length;
    const expected =
      usual && !usual.isAtLeast
        ? expectation({ ...setup, rounds: played })(usual.total)
        : undefined;
    return { seat, score: sum(points), points, usual, expected };
  });
  return unranked
    .map((one) => ({ ...one, rank: 1 + unranked.filter(({ score }) => score > one.score).length }))
    .sort((a, b) => a.rank - b.rank);
}
