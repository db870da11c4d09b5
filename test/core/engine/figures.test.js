// Figures from plain value iteration to 1e-13. Several are also published by Neller and Presser.
import { expect } from 'chai';
import { duel, holdAt, keepPace, solve, turnScores } from '../../../src/core/engine/index.ts';

const TWO_DICE = { variant: 'two-dice' };
const mean = (scores) => [...scores].reduce((sum, [points, chance]) => sum + points * chance, 0);

describe("the first player's chance under best play", () => {
  for (const [rules, chance, precision] of [
    [{}, 0.5305927252737, 1e-12],
    [{ target: 2 }, 6 / 7, 1e-12],
    [{ target: 10 }, 0.70942432, 1e-8],
    [{ target: 50 }, 0.54615084, 1e-8],
    [{ target: 200 }, 0.52152932, 1e-8],
    [TWO_DICE, 0.5195588939, 1e-10],
  ]) {
    it(`is ${chance} for ${JSON.stringify(rules)}`, async () => {
      expect((await solve(rules)).winChance(0, 0, 0)).to.be.closeTo(chance, precision);
    });
  }
});

describe('duels', () => {
  const strategies = { 'keep pace': keepPace };
  before(async () => {
    strategies.optimal = (await solve()).strategy;
    strategies['best reply'] = (await solve({}, { opponent: holdAt(20) })).strategy;
  });

  for (const [a, b, first, second] of [
    [20, 20, 0.53469833, 0.46530167],
    [21, 20, 0.52583739, 0.45737383],
    [25, 20, 0.54348242, 0.47996608],
    ['keep pace', 20, 0.57796924, 0.51339764],
    ['optimal', 20, 0.57149843, 0.50834206],
    ['best reply', 20, 0.58736762, 0.52238197],
    ['optimal', 21, 0.58021172, 0.51788188],
    ['optimal', 25, 0.55127383, 0.49086473],
    ['optimal', 'keep pace', 0.53505274, 0.47416667],
  ]) {
    it(`${a} beats ${b} with chance ${first} starting`, async () => {
      const result = await duel(...[a, b].map((name) => strategies[name] ?? holdAt(name)));
      expect(result.first).to.be.closeTo(first, 1e-8);
      expect(result.second).to.be.closeTo(second, 1e-8);
    });
  }

  it('optimal play beats hold at 21 with two dice', async () => {
    const { first, second } = await duel((await solve(TWO_DICE)).strategy, holdAt(21), TWO_DICE);
    expect(first).to.be.closeTo(0.55060132, 1e-8);
    expect(second).to.be.closeTo(0.51153405, 1e-8);
  });
});

describe('one turn', () => {
  it('of hold at 20 has the published distribution', () => {
    expect(
      [...turnScores(holdAt(20))]
        .map(([points, chance]) => `${points}: ${chance.toFixed(6)}`)
        .join(', '),
    ).to.equal(
      '0: 0.624541, 20: 0.099713, 21: 0.094991, 22: 0.074189, 23: 0.054196, 24: 0.035198, 25: 0.017173',
    );
  });

  it('scores most at 20 and 21', () => {
    expect(
      [19, 20, 21, 22, 25].map((points) => mean(turnScores(holdAt(points))).toFixed(6)),
    ).to.eql(['8.124622', '8.141795', '8.141795', '8.125963', '7.997182']);
  });

  it('scores most at 19 with two dice', () => {
    const means = Array.from({ length: 40 }, (_, n) => mean(turnScores(holdAt(n + 1), TWO_DICE)));
    expect(means.indexOf(Math.max(...means)) + 1).to.equal(19);
    expect([means[18].toFixed(6), means[20].toFixed(6)]).to.eql(['8.096993', '8.056939']);
  });
});

it('optimal play is not a threshold: at 41 against 49 it rolls on 27', async () => {
  const { strategy } = await solve();
  const moves = [21, 22, 26, 27, 28].map((turnTotal) =>
    strategy({ score: 41, opponentScore: 49, turnTotal, rolls: 5, target: 100 }),
  );
  expect(moves).to.eql(['roll', 'hold', 'hold', 'roll', 'hold']);
});
