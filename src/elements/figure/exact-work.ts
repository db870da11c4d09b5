import { perfectPlay, type PerfectPlay } from '../../ui/charts/perfect-play.js';
import { rulesText, type FullRules } from '../../core/engine/rules.js';
import type { Strategy } from '../../core/engine/strategies.js';
import { strategyOf, type NamedStrategy } from '../../core/settings/strategy.js';
import type { Task } from '../../core/state/job.js';
import { SharedJob, type JobKey } from '../../core/state/shared-job.js';

/** A figure's long work. Each method starts it, and gives `undefined` until it is done. */
export class ExactWork {
  readonly #solve: SharedJob<PerfectPlay>;
  readonly #other: SharedJob<unknown>;

  constructor(onChange: () => void) {
    this.#solve = new SharedJob(onChange);
    this.#other = new SharedJob(onChange);
  }

  get failure(): string | undefined {
    return this.#solve.job?.failure ?? this.#other.job?.failure;
  }

  perfectPlay(rules: FullRules): PerfectPlay | undefined {
    return this.#solve.join(['perfect play', rulesText(rules)], (work) => perfectPlay(rules, work))
      .result;
  }

  strategy(named: NamedStrategy, rules: FullRules): Strategy | undefined {
    return strategyOf(named) ?? this.perfectPlay(rules)?.solution.strategy;
  }

  resultOf<Result>(rules: FullRules, key: JobKey, task: Task<Result>): Result | undefined {
    return this.#other.join([rulesText(rules), ...key], task).result as Result | undefined;
  }

  stop(): void {
    this.#solve.leave();
    this.#other.leave();
  }
}
