import type { ReactiveController, ReactiveElement } from 'lit';
import { exactLimit } from '../engine/exact/limits.js';
import { rulesText, type FullRules } from '../engine/rules.js';
import { solve, type Solution } from '../engine/solve.js';
import type { Strategy } from '../engine/strategies.js';
import { identityOf, type Opponent } from './opponent.js';

/** Best play under some rules, against one opponent. */
export interface Matchup {
  rules: FullRules;
  opponent: Opponent;
}

/** One solve, shared by every element on the page that needs the same one. */
interface Job {
  matchup: Matchup;
  progress: number;
  solution?: Solution;
  failed?: boolean;
  watchers: Set<() => void>;
  abort: AbortController;
}

/** Finished solves are up to 8 MB each, so only the latest few outlive their use. */
const KEPT = 4;

let jobs: Job[] = [];

const isSame = (a: Matchup, b: Matchup) =>
  identityOf(a.opponent) === identityOf(b.opponent) && rulesText(a.rules) === rulesText(b.rules);

export const limitOf = ({ rules, opponent }: Matchup) =>
  exactLimit(rules, opponent.kind !== 'optimal');

/** Works on one matchup at a time, while its host is connected. */
export class SolverController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #onChange: () => void;
  #job?: Job;
  #failed?: Matchup;

  readonly #watcher = () => {
    if (this.#job?.failed) this.#failed = this.#job.matchup;
    this.#onChange();
  };

  constructor(host: ReactiveElement, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
    host.addController(this);
  }

  get progress(): number {
    return this.#job?.progress ?? 0;
  }

  canSolve(matchup: Matchup): boolean {
    const hasFailed = this.#failed && isSame(this.#failed, matchup);
    return !hasFailed && matchup.rules.target <= limitOf(matchup);
  }

  solutionOf(matchup: Matchup): Solution | undefined {
    return this.#job && isSame(this.#job.matchup, matchup) ? this.#job.solution : undefined;
  }

  /** Starts on a matchup, or joins another element's work on it. `strategy` plays its opponent. */
  start(matchup: Matchup, strategy?: Strategy): void {
    this.keepOnly(matchup);
    if (this.#job || !this.#host.isConnected) return;
    this.#job = jobs.find((job) => isSame(job.matchup, matchup)) ?? startJob(matchup, strategy);
    this.#job.watchers.add(this.#watcher);
  }

  /** Lets go of any other matchup. */
  keepOnly(matchup?: Matchup): void {
    const job = this.#job;
    if (!job || (matchup && isSame(job.matchup, matchup))) return;
    this.#job = undefined;
    job.watchers.delete(this.#watcher);
    dropIdleJobs();
  }

  hostDisconnected(): void {
    // Not at once, so that moving the element does not restart its solve.
    queueMicrotask(() => {
      if (!this.#host.isConnected) this.keepOnly();
    });
  }
}

function startJob(matchup: Matchup, opponent?: Strategy): Job {
  const job: Job = { matchup, progress: 0, watchers: new Set(), abort: new AbortController() };
  const report = (change: Partial<Job>) => {
    Object.assign(job, change);
    for (const watcher of [...job.watchers]) watcher();
  };
  const onProgress = (progress: number) => report({ progress });
  solve(matchup.rules, { opponent, onProgress, signal: job.abort.signal }).then(
    (solution) => report({ solution }),
    () => report({ failed: true }),
  );
  jobs.push(job);
  return job;
}

function dropIdleJobs(): void {
  const recent = jobs.slice(-KEPT);
  // A page's function may hold on to the page's own objects.
  const isWorthKeeping = (job: Job) =>
    job.solution && job.matchup.opponent.kind !== 'custom' && recent.includes(job);
  const idle = jobs.filter((job) => job.watchers.size === 0 && !isWorthKeeping(job));
  for (const job of idle) job.abort.abort();
  jobs = jobs.filter((job) => !idle.includes(job));
}
