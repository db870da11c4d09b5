import { inSlices, type Steps } from '../engine/work.js';
import type { Task } from './job.js';

/** Reading the clock costs more than the shortest trials, so many trials share one pause. */
const MOST_PAUSES = 5000;

/** A task that does one short trial many times. */
export function repeat(times: number, trial: (index: number) => void): Task {
  const trialsPerPause = Math.ceil(times / MOST_PAUSES);
  function* trials(): Steps<void> {
    for (let index = 0; index < times; index++) {
      if (index % trialsPerPause === 0) yield index / times;
      trial(index);
    }
  }
  return (work) => inSlices(trials(), work);
}

/** The whole numbers from `first` to `last`, both included. */
export const range = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);
