import type { Challenge, Learner } from '../learners/learner.js';
import { policyGradient } from '../learners/policy-gradient.js';
import policySource from '../learners/policy-gradient.ts?raw';
import { qLearning } from '../learners/q-learning.js';
import qSource from '../learners/q-learning.ts?raw';
import { valueIteration } from '../learners/value-iteration.js';
import valueSource from '../learners/value-iteration.ts?raw';

export interface Method {
  title: string;
  about: string;
  unit: 'sweeps' | 'games';
  /** Each setting's choices, with the default first. */
  settings: Record<string, { label: string; choices: [number, string][] }>;
  create(challenge: Challenge, random: () => number, settings: Record<string, number>): Learner;
  source: string;
}

export const CHALLENGES: Record<string, Challenge> = {
  'To 30, against hold at 10': { target: 30, threshold: 10 },
  'To 100, against hold at 20': { target: 100, threshold: 20 },
};

export const METHODS: Record<string, Method> = {
  q: {
    title: 'Q-learning',
    about:
      'It knows no rules, and fills in a table from wins and losses alone. That is slow, and it ends near the best. On its map, scores that seldom come up stay speckled, and those that never do stay grey.',
    unit: 'games',
    settings: {
      exploring: {
        label: 'Exploring',
        choices: [
          [0.1, '10% of moves'],
          [0, 'Never'],
          [0.02, '2% of moves'],
          [0.5, '50% of moves'],
          [1, 'Always'],
        ],
      },
      decay: {
        label: 'Step size',
        choices: [
          [0.6, '1 / n^0.6'],
          [1, '1 / n'],
          [0.8, '1 / n^0.8'],
          [0.3, '1 / n^0.3'],
        ],
      },
    },
    create: qLearning,
    source: qSource,
  },
  value: {
    title: 'Value iteration',
    about:
      'It knows the rules, and plays no games. Each sweep carries what is known a little further back from the end, until nothing changes.',
    unit: 'sweeps',
    settings: {
      guess: {
        label: 'First guess',
        choices: [
          [-1, 'At random'],
          [0, 'All lost'],
          [0.5, 'All even'],
          [1, 'All won'],
        ],
      },
      fromTheEnd: {
        label: 'Sweep from',
        choices: [
          [0, 'The start'],
          [1, 'The end'],
        ],
      },
    },
    create: valueIteration,
    source: valueSource,
  },
  policy: {
    title: 'Five weights',
    about:
      'It has no table, so one lesson serves for every position. That is quick, and it stops short of the best.',
    unit: 'games',
    settings: {
      step: {
        label: 'Step size',
        choices: [
          [0.02, '0.02'],
          [0.002, '0.002'],
          [0.2, '0.2'],
          [2, '2'],
        ],
      },
      usesBaseline: {
        label: 'Baseline',
        choices: [
          [1, 'On'],
          [0, 'Off'],
        ],
      },
    },
    create: policyGradient,
    source: policySource,
  },
};
