import { isWhole } from '../../../src/core/engine/checks.js';
import { keptOnSite } from '../../kept.js';
import { TARGET } from '../rivals.js';
import type { Mistake } from './queue.js';

const isMistake = (one?: Mistake) =>
  !!one &&
  isWhole(one.score, 0, TARGET - 1) &&
  isWhole(one.opponentScore, 0, TARGET - 1) &&
  isWhole(one.turnTotal, 1, TARGET - 1 - one.score) &&
  Number.isFinite(one.lost);

/** It is a stored format. */
export const keptMistakes = keptOnSite<{ queue: Mistake[] }>(
  {
    name: 'mistakes',
    version: 1,
    fresh: { queue: [] },
    read: ({ queue }) => (Array.isArray(queue) && queue.every(isMistake) ? { queue } : undefined),
  },
  { what: 'The stored list of mistakes' },
);
