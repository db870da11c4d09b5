import { firstHoldsOf } from '../../../ui/charts/perfect-play.js';
import { randomSource } from '../../../core/engine/dice.js';
import { duel } from '../../../core/engine/duel.js';
import { fullRules, type FullRules } from '../../../core/engine/rules.js';
import { holdAt, ignoringRolls, type Strategy } from '../../../core/engine/strategies.js';
import { inSlices, type Steps } from '../../../core/engine/work.js';
import type { Challenge, Learner } from '../learners/learner.js';
import type { Method } from './methods.js';

/** Training pauses after this many games. Pressing Run again carries on to the next number. */
const ENDS = [1_000_000, 10_000_000];

/** The curve has a point at these multiples of each power of ten, which look evenly spaced on its logarithmic axis. */
const ROUND = [1, 1.5, 2, 3, 5, 7];

function roundAbove(count: number): number {
  for (let power = 10; ; power *= 10) {
    const next = ROUND.find((one) => one * power > count);
    if (next) return next * power;
  }
}

/** Trains one learner from scratch, and records its exact chance of winning as it improves. */
export class Training {
  /** Maps a number of games or sweeps to the learner's chance of winning then, when it goes first. */
  readonly curve = new Map<number, number>();
  readonly learner: Learner;
  readonly strategy: Strategy;
  readonly rules: FullRules;
  firstHolds?: Uint16Array;
  /** The number of games or sweeps at the latest point of the curve. */
  scored = 0;
  #done = 0;
  /** A sweep that was stopped goes on from where it was, so that a seed's result never depends on timing. */
  #underWay?: Iterator<unknown>;

  constructor(
    readonly name: string,
    readonly method: Method,
    readonly challenge: Challenge,
    settings: Record<string, number>,
    seed: string,
  ) {
    this.learner = method.create(challenge, randomSource(seed), settings);
    this.strategy = ignoringRolls(this.learner.strategy);
    this.rules = fullRules({ target: challenge.target });
  }

  get isFinished(): boolean {
    return (
      this.scored >= ENDS.at(-1)! || (!!this.learner.hasSettled?.() && this.scored === this.#done)
    );
  }

  get isAtAnEnd(): boolean {
    return this.isFinished || ENDS.includes(this.scored);
  }

  /** Practises up to the next point of the curve, and scores it. `isSingle` makes that one sweep. */
  async step(signal: AbortSignal, isSingle: boolean): Promise<void> {
    const work = { signal, onProgress() {} };
    const byOne = this.method.unit === 'sweeps' && (isSingle || this.scored < 40);
    await inSlices(
      this.#practise(Math.max(this.#done, byOne ? this.scored + 1 : roundAbove(this.scored))),
      work,
    );
    const { first } = await duel(this.strategy, holdAt(this.challenge.threshold), this.rules, work);
    this.firstHolds = await firstHoldsOf(this.strategy, this.rules, work);
    this.scored = this.#done;
    this.curve.set(this.scored, first);
  }

  /** Practises as far as an earlier run with the same seed did, which makes the same learner. */
  async repeat(curve: [number, number][], signal: AbortSignal): Promise<void> {
    const [count] = curve.at(-1)!;
    await inSlices(this.#practise(count), { signal });
    this.firstHolds = await firstHoldsOf(this.strategy, this.rules, { signal, onProgress() {} });
    for (const [done, chance] of curve) this.curve.set(done, chance);
    this.scored = this.#done;
  }

  *#practise(goal: number): Steps<void> {
    while ((this.#done < goal || this.#underWay) && !this.learner.hasSettled?.()) {
      this.#underWay ??= this.learner.practise()?.[Symbol.iterator]();
      while (this.#underWay && !this.#underWay.next().done) yield 0;
      this.#underWay = undefined;
      // Looking at the clock costs more than a game.
      if (++this.#done % 50 === 0) yield 0;
    }
  }
}
