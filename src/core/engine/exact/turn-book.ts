import type { RollChances } from '../odds.js';
import type { Strategy } from '../strategies.js';
import { turnWalker } from '../turn.js';
import type { Steps } from '../work.js';

/** All the turn books of one piece of work may hold this many numbers together, which is 32 MB. */
export const SHELF = 4_000_000;

/** A record is the chance of no bust, the chance of winning at once and its own length, then pairs of a banked score and its chance. */
export const HEADER = 3;

/**
 * How a strategy's turn ends, for every pair of scores. Asking the strategy is the slow part of a
 * duel, and the answers do not depend on the opponent, so they are written down once.
 */
export class TurnBook {
  records = new Float64Array(1024);
  readonly #starts: Int32Array;
  readonly #walk: ReturnType<typeof turnWalker>;
  readonly #target: number;
  /** The chance of banking each score, while a turn is followed. */
  readonly #banks: Float64Array;
  #end = 0;
  #isComplete = false;

  constructor(strategy: Strategy, odds: RollChances, target: number) {
    this.#walk = turnWalker(strategy, odds, target);
    this.#target = target;
    this.#starts = new Int32Array(target * target).fill(-1);
    this.#banks = new Float64Array(target + 1);
  }

  /** Whether every turn is written down, so that the strategy will not be asked again. */
  get isComplete(): boolean {
    return this.#isComplete;
  }

  /** Writes down as many turns as fit in `room` numbers. The rest are followed each time. */
  *write(room: number): Steps<void> {
    const target = this.#target;
    let previous = -1;
    for (let cell = 0; cell < target * target; cell++) {
      if (this.#end > room) return;
      const start = this.#follow(Math.floor(cell / target), cell % target);
      // Most strategies play alike against neighbouring scores, and can share one record.
      if (previous < 0 || !this.#areAlike(previous, start)) {
        previous = start;
        this.#end += this.records[start + 2];
      }
      this.#starts[cell] = previous;
      yield cell / target ** 2;
    }
    this.#isComplete = true;
  }

  /** Where the record of a turn starts. Read `records` after this call. */
  startOf(score: number, opponentScore: number): number {
    const start = this.#starts[score * this.#target + opponentScore];
    return start < 0 ? this.#follow(score, opponentScore) : start;
  }

  /** Puts a turn's record after the last one that is kept. */
  #follow(score: number, opponentScore: number): number {
    const target = this.#target;
    const banks = this.#banks;
    const start = this.#end;
    this.#makeRoom(start + HEADER + 2 * target);
    const { records } = this;
    let kept = 0;
    let lowest = target;
    let highest = 0;
    this.#walk({ score, opponentScore, turnTotal: 0, rolls: 0, target }, (points, chance) => {
      const banked = Math.min(score + points, target);
      kept += chance;
      banks[banked] += chance;
      if (banked < lowest) lowest = banked;
      if (banked > highest && banked < target) highest = banked;
    });

    let at = start + HEADER;
    for (let banked = lowest; banked <= highest; banked++) {
      if (!banks[banked]) continue;
      records[at++] = banked;
      records[at++] = banks[banked];
      banks[banked] = 0;
    }
    records[start] = kept;
    records[start + 1] = banks[target];
    records[start + 2] = at - start;
    banks[target] = 0;
    return start;
  }

  #areAlike(first: number, second: number): boolean {
    const { records } = this;
    for (let at = 0; at < records[second + 2]; at++) {
      if (records[first + at] !== records[second + at]) return false;
    }
    return true;
  }

  #makeRoom(length: number): void {
    if (length <= this.records.length) return;
    const larger = new Float64Array(Math.ceil(1.5 * length));
    larger.set(this.records);
    this.records = larger;
  }
}
