import { checkFunction } from './checks.js';

export interface Work {
  /** Aborting rejects the promise with the signal's reason. */
  signal?: AbortSignal;
  /** Called between slices with a fraction that never falls and ends on 1. */
  onProgress?: (fraction: number) => void;
}

/** Long work, written as a generator that often yields how far along it is. */
export type Steps<Result> = Generator<number, Result, void>;

/** Runs some steps as the part of a longer piece of work that lies between two fractions. */
export function* between<Result>(from: number, to: number, steps: Steps<Result>): Steps<Result> {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    yield from + (to - from) * step.value;
  }
}

const SLICE_MS = 10;

/** Runs the steps in slices, so that the page stays responsive without a worker. */
export async function inSlices<Result>(
  steps: Steps<Result>,
  { signal, onProgress = () => {} }: Work = {},
): Promise<Result> {
  checkFunction('onProgress', onProgress);
  for (;;) {
    await nextTask();
    signal?.throwIfAborted();
    const deadline = performance.now() + SLICE_MS;
    let step;
    do step = steps.next();
    while (!step.done && performance.now() < deadline);
    onProgress(step.done ? 1 : step.value);
    if (step.done) return step.value;
  }
}

/** Yields with a message, because timers are clamped to 4 ms, and to a second in a background tab. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}
