import { KeptValue, type KeptFormat } from '../../../core/state/kept-value.js';
import { tabStore } from '../../../core/state/web-store.js';
import type { Choices } from './choices.js';
import { CHALLENGES, METHODS } from './methods.js';

/** A learner's run. Its seed repeats it, so the learner itself is not stored. It is a stored format. */
export interface SavedRun {
  name: string;
  /** The seed in these is the one that was used, even if the field was empty. */
  choices: Choices;
  /** Pairs of a number of games or sweeps, and the chance of winning then. */
  curve: [number, number][];
}

const MOST_RUNS = 5;

const KEY = 'pig-dice:pig-bots';

const isRun = (run?: SavedRun) =>
  typeof run?.name === 'string' &&
  Object.hasOwn(METHODS, run.choices?.method) &&
  Object.hasOwn(CHALLENGES, run.choices.challenge) &&
  typeof run.choices.seed === 'string' &&
  !!run.choices.settings &&
  Array.isArray(run.curve) &&
  run.curve.length > 0 &&
  run.curve.every((point) => Array.isArray(point) && point.every(Number.isFinite));

const RUNS: KeptFormat<{ runs: SavedRun[] }> = {
  name: 'runs',
  version: 1,
  fresh: { runs: [] },
  read: ({ runs }) => (Array.isArray(runs) && runs.every(isRun) ? { runs } : undefined),
};

const kept = new KeptValue(tabStore, RUNS);

/** The latest runs in this tab, the newest first. */
export const savedRuns = () => kept.read(KEY).runs;

/** Adds a run, or brings it up to date. */
export const saveRun = (run: SavedRun) =>
  kept.update(KEY, ({ runs }) => ({
    runs: [run, ...runs.filter(({ name }) => name !== run.name)].slice(0, MOST_RUNS),
  }));
