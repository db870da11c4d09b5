import { KeptValue } from '../../../core/state/kept-value.js';
import { tabStore } from '../../../core/state/web-store.js';
import { RUNS, BOTS_KEY, type SavedRun } from '../../../stored/bots.js';
import { CHALLENGES, METHODS } from './methods.js';

const MOST_RUNS = 5;

const isKnown = ({ choices }: SavedRun) =>
  Object.hasOwn(METHODS, choices.method) && Object.hasOwn(CHALLENGES, choices.challenge);

const kept = new KeptValue(tabStore, RUNS);

/** The latest runs in this tab, the newest first. */
export const savedRuns = () => kept.read(BOTS_KEY).runs.filter(isKnown);

/** Adds a run, or brings it up to date. */
export const saveRun = (run: SavedRun) =>
  kept.update(BOTS_KEY, ({ runs }) => ({
    runs: [run, ...runs.filter(({ name }) => name !== run.name)].slice(0, MOST_RUNS),
  }));
