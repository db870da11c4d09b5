import { exactLimit } from '../engine/exact/limits.js';
import { rulesText, type FullRules } from '../engine/rules.js';
import type { Solution } from '../engine/solve.js';
import type { Strategy } from '../engine/strategies.js';
import { SharedJob, isSameKey, type JobKey } from '../state/shared-job.js';
import type { Analysis } from './coach/analysis.js';
import { identityOf, type Opponent } from './opponent.js';

/** One problem for the solver: how to play best under these rules, against this opponent. */
export interface Matchup {
  rules: FullRules;
  opponent: Opponent;
}

const keyOf = ({ rules, opponent }: Matchup) => ['solve', rulesText(rules), identityOf(opponent)];

export const limitOf = ({ rules, opponent }: Matchup) =>
  exactLimit(rules, opponent.kind !== 'optimal');

/** Works on one matchup at a time. Games on a page share each solve. */
export class Solver {
  /** Nothing is solved until this has been given. */
  analysis?: Analysis;

  readonly #solve: SharedJob<Solution>;
  #started?: JobKey;
  #failed?: JobKey;

  constructor(onChange: () => void) {
    this.#solve = new SharedJob(() => {
      if (this.#solve.job?.failure) this.#failed = this.#started;
      onChange();
    });
  }

  get progress(): number {
    return this.#solve.job?.progress ?? 0;
  }

  canSolve(matchup: Matchup): boolean {
    const hasFailed = this.#failed && isSameKey(this.#failed, keyOf(matchup));
    return !hasFailed && matchup.rules.target <= limitOf(matchup);
  }

  solutionOf(matchup: Matchup): Solution | undefined {
    return this.#solve.isOn(keyOf(matchup)) ? this.#solve.job!.result : undefined;
  }

  /** `opponent` is the function that plays the matchup's opponent. Optimal play has none. */
  start(matchup: Matchup, opponent?: Strategy): void {
    if (!this.analysis) return;
    const { solve } = this.analysis;
    this.#started = keyOf(matchup);
    this.#solve.join(this.#started, (work) => solve(matchup.rules, { ...work, opponent }));
  }

  /** Stops waiting for the current solve, unless it is for this matchup. */
  keepOnly(matchup?: Matchup): void {
    if (!matchup || !this.#solve.isOn(keyOf(matchup))) this.#solve.leave();
  }
}
