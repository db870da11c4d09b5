// The numbers in the sheets' questions. scripts/answers.js works out the answer keys from the same ones.

// Where the lab asks the same question, it is with the same numbers.
import { DEFAULT_RULES } from '../../../src/core/engine/rules.js';
import {
  SETTINGS,
  TURNS,
  pointsAtStake,
  rollsInATurn,
  scenarioFor,
} from '../../../src/elements/lab/index.js';

const inLab = scenarioFor(DEFAULT_RULES, SETTINGS.questionSeed.default({ seed: null }));

export const LESSON = {
  run: inLab.run,
  rolls: 30,
  totals: [10, 20, 30],
  turns: 10,
  holdAt: inLab.turn,
  position: { score: 30, opponentScore: 88, turnTotal: 25 },
};

export const YOUNG = {
  events: [
    ['exactly', 7],
    ['moreThan', 1],
    ['exactly', 1],
    ['lessThan', 7],
    ['moreThan', 3],
  ] as const,
  rolls: 24,
  total: pointsAtStake(DEFAULT_RULES),
  turns: TURNS,
  stopAfter: rollsInATurn(DEFAULT_RULES),
};

export const BOTS = {
  holdAt: 20,
  danger: 80,
  positions: [
    { score: 0, opponentScore: 0, turnTotal: 19 },
    { score: 40, opponentScore: 35, turnTotal: 20 },
    { score: 20, opponentScore: 80, turnTotal: 24 },
    { score: 70, opponentScore: 79, turnTotal: 27 },
  ],
  games: 4,
  target: 30,
  low: 10,
  high: 20,
};
