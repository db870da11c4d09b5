import { rollChancesOf } from '../../../core/engine/odds.js';
import type { ClassRules } from '../game.js';

/** Gives the exact mean final score of sitting at a threshold, though never while the next roll is safe. */
export function expectation({
  rules,
  rounds,
  safeRolls,
}: ClassRules): (threshold: number) => number {
  const { gains, chances, loss, wipe } = rollChancesOf(rules);

  // A safe bust is rolled again, so each safe roll scores.
  let afterSafeRolls = [1];
  for (let roll = 0; roll < safeRolls; roll++) {
    const next: number[] = [];
    afterSafeRolls.forEach((chance, total) =>
      gains.forEach((gain, n) => {
        next[total + gain] = (next[total + gain] ?? 0) + (chance * chances[n]) / (1 - loss);
      }),
    );
    afterSafeRolls = next;
  }

  return (threshold) => {
    const reach = [...afterSafeRolls];
    let banked = 0;
    let wiped = 0;
    for (let total = 0; total < reach.length; total++) {
      const chance = reach[total];
      if (!chance) continue;
      if (total >= threshold) {
        banked += chance * total;
      } else {
        wiped += chance * wipe;
        gains.forEach(
          (gain, n) => (reach[total + gain] = (reach[total + gain] ?? 0) + chance * chances[n]),
        );
      }
    }
    let score = 0;
    for (let round = 0; round < rounds; round++) score = score * (1 - wiped) + banked;
    return score;
  };
}
