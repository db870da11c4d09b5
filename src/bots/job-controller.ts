import type { ReactiveControllerHost } from 'lit';

/** One piece of long work at a time, with its progress and its result or failure. */
export class JobController<Result> {
  result?: Result;
  failure?: string;
  /** From 0 to 1, or `undefined` when idle. */
  progress?: number;
  readonly #host: ReactiveControllerHost;
  #running?: AbortController;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  async run(
    job: (signal: AbortSignal, onProgress: (fraction: number) => void) => Promise<Result>,
  ): Promise<void> {
    this.clear();
    const running = new AbortController();
    this.#running = running;
    const report = (changes: Partial<JobController<Result>>) => {
      if (running.signal.aborted) return;
      Object.assign(this, changes);
      this.#host.requestUpdate();
    };
    report({ progress: 0 });
    try {
      report({
        result: await job(running.signal, (progress) => report({ progress })),
        progress: undefined,
      });
    } catch (error) {
      report({ failure: (error as Error).message, progress: undefined });
    }
  }

  /** Stops the work and drops its result. `why` is shown in its place. */
  clear(why?: string): void {
    this.#running?.abort();
    this.result = this.progress = undefined;
    this.failure = why;
    this.#host.requestUpdate();
  }
}
