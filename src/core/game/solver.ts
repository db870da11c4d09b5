import { exactLimit } from '../engine/exact/limits.js';
import { rulesText, type FullRules } from '../engine/rules.js';
import { solve, type Solution } from '../engine/solve.js';
import type { Strategy } from '../engine/strategies.js';
import { SharedJob, isSameKey, type JobKey } from '../state/shared-job.js';
import { identityOf, type Opponent } from './opponent.js';

/** Best play under some rules, against one opponent. */
export interface Matchup {
  rules: FullRules;
  opponent: Opponent;
}

const keyOf = ({ rules, opponent }: Matchup) => ['solve', rulesText(rules), identityOf(opponent)];

export const limitOf = ({ rules, opponent }: Matchup) =>
  exactLimit(rules, opponent.kind !== 'optimal');

/** Works on one matchup at a time. Games on a page share each solve. */
export class Solver {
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

  /** `opponent` plays the matchup's opponent. */
  start(matchup: Matchup, opponent?: Strategy): void {
    this.#started = keyOf(matchup);
    this.#solve.join(this.#started, (work) => solve(matchup.rules, { ...work, opponent }));
  }

  /** Lets go of any other matchup. */
  keepOnly(matchup?: Matchup): void {
    if (!matchup || !this.#solve.isOn(keyOf(matchup))) this.#solve.leave();
  }
}
