/** The most bytes that each script may have, gzipped. They are near the real sizes, so that growth is a decision. */
export const BUDGETS = {
  'pig-dice.js': 57_000,
  'pig-class.js': 73_000,
  'pig-lab.js': 82_000,
  'pig-figure.js': 40_000,
  'pig-puzzle.js': 28_000,
};

export const HEADLESS_BUDGET = 21_000;
