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
  readonly #running = new Map<string, Running>();
  readonly #answers = new Map<string, Answer>();
  #waiting: Job[] = [];
  readonly #redraw: () => void;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  /** From 0 to 1, or nothing when idle. */
  get progress(): number | undefined {
    const fractions = [...this.#running.values()].map(({ progress }) => progress);
    return fractions.length ? Math.min(...fractions) : undefined;
  }

  get failures(): string[] {
    return [...new Set([...this.#answers.values()].flatMap(({ failure }) => failure ?? []))];
  }

  /** The answer for `key` once it is known. Asking starts the work, in place of that for an older key. */
  answer<Value>(name: string, key: unknown, job: (work: Required<Work>) => Promise<Value>) {
    let answer = this.#answers.get(name);
    if (answer?.key !== JSON.stringify(key)) answer = this.#start(name, JSON.stringify(key), job);
    return answer.value as Value | undefined;
  }

  /** Runs an experiment after any that are under way, so that a seeded result never depends on timing. */
  experiment(job: Job): void {
    if (this.#running.has(EXPERIMENT)) {
      this.#waiting.push(job);
      return;
    }
    this.#waiting = [job];
    this.#start(EXPERIMENT, '', async (work) => {
      for (const next of this.#waiting) await next(work);
    });
  }

  /** For a change of control, which makes the run under way meaningless. */
  cancelExperiment(): void {
    this.#forget(EXPERIMENT);
  }

  /** Stops everything. Exact work then waits for `resume`. */
  stop(): void {
    this.cancelExperiment();
    for (const name of this.#running.keys()) {
      this.#abort(name);
      this.#answers.get(name)!.failure = STOPPED;
    }
  }

  resume(): void {
    for (const [name, { failure }] of this.#answers) if (failure === STOPPED) this.#forget(name);
  }

  /** Stops everything. Exact work starts again when it is next asked for. */
  pause(): void {
    for (const name of this.#running.keys()) this.#forget(name);
  }

  #start(name: string, key: string, job: Job): Answer {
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
    return answer;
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
