// This learner has no table, and only five weights. It holds with the chance
//
//     p = 1 / (1 + e^−(weights · features))
//
// After each game it makes the moves of a win more likely, and those of a loss less (REINFORCE):
//
//     weights += step × (outcome − baseline) × Σ (held − p) × features
//
// The baseline is its recent share of wins, which takes some of the luck out of each lesson.
import type { Challenge, Learner, Place } from './learner.js';
import { PracticeGame } from './practice-game.js';

const NAMES = ['Always', 'Turn total', 'Lead', 'Near the target', 'Opponent near it'];

export function policyGradient(
  challenge: Challenge,
  random: () => number,
  { step = 0.02, usesBaseline = 1 } = {},
): Learner {
  const { target } = challenge;
  const weights = NAMES.map(() => 0);
  let baseline = 0;

  const featuresOf = ({ score, opponentScore, turnTotal }: Place) => [
    1,
    turnTotal / 10 - 1,
    (score - opponentScore) / target,
    2 * ((score + turnTotal) / target) ** 6,
    2 * (opponentScore / target) ** 6,
  ];
  const chanceOfHolding = (features: number[]) =>
    1 / (1 + Math.exp(-features.reduce((sum, feature, at) => sum + feature * weights[at], 0)));

  function practise(): void {
    const game = new PracticeGame(challenge, random);
    const push = NAMES.map(() => 0);
    while (game.outcome === undefined) {
      const features = featuresOf(game);
      const chance = chanceOfHolding(features);
      const holds = random() < chance;
      features.forEach((feature, at) => (push[at] += (Number(holds) - chance) * feature));
      game.play(holds ? 'hold' : 'roll');
    }
    const surprise = game.outcome - baseline;
    push.forEach((amount, at) => (weights[at] += step * surprise * amount));
    if (usesBaseline) baseline += 0.01 * surprise;
  }

  return {
    practise,
    strategy: (place) => (chanceOfHolding(featuresOf(place)) > 0.5 ? 'hold' : 'roll'),
    weights: () => Object.fromEntries(NAMES.map((name, at) => [name, weights[at]])),
  };
}
