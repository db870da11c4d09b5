/** The most bytes that each script may have, gzipped. They are near the real sizes, so that growth is a decision. */
export const BUDGETS = {
  'pig-dice.js': 53_000,
  'pig-class.js': 57_000,
  'pig-lab.js': 75_000,
  'pig-figure.js': 40_000,
  'pig-puzzle.js': 26_000,
};

export const HEADLESS_BUDGET = 20_000;
