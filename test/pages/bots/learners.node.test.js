import { expect } from 'chai';
import { randomSource } from '../../../src/core/engine/dice.ts';
import { duel, holdAt, solve } from '../../../src/core/engine/index.ts';
import { policyGradient } from '../../../src/pages/bots/learners/policy-gradient.ts';
import { PracticeGame } from '../../../src/pages/bots/learners/practice-game.ts';
import { valueIteration } from '../../../src/pages/bots/learners/value-iteration.ts';

const challenge = { target: 30, threshold: 10 };
const [rules, rival] = [{ target: 30 }, holdAt(10)];
const chanceOf = async (strategy) => (await duel(strategy, rival, rules)).first;

describe('the learners', () => {
  it('practise the game that the engine scores', async () => {
    const random = randomSource('practice');
    let wins = 0;
    for (let games = 0; games < 50_000; games++) {
      const game = new PracticeGame(challenge, random);
      while (game.outcome === undefined) game.play(game.turnTotal < 14 ? 'roll' : 'hold');
      wins += game.outcome;
    }
    expect(wins / 50_000).to.be.closeTo(await chanceOf(holdAt(14)), 0.007);
  });

  for (const settings of [{}, { guess: 1 }, { guess: 0, fromTheEnd: 1 }]) {
    it(`value iteration with ${JSON.stringify(settings)} ends on the solver's policy`, async () => {
      const learner = valueIteration(challenge, randomSource('pig'), settings);
      while (!learner.hasSettled()) Array.from(learner.practise());
      const { strategy } = await solve(rules, { opponent: rival });
      const differing = [];
      for (let score = 0; score < 30; score++)
        for (let opponentScore = 0; opponentScore < 30; opponentScore++)
          for (let turnTotal = 1; score + turnTotal < 30; turnTotal++) {
            const position = { score, opponentScore, turnTotal, rolls: 1, target: 30 };
            if (learner.strategy(position) !== strategy(position)) differing.push(position);
          }
      expect(differing.slice(0, 5)).to.eql([]);
    });
  }

  it('five weights learn to beat hold at 20', async () => {
    const { practise, strategy } = policyGradient(
      { target: 100, threshold: 20 },
      randomSource('pig'),
    );
    const chance = async () => (await duel(strategy, holdAt(20))).first;
    expect(await chance()).to.be.below(0.3);
    for (let games = 0; games < 50_000; games++) practise();
    expect(await chance()).to.be.above(0.55);
  });
});
