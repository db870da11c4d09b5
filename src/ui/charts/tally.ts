import { rollChancesOf } from '../../core/engine/odds.js';
import { diceIn, effectOf, type FullRules } from '../../core/engine/rules.js';
import type { Batch } from '../../stored/lab.js';
import type { ChartWords } from './words.js';

/** How often each face came up, and what followed each run of rolls with no bust. */
export class Tally {
  rolls = 0;
  dice = 0;
  readonly faces: number[] = [];
  /** By the length of the run before it: how many rolls there were, and how many were busts. */
  readonly cases: number[] = [];
  readonly busts: number[] = [];
  /** The rolls since the last bust. A run that has just ended still has its bust. */
  latestRun: number[][] = [];
  readonly #rules: FullRules;
  #run = 0;

  constructor(rules: FullRules) {
    this.#rules = rules;
  }

  add(dice: number[]): void {
    const isBust = typeof effectOf(this.#rules, dice) !== 'number';
    this.#countFaces(dice);
    this.cases[this.#run] = (this.cases[this.#run] ?? 0) + 1;
    this.busts[this.#run] = (this.busts[this.#run] ?? 0) + Number(isBust);
    if (!this.#run) this.latestRun = [];
    this.latestRun.push(dice);
    this.#run = isBust ? 0 : this.#run + 1;
  }

  /** One pair's run does not go on into the next pair's. */
  addBatch({ dice, isTally, runs = [dice.length] }: Batch): void {
    const size = diceIn(this.#rules);
    let at = 0;
    for (const length of runs) {
      this.#run = 0;
      for (const end = at + length; at + size <= end; at += size) {
        if (isTally) this.#countFaces(dice.slice(at, at + size));
        else this.add(dice.slice(at, at + size));
      }
    }
  }

  /** The rolls that came after at least `run` with no bust, and the share of them that were one. */
  after(run: number) {
    const sum = (counts: number[]) => counts.slice(run).reduce((total, count) => total + count, 0);
    const cases = sum(this.cases);
    return { cases, share: cases ? sum(this.busts) / cases : undefined };
  }

  /** Says in a sentence what has followed runs of that length so far. */
  inWords({ dice }: ChartWords, run: number, bust: string): string {
    const { cases, share } = this.after(run);
    if (!this.rolls) return dice.unrolled;
    return share === undefined
      ? dice.noRun(this.rolls, run, bust)
      : dice.found(this.rolls, run, cases, share, bust);
  }

  #countFaces(dice: number[]): void {
    this.rolls++;
    this.dice += dice.length;
    for (const face of dice) this.faces[face] = (this.faces[face] ?? 0) + 1;
  }
}

/**
 * A long run lasts as long as the mean wait for a bust, which is when people start to feel that one
 * is due.
 */
export const longRunOf = (rules: FullRules) =>
  Math.max(2, Math.round(1 / rollChancesOf(rules).loss));
