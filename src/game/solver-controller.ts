import type { ReactiveController, ReactiveElement } from 'lit';
import { rulesText, type FullRules } from '../engine/rules.js';
import { solve, type Solution } from '../engine/solve.js';
import type { Strategy } from '../engine/strategies.js';
import { exactLimit } from '../engine/exact/limits.js';
import { identityOf, type Opponent } from './opponent.js';

/** Best play under some rules, against one opponent. */
export interface Problem {
  rules: FullRules;
  opponent: Opponent;
}

/** One solve, shared by every element on the page that needs the same one. */
interface Job {
  problem: Problem;
  progress: number;
  solution?: Solution;
  failed?: boolean;
  watchers: Set<() => void>;
  abort: AbortController;
}

/** Finished solves are up to 8 MB each, so only the latest few outlive their use. */
const KEPT = 4;

let jobs: Job[] = [];

const isSame = (a: Problem, b: Problem) =>
  identityOf(a.opponent) === identityOf(b.opponent) && rulesText(a.rules) === rulesText(b.rules);

export const limitOf = ({ rules, opponent }: Problem) =>
  exactLimit(rules, opponent.kind !== 'optimal');

/** Works on one problem at a time, while its host is connected. */
export class SolverController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #onChange: () => void;
  #job?: Job;
  #failed?: Problem;

  readonly #watcher = () => {
    if (this.#job?.failed) this.#failed = this.#job.problem;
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

  canSolve(problem: Problem): boolean {
    const hasFailed = this.#failed && isSame(this.#failed, problem);
    return !hasFailed && problem.rules.target <= limitOf(problem);
  }

  solutionOf(problem: Problem): Solution | undefined {
    return this.#job && isSame(this.#job.problem, problem) ? this.#job.solution : undefined;
  }

  /** Starts on a problem, or joins another element's work on it. `strategy` plays its opponent. */
  start(problem: Problem, strategy?: Strategy): void {
    this.keepOnly(problem);
    if (this.#job || !this.#host.isConnected) return;
    this.#job = jobs.find((job) => isSame(job.problem, problem)) ?? startJob(problem, strategy);
    this.#job.watchers.add(this.#watcher);
  }

  /** Lets go of any other problem. */
  keepOnly(problem?: Problem): void {
    const job = this.#job;
    if (!job || (problem && isSame(job.problem, problem))) return;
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

function startJob(problem: Problem, opponent?: Strategy): Job {
  const job: Job = { problem, progress: 0, watchers: new Set(), abort: new AbortController() };
  const report = (change: Partial<Job>) => {
    Object.assign(job, change);
    for (const watcher of [...job.watchers]) watcher();
  };
  const onProgress = (progress: number) => report({ progress });
  solve(problem.rules, { opponent, onProgress, signal: job.abort.signal }).then(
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
    job.solution && job.problem.opponent.kind !== 'custom' && recent.includes(job);
  const idle = jobs.filter((job) => job.watchers.size === 0 && !isWorthKeeping(job));
  for (const job of idle) job.abort.abort();
  jobs = jobs.filter((job) => !idle.includes(job));
}
