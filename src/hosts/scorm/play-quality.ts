import type { Quality, Stakes } from '../../stored/scorm.js';

export const FEWEST_CHOICES = 20;
export const NO_CHOICES: Quality = { choices: 0, roll: [0, 0], hold: [0, 0] };

export function sumOf(a: Quality, b: Quality): Quality {
  const add = (move: 'roll' | 'hold'): Stakes => [a[move][0] + b[move][0], a[move][1] + b[move][1]];
  return { choices: a.choices + b.choices, roll: add('roll'), hold: add('hold') };
}

/** One choice, from the chance of winning after each move. */
export function qualityOf(worth: { roll: number; hold: number }, chosen: 'roll' | 'hold'): Quality {
  const best = worth.roll > worth.hold ? 'roll' : 'hold';
  const atStake = Math.abs(worth.roll - worth.hold);
  // Closer than this is a tie, which rounding errors would decide.
  if (atStake < 1e-9) return { ...NO_CHOICES, choices: 1 };
  return { ...NO_CHOICES, choices: 1, [best]: [atStake, chosen === best ? 0 : atStake] };
}

/**
 * The geometric mean of the share kept where Roll was best, and where Hold was. Most choices are
 * easy rolls, so one share of them all would give a high mark for never holding.
 */
export function markOf({ roll, hold }: Quality): number {
  const kept = ([atStake, givenUp]: Stakes) => (atStake ? Math.max(0, 1 - givenUp / atStake) : 1);
  return Math.round(100 * Math.sqrt(kept(roll) * kept(hold)));
}
