import { Job, type Task } from '../../core/state/job.js';

interface ExactAnswer {
  job: Job;
  task: Task;
  dependsOn(): unknown;
  /** The inputs that the job was started with. It runs again when they change. */
  startedFor?: string;
}

export const STOPPED = 'stopped';

/** A slow device takes several frames to draw a picture, so a long experiment is not drawn in each. */
const MS_BETWEEN_PICTURES = 250;

/** An activity's jobs: one for its experiments, and one for each exact answer that it needs. */
export class ActivityJobs {
  /** Whether the latest experiment was stopped before its end. */
  wasInterrupted = false;
  /** Whether any experiment has been asked for. */
  hasRun = false;
  readonly #experiments: Job;
  readonly #answers: ExactAnswer[] = [];
  readonly #onChange: () => void;
  #waiting: Task[] = [];
  #drawnAt = 0;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    this.#experiments = new Job(() => {
      const isTooSoon = performance.now() < this.#drawnAt + MS_BETWEEN_PICTURES;
      if (!(this.#experiments.isRunning && isTooSoon)) this.#drawExperiment();
    });
  }

  /** From 0 to 1, or `undefined` when idle. */
  get progress(): number | undefined {
    const fractions = this.#jobs.flatMap(({ progress }) => progress ?? []);
    return fractions.length ? Math.min(...fractions) : undefined;
  }

  get isExperimenting(): boolean {
    return this.#experiments.isRunning;
  }

  /** Whether an experiment is waiting for the one under way. */
  get hasQueue(): boolean {
    return this.#experiments.isRunning && this.#waiting.length > 0;
  }

  get failures(): string[] {
    return [...new Set(this.#jobs.flatMap(({ failure }) => failure ?? []))];
  }

  /** Declares an exact answer. Its job has the result once that is known. */
  exact<Value>(task: Task<Value>, dependsOn: () => unknown = () => ''): Job<Value> {
    const job = new Job<Value>(this.#onChange);
    this.#answers.push({ job, task, dependsOn });
    return job;
  }

  /** Starts again on each answer that depends on something which has changed. */
  startExactWork(): void {
    for (const answer of this.#answers) {
      const key = JSON.stringify(answer.dependsOn());
      if (key !== answer.startedFor) answer.job.run(answer.task);
      answer.startedFor = key;
    }
  }

  /** Runs an experiment after any that are under way, so that a seeded result never depends on timing. */
  experiment(task: Task): void {
    this.hasRun = true;
    if (this.#experiments.isRunning) {
      this.#waiting.push(task);
    } else {
      const waiting = [task];
      this.#waiting = waiting;
      this.wasInterrupted = false;
      this.#experiments.run(async (work) => {
        while (waiting.length) await waiting.shift()!(work);
      });
    }
    this.#drawExperiment();
  }

  /**
   * Drops the experiment under way. Call it when a control changes, as its result would no longer
   * apply.
   */
  cancelExperiment(): void {
    this.wasInterrupted = false;
    this.#experiments.cancel();
  }

  /** Stops everything. Exact work then waits for `resume`. */
  stop(): void {
    this.wasInterrupted ||= this.#experiments.isRunning;
    this.#experiments.cancel();
    for (const { job } of this.#answers) if (job.isRunning) job.cancel(STOPPED);
  }

  /** Stopped exact work starts again with `startExactWork`. */
  resume(): void {
    for (const answer of this.#answers) {
      if (answer.job.failure === STOPPED) answer.startedFor = undefined;
    }
    this.#onChange();
  }

  /** Stops everything, until the activity is shown again. */
  pause(): void {
    for (const answer of this.#answers) if (answer.job.isRunning) answer.startedFor = undefined;
    this.stop();
  }

  #drawExperiment(): void {
    this.#drawnAt = performance.now();
    this.#onChange();
  }

  get #jobs(): Job[] {
    return [this.#experiments, ...this.#answers.map(({ job }) => job)];
  }
}
