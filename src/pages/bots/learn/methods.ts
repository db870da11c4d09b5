import type { Challenge, Learner } from '../learners/learner.js';
import { policyGradient } from '../learners/policy-gradient.js';
import policySource from '../learners/policy-gradient.ts?raw';
import { qLearning } from '../learners/q-learning.js';
import qSource from '../learners/q-learning.ts?raw';
import { valueIteration } from '../learners/value-iteration.js';
import valueSource from '../learners/value-iteration.ts?raw';

export interface Method {
  unit: 'sweeps' | 'games';
  /** Each setting's choices, with the default first. Its words have the same name and order. */
  settings: Record<string, number[]>;
  create(challenge: Challenge, random: () => number, settings: Record<string, number>): Learner;
  source: string;
}

/** Runs are stored under these names. */
export const CHALLENGES: Record<string, Challenge> = {
  'To 30, against hold at 10': { target: 30, threshold: 10 },
  'To 100, against hold at 20': { target: 100, threshold: 20 },
};

export const METHODS: Record<string, Method> = {
  q: {
    unit: 'games',
    settings: { exploring: [0.1, 0, 0.02, 0.5, 1], decay: [0.6, 1, 0.8, 0.3] },
    create: qLearning,
    source: qSource,
  },
  value: {
    unit: 'sweeps',
    settings: { guess: [-1, 0, 0.5, 1], fromTheEnd: [0, 1] },
    create: valueIteration,
    source: valueSource,
  },
  policy: {
    unit: 'games',
    settings: { step: [0.02, 0.002, 0.2, 2], usesBaseline: [1, 0] },
    create: policyGradient,
    source: policySource,
  },
};
