// A class's past games, taken together.
import { mean, sum } from 'd3-array';
import { isPerson } from '../pupils.js';
import { pointsOf } from './past-game.js';
import { setupOfPast } from './results.js';
import { bestStop, stoppingPointOf, type StoppingPoint } from './stopping.js';
import type { Pupil, PastGame } from '../../../stored/classes.js';

export interface TermRow {
  pupil: Pupil;
  /** For each game: the score, and whether a round of it was missed. It is absent if all were. */
  scores: ({ score: number; isPartial: boolean } | undefined)[];
  rounds: number;
  /** The mean points of the rounds that the pupil played. */
  perRound?: number;
  /** How far that is above the class's mean in those same rounds, so a lucky day off changes nothing. */
  lead?: number;
}

export function termRows(games: PastGame[], pupils: Pupil[]): TermRow[] {
  const people = pupils.filter(isPerson);
  const points = games.map(({ sittings, rounds }) =>
    people.map(({ id }) => sittings[id] && pointsOf(sittings[id], rounds)),
  );
  const means = games.map(({ rounds }, game) =>
    rounds.map((_, round) => mean(points[game], (own) => own?.[round])!),
  );
  return people.map((pupil, row) => {
    const played = points.flatMap(
      (all, game) =>
        all[row]?.flatMap((won, round) =>
          won === undefined ? [] : { won, lead: won - means[game][round] },
        ) ?? [],
    );
    return {
      pupil,
      scores: points.map(
        ({ [row]: own }) => own && { score: sum(own), isPartial: own.includes(undefined) },
      ),
      rounds: played.length,
      perRound: mean(played, ({ won }) => won),
      lead: mean(played, ({ lead }) => lead),
    };
  });
}

/** Where the class stopped in one game, and where it should have. */
export interface Stops {
  /** Of all the class's rounds together. */
  usual?: StoppingPoint;
  /** The stopping point of each pupil whose rounds show one. */
  each: number[];
  best: number;
}

export function termStops(games: PastGame[], pupils: Pupil[]): Stops[] {
  const people = pupils.filter(isPerson);
  const bestByRules = new Map<string, number>();
  return games.map((game) => {
    const rules = JSON.stringify(game.choices);
    if (!bestByRules.has(rules)) bestByRules.set(rules, bestStop(setupOfPast(game, [])));
    const sittings = people.map(({ id }) => game.sittings[id]).filter(Boolean);
    const each = sittings.map((own) => stoppingPointOf([own], game.rounds));
    return {
      usual: stoppingPointOf(sittings, game.rounds),
      each: each.flatMap((one) => (one && !one.isAtLeast ? one.total : [])),
      best: bestByRules.get(rules)!,
    };
  });
}
