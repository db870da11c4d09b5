import { standingAfter, type Standing } from '../../core/engine/interval.js';
import type { FullRules } from '../../core/engine/rules.js';
import { simulate } from '../../core/engine/simulate.js';
import type { Strategy } from '../../core/engine/strategies.js';
import type { Work } from '../../core/engine/work.js';

const MAX_PAIRS_A_BATCH = 10_000;

/** Simulated games between A and B, in pairs, so that each starts equally often. */
export class Match {
  pairs = 0;
  /** A's wins when it started, and when B did. */
  first = 0;
  second = 0;
  readonly history: Standing[] = [];
  /** How many games each run has played. The same runs with the same seed give the same match. */
  readonly runs: number[] = [];

  constructor(
    private readonly rules: FullRules,
    private readonly seed: string,
  ) {}

  async play(a: Strategy, b: Strategy, games: number, { signal, onProgress }: Required<Work>) {
    const begin = this.pairs;
    const end = begin + games / 2;
    const run = this.runs.push(0) - 1;
    while (this.pairs < end) {
      // Batches grow with the count, which spaces the history evenly on a logarithmic axis.
      const size = Math.min(Math.ceil(this.pairs / 8) || 1, MAX_PAIRS_A_BATCH, end - this.pairs);
      const winsOf = async (seat: number) => {
        const seed = `${this.seed}#${this.pairs}#${seat}`;
        const options = { games: size, seed, signal };
        return (await simulate(seat ? [b, a] : [a, b], this.rules, options)).wins[seat];
      };
      const [first, second] = [await winsOf(0), await winsOf(1)];
      this.pairs += size;
      this.runs[run] += 2 * size;
      this.first += first;
      this.second += second;
      this.history.push(standingAfter(this.first + this.second, 2 * this.pairs));
      onProgress((this.pairs - begin) / (end - begin));
    }
  }
}
