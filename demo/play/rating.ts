import { min, mean, sum } from 'd3-array';

/** What the rating needs of a game. */
export interface Rated {
  /** The points that the player's choices gave away. */
  points: number;
  /** How many choices the player made. */
  choices: number;
}

export const GAMES_RATED = 10;

/** A title waits for this many choices, which is three or four games. */
export const CHOICES_NEEDED = 100;

/** Each title, with the most points that may be given away in a game. Holding at 20 gives away about 5. */
export const TITLES = [
  ['master', 1.5],
  ['expert', 4],
  ['player', 8],
  ['learner', 20],
  ['beginner', Infinity],
] as const;

export type Title = (typeof TITLES)[number][0];

/** A game counts for at most this, so that one wild game cannot outweigh nine good ones. */
const MOST_POINTS = 50;

export const titleFor = (rating: number): Title => TITLES.find(([, most]) => rating <= most)![0];

export const choicesSeen = (games: Rated[]) => sum(games, ({ choices }) => choices);

/** The points given away in a game, over the last ten. It is `undefined` until enough has been seen. */
export function ratingOf(games: Rated[]): number | undefined {
  if (choicesSeen(games) < CHOICES_NEEDED) return undefined;
  return mean(games.slice(-GAMES_RATED), ({ points }) => Math.min(MOST_POINTS, points));
}

/** The title that the latest game earned, if it is better than any before it. */
export function newTitleIn(games: Rated[]): Title | undefined {
  const ratings = games.map((_, at) => ratingOf(games.slice(0, at + 1)));
  const [now, best] = [ratings.pop(), min(ratings, (one) => one)];
  if (now === undefined) return undefined;
  return best === undefined || (now < best && titleFor(now) !== titleFor(best))
    ? titleFor(now)
    : undefined;
}
