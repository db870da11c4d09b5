import type { Work } from '../engine/work.js';

export type Task<Result = unknown> = (work: Required<Work>) => Promise<Result>;

/** One piece of long work at a time, with its progress and its result or failure. */
export class Job<Result = unknown> {
  result?: Result;
  /** Why there will be no result. */
  failure?: string;
  /** From 0 to 1, or `undefined` when idle. */
  progress?: number;
  readonly #onChange: () => void;
  #running?: AbortController;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get isRunning(): boolean {
    return this.progress !== undefined;
  }

  /** Takes the place of any task that is under way. `onChange` is not called before this returns. */
  run(task: Task<Result>): void {
    this.#running?.abort();
    this.#running = new AbortController();
    this.result = this.failure = undefined;
    this.progress = 0;
    const { signal } = this.#running;
    const report = (changes: Pick<Job<Result>, 'result' | 'failure' | 'progress'>) => {
      if (signal.aborted) return;
      Object.assign(this, changes);
      this.#onChange();
    };
    task({ signal, onProgress: (progress) => report({ progress }) }).then(
      (result) => report({ result, progress: undefined }),
      (error: Error) => report({ failure: error.message, progress: undefined }),
    );
  }

  /** Stops the work and drops its result. `why` becomes its failure. */
  cancel(why?: string): void {
    this.#running?.abort();
    this.result = this.progress = undefined;
    this.failure = why;
    this.#onChange();
  }
}
