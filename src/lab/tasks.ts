import type { Work } from '../engine/work.js';

export type Job = (work: Required<Work>) => Promise<unknown>;

interface Running {
  progress: number;
  abort: AbortController;
}

interface Answer {
  key: string;
  value?: unknown;
  /** Why there will be no value: the engine's refusal, or the Stop button. */
  failure?: string;
}

export const STOPPED = 'stopped';
const EXPERIMENT = 'experiment';

/** An activity's long work: one experiment at a time, and the exact answers that it needs. */
export class Tasks {
  /** Whether the latest experiment was stopped before its end. */
  wasInterrupted = false;
  readonly #running = new Map<string, Running>();
  readonly #questions = new Map<string, { key(): unknown; job: Job }>();
  readonly #answers = new Map<string, Answer>();
  #waiting: Job[] = [];
  readonly #redraw: () => void;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  /** From 0 to 1, or `undefined` when idle. */
  get progress(): number | undefined {
    const fractions = [...this.#running.values()].map(({ progress }) => progress);
    return fractions.length ? Math.min(...fractions) : undefined;
  }

  /** Whether an experiment is waiting for the one under way. */
  get hasQueue(): boolean {
    return this.#running.has(EXPERIMENT) && this.#waiting.length > 0;
  }

  get failures(): string[] {
    return [...new Set([...this.#answers.values()].flatMap(({ failure }) => failure ?? []))];
  }

  /** Declares an exact answer that depends on `key()`. The result gives it once it is known. */
  exact<Value>(name: string, key: () => unknown, job: (work: Required<Work>) => Promise<Value>) {
    this.#questions.set(name, { key, job });
    return () => this.#answers.get(name)?.value as Value | undefined;
  }

  /** Starts the work for each answer whose key has changed, in place of that for the older key. */
  startExactWork(): void {
    for (const [name, question] of this.#questions) {
      const key = JSON.stringify(question.key());
      if (this.#answers.get(name)?.key !== key) this.#start(name, key, question.job);
    }
  }

  /** Runs an experiment after any that are under way, so that a seeded result never depends on timing. */
  experiment(job: Job): void {
    if (this.#running.has(EXPERIMENT)) {
      this.#waiting.push(job);
      this.#redraw();
      return;
    }
    this.#waiting = [job];
    this.wasInterrupted = false;
    this.#start(EXPERIMENT, '', async (work) => {
      const waiting = this.#waiting;
      while (waiting.length) await waiting.shift()!(work);
    });
  }

  /** For a change of control, which makes the run under way meaningless. */
  cancelExperiment(): void {
    this.wasInterrupted = false;
    this.#forget(EXPERIMENT);
  }

  /** Stops everything. Exact work then waits for `resume`. */
  stop(): void {
    this.wasInterrupted ||= this.#running.has(EXPERIMENT);
    this.#forget(EXPERIMENT);
    for (const name of this.#running.keys()) {
      this.#abort(name);
      this.#answers.get(name)!.failure = STOPPED;
    }
  }

  resume(): void {
    for (const [name, { failure }] of this.#answers) if (failure === STOPPED) this.#forget(name);
  }

  /** Stops everything. Exact work starts again with `startExactWork`. */
  pause(): void {
    this.wasInterrupted ||= this.#running.has(EXPERIMENT);
    for (const name of this.#running.keys()) this.#forget(name);
  }

  #start(name: string, key: string, job: Job): void {
    this.#abort(name);
    const answer: Answer = { key };
    const running = { progress: 0, abort: new AbortController() };
    const { signal } = running.abort;
    this.#answers.set(name, answer);
    this.#running.set(name, running);
    const onProgress = (progress: number) => {
      running.progress = progress;
      this.#redraw();
    };
    const finish = (outcome: Partial<Answer>) => {
      if (signal.aborted) return;
      Object.assign(answer, outcome);
      this.#abort(name);
    };
    job({ signal, onProgress }).then(
      (value) => finish({ value }),
      (error: Error) => finish({ failure: error.message }),
    );
  }

  #abort(name: string): void {
    this.#running.get(name)?.abort.abort();
    this.#running.delete(name);
    this.#redraw();
  }

  #forget(name: string): void {
    this.#abort(name);
    this.#answers.delete(name);
  }
}
