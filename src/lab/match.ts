import type { FullRules } from '../engine/rules.js';
import { simulate } from '../engine/simulate.js';
import type { Strategy } from '../engine/strategies.js';
import type { Work } from '../engine/work.js';

/** A's share of the games so far, and its 95% interval. */
interface Standing {
  games: number;
  share: number;
  low: number;
  high: number;
}

const Z_95 = 1.959964;
const MAX_PAIRS_A_BATCH = 10_000;

/** Wilson's interval, which stays between 0 and 1 after only a few games. */
export function standingAfter(wins: number, games: number): Standing {
  const share = wins / games;
  const spread = Z_95 ** 2 / games;
  const centre = (share + spread / 2) / (1 + spread);
  const radius = Math.sqrt(spread * share * (1 - share) + spread ** 2 / 4) / (1 + spread);
  return { games, share, low: centre - radius, high: centre + radius };
}

/** Simulated games between A and B, in pairs, so that each starts equally often. */
export class Match {
  pairs = 0;
  /** A's wins when it started, and when B did. */
  first = 0;
  second = 0;
  readonly history: Standing[] = [];

  constructor(
    private readonly rules: FullRules,
    private readonly seed?: string,
  ) {}

  async play(a: Strategy, b: Strategy, games: number, { signal, onProgress }: Required<Work>) {
    const begin = this.pairs;
    const end = begin + games / 2;
    while (this.pairs < end) {
      // Batches grow with the count, which spaces the history evenly on a logarithmic axis.
      const size = Math.min(Math.ceil(this.pairs / 8) || 1, MAX_PAIRS_A_BATCH, end - this.pairs);
      const winsOf = async (seat: number) => {
        const seed = this.seed && `${this.seed}#${this.pairs}#${seat}`;
        const options = { games: size, seed, signal };
        return (await simulate(seat ? [b, a] : [a, b], this.rules, options)).wins[seat];
      };
      const [first, second] = [await winsOf(0), await winsOf(1)];
      this.pairs += size;
      this.first += first;
      this.second += second;
      this.history.push(standingAfter(this.first + this.second, 2 * this.pairs));
      onProgress((this.pairs - begin) / (end - begin));
    }
  }
}
