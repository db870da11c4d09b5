/** A share of some games, and its 95% interval. */
export interface Standing {
  games: number;
  share: number;
  low: number;
  high: number;
}

const Z_95 = 1.959964;

/** Wilson's interval, which stays between 0 and 1 after only a few games. */
export function standingAfter(wins: number, games: number): Standing {
  const share = wins / games;
  const spread = Z_95 ** 2 / games;
  const centre = (share + spread / 2) / (1 + spread);
  const radius = Math.sqrt(spread * share * (1 - share) + spread ** 2 / 4) / (1 + spread);
  return { games, share, low: centre - radius, high: centre + radius };
}
