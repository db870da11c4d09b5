import { Job, type Task } from './job.js';

/** Work with equal keys has the same result. The parts are compared by identity. */
export type JobKey = readonly unknown[];

interface Entry {
  key: JobKey;
  job: Job;
  watchers: Set<() => void>;
}

/** A finished solve can take 8 MB, so only this many are kept once nothing uses them. */
const KEPT = 4;

let entries: Entry[] = [];

export const isSameKey = (a: JobKey, b: JobKey) =>
  a.length === b.length && a.every((part, at) => part === b[at]);

/** One piece of long work at a time, done once for everything on the page that needs it. */
export class SharedJob<Result> {
  readonly #watcher: () => void;
  #entry?: Entry;

  constructor(onChange: () => void) {
    this.#watcher = () => onChange();
  }

  get job(): Job<Result> | undefined {
    return this.#entry?.job as Job<Result> | undefined;
  }

  isOn(key: JobKey): boolean {
    return !!this.#entry && isSameKey(this.#entry.key, key);
  }

  /** Starts the task, or joins the work that has the same key. */
  join(key: JobKey, task: Task<Result>): Job<Result> {
    if (!this.isOn(key)) this.leave();
    this.#entry ??= entries.find((one) => isSameKey(one.key, key)) ?? start(key, task);
    this.#entry.watchers.add(this.#watcher);
    return this.job!;
  }

  leave(): void {
    if (!this.#entry) return;
    this.#entry.watchers.delete(this.#watcher);
    this.#entry = undefined;
    dropIdleWork();
  }
}

function start(key: JobKey, task: Task): Entry {
  const watchers = new Set<() => void>();
  const job = new Job(() => [...watchers].forEach((watcher) => watcher()));
  job.run(task);
  const started = { key, job, watchers };
  entries.push(started);
  return started;
}

function dropIdleWork(): void {
  const recent = entries.slice(-KEPT);
  // A key that holds a page's function is not kept, as that could keep the page's objects in
  // memory.
  const isWorthKeeping = (one: Entry) =>
    one.job.result && recent.includes(one) && !one.key.some((part) => typeof part === 'function');
  const idle = entries.filter((one) => one.watchers.size === 0 && !isWorthKeeping(one));
  for (const { job } of idle) job.cancel();
  entries = entries.filter((one) => !idle.includes(one));
}
