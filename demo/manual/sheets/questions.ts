// The numbers in the sheets' questions. scripts/answers.js works out the answer keys from the same ones.

export const LESSON = {
  run: 5,
  rolls: 30,
  totals: [10, 20, 30],
  turns: 10,
  holdAt: 20,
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
  total: 10,
  turns: 10,
  stopAfter: 3,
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
