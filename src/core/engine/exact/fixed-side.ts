import type { Side } from './side.js';
import { HEADER, type TurnBook } from './turn-book.js';

/**
 * A side that follows a strategy, whatever the odds. With b(s) for the chance that its turn banks
 * the score s:
 *
 *     kept = Σ b(s)
 *     won = Σ b(s) × (1 − P(j, s)), where P(j, s) is the rival's, and 0 from the target on
 */
export class FixedSide implements Side {
  readonly table: Float64Array;
  kept = 0.5;
  won = 0.5;
  /** A fixed strategy ignores the odds, so this margin is wider than any chance can move. */
  margin = 1.5;
  readonly #book: TurnBook;
  readonly #target: number;
  #planned = -1;

  constructor(book: TurnBook, target: number) {
    this.#book = book;
    this.#target = target;
    this.table = new Float64Array(target * target);
  }

  /** A page's strategy may be slow, so this is set high enough to make long work pause often. */
  get cost(): number {
    return this.#book.isComplete ? this.#target : Infinity;
  }

  plan(score: number, opponentScore: number, rival: Float64Array): void {
    const cell = score * this.#target + opponentScore;
    // Newton's method may ask again, and the answer would be the same.
    if (cell === this.#planned) return;
    this.#planned = cell;
    const start = this.#book.startOf(score, opponentScore);
    const { records } = this.#book;
    const row = opponentScore * this.#target;
    const end = start + (records[start + 2] | 0);
    let won = records[start + 1];
    for (let at = start + HEADER; at < end; at += 2) {
      won += records[at + 1] * (1 - rival[row + (records[at] | 0)]);
    }
    this.kept = records[start];
    this.won = won;
  }
}
