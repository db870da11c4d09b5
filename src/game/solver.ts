import { exactLimit } from '../engine/exact/limits.js';
import { rulesText, type FullRules } from '../engine/rules.js';
import { solve, type Solution } from '../engine/solve.js';
import type { Strategy } from '../engine/strategies.js';
import { Job } from '../state/job.js';
import { identityOf, type Opponent } from './opponent.js';

/** Best play under some rules, against one opponent. */
export interface Matchup {
  rules: FullRules;
  opponent: Opponent;
}

/** One solve, shared by every game on the page that needs the same one. */
interface SharedSolve {
  matchup: Matchup;
  job: Job<Solution>;
  watchers: Set<() => void>;
}

/** Finished solves are up to 8 MB each, so only the latest few outlive their use. */
const KEPT = 4;

let solves: SharedSolve[] = [];

const isSame = (a: Matchup, b: Matchup) =>
  identityOf(a.opponent) === identityOf(b.opponent) && rulesText(a.rules) === rulesText(b.rules);

export const limitOf = ({ rules, opponent }: Matchup) =>
  exactLimit(rules, opponent.kind !== 'optimal');

/** Works on one matchup at a time. */
export class Solver {
  readonly #onChange: () => void;
  #solve?: SharedSolve;
  #failed?: Matchup;

  readonly #watcher = () => {
    if (this.#solve?.job.failure) this.#failed = this.#solve.matchup;
    this.#onChange();
  };

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get progress(): number {
    return this.#solve?.job.progress ?? 0;
  }

  canSolve(matchup: Matchup): boolean {
    const hasFailed = this.#failed && isSame(this.#failed, matchup);
    return !hasFailed && matchup.rules.target <= limitOf(matchup);
  }

  solutionOf(matchup: Matchup): Solution | undefined {
    return this.#solve && isSame(this.#solve.matchup, matchup) ? this.#solve.job.result : undefined;
  }

  /** Starts on a matchup, or joins another game's work on it. `strategy` plays its opponent. */
  start(matchup: Matchup, strategy?: Strategy): void {
    this.keepOnly(matchup);
    this.#solve ??=
      solves.find((one) => isSame(one.matchup, matchup)) ?? startSolve(matchup, strategy);
    this.#solve.watchers.add(this.#watcher);
  }

  /** Lets go of any other matchup. */
  keepOnly(matchup?: Matchup): void {
    const current = this.#solve;
    if (!current || (matchup && isSame(current.matchup, matchup))) return;
    this.#solve = undefined;
    current.watchers.delete(this.#watcher);
    dropIdleSolves();
  }
}

function startSolve(matchup: Matchup, opponent?: Strategy): SharedSolve {
  const watchers = new Set<() => void>();
  const job = new Job<Solution>(() => [...watchers].forEach((watcher) => watcher()));
  job.run((work) => solve(matchup.rules, { ...work, opponent }));
  const started = { matchup, job, watchers };
  solves.push(started);
  return started;
}

function dropIdleSolves(): void {
  const recent = solves.slice(-KEPT);
  // A page's function may hold on to the page's own objects.
  const isWorthKeeping = (one: SharedSolve) =>
    one.job.result && one.matchup.opponent.kind !== 'custom' && recent.includes(one);
  const idle = solves.filter((one) => one.watchers.size === 0 && !isWorthKeeping(one));
  for (const { job } of idle) job.cancel();
  solves = solves.filter((one) => !idle.includes(one));
}
