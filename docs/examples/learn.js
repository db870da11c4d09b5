import { duel, holdAt, solve } from 'pig-dice/engine';
import { randomSource } from '../../dist/esm/core/engine/dice.js';
import { qLearning } from '../../dist/esm/pages/bots/learners/q-learning.js';

const [rules, rival] = [{ target: 30 }, holdAt(10)];
const { practise, strategy } = qLearning({ target: 30, threshold: 10 }, randomSource('pig'));

const percent = (chance) => `${(100 * chance).toFixed(1)}%`;
let played = 0;
for (const games of [0, 1000, 10_000, 100_000, 1_000_000]) {
  for (; played < games; played++) practise();
  console.log(`After ${games} games: ${percent((await duel(strategy, rival, rules)).first)}`);
}
const best = await solve(rules, { opponent: rival });
console.log(`The best possible: ${percent(best.winChance(0, 0, 0))}`);
