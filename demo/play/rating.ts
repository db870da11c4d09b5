import type { RatedGame } from './progress.js';
import type { AllOdds } from './rivals.js';

export const GAMES_RATED = 10;

/** Each title, with the most that may be given away in a game. Holding at 20 gives away 0.053. */
export const TITLES = [
  ['master', 0.015],
  ['expert', 0.04],
  ['player', 0.08],
  ['learner', 0.2],
  ['beginner', Infinity],
] as const;

export type Title = (typeof TITLES)[number][0];

export const titleFor = (rating: number): Title => TITLES.find(([, most]) => rating <= most)![0];

/** So that one wild game cannot outweigh nine good ones. */
const MOST_COST = 0.5;

/** Mistakes cost little against a rival who makes more. So each is weighted until holding at 20 rates the same against all. */
export const weightedCost = ({ rival, cost }: RatedGame, odds: AllOdds) =>
  Math.min(MOST_COST, (cost * odds.steady.usualLoss) / odds[rival].usualLoss);

/** The chance given away in a game, over the last ten. Lower is better. */
export function ratingOf(games: RatedGame[], odds: AllOdds): number {
  const latest = games.slice(-GAMES_RATED);
  return latest.reduce((sum, game) => sum + weightedCost(game, odds), 0) / latest.length;
}
