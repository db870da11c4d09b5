import { expect } from 'chai';
import fc from 'fast-check';
import {
  duel,
  holdAfterRolls,
  holdAt,
  keepPace,
  simulate,
  solve,
  turnScores,
} from '../../../src/core/engine/index.ts';
import { check, expectRejection, smallRules } from '../../support/checks.js';
import { valueIteration } from '../../support/value-iteration.js';

/** Erratic, but the same for the same position. */
const erratic = fc.nat(50).map(
  (salt) =>
    ({ score, opponentScore, turnTotal }) =>
      (score * 7 + opponentScore * 3 + turnTotal * 5 + salt) % 3 ? 'roll' : 'hold',
);
const strategies = fc.oneof(
  fc.integer({ min: 1, max: 12 }).map(holdAt),
  fc.constant(keepPace),
  erratic,
);

describe('against plain value iteration, on random small rules', () => {
  it('solve agrees on every state, with and without a known opponent', () =>
    check(
      fc.asyncProperty(
        smallRules,
        fc.option(strategies, { nil: undefined, freq: 2 }),
        async (rules, opponent) => {
          const solution = await solve(rules, { opponent });
          const { states, chance, moves } = valueIteration(rules, [undefined, opponent]);
          const errors = states.flatMap((state) => [
            solution.winChance(...state) - chance(0, ...state),
            solution.moves(...state).roll - moves(0, ...state).roll,
            solution.moves(...state).hold - moves(0, ...state).hold,
          ]);
          expect(Math.max(...errors.map(Math.abs))).to.be.below(1e-9);
        },
      ),
      40,
    ));

  it('duel agrees', () =>
    check(
      fc.asyncProperty(smallRules, strategies, strategies, async (rules, a, b) => {
        const { first, second } = await duel(a, b, rules);
        const { chance } = valueIteration(rules, [a, b]);
        expect(first).to.be.closeTo(chance(0, 0, 0, 0), 1e-9);
        expect(second).to.be.closeTo(1 - chance(1, 0, 0, 0), 1e-9);
      }),
      25,
    ));
});

describe('strategies that count rolls', () => {
  it('bank with the chance of that many safe rolls', () => {
    const scores = turnScores(holdAfterRolls(3));
    expect(scores.get(0)).to.be.closeTo(1 - (5 / 6) ** 3, 1e-12);
    expect(scores.get(18)).to.be.closeTo(1 / 216, 1e-12);
  });

  it('duel as they simulate', async () => {
    const [players, rules] = [[holdAfterRolls(3), holdAt(15)], { target: 40, variant: 'two-dice' }];
    const { wins } = await simulate(players, rules, { games: 100_000, seed: 'rolls' });
    expect(wins[0] / 100_000).to.be.closeTo((await duel(...players, rules)).first, 0.005);
  });
});

describe('refusals', () => {
  const never = () => 'roll';
  for (const [name, work, type, message] of [
    ['one die past 1000', () => solve({ target: 1001 }), RangeError, /target.*1000/],
    [
      'two dice past 200',
      () => solve({ target: 201, variant: 'two-dice' }),
      RangeError,
      /target.*200/,
    ],
    ['a duel past 500', () => duel(never, never, { target: 501 }), RangeError, /target.*500/],
    ['a strategy that is no function', () => duel('optimal', never), TypeError, /strategy/],
    ['a strategy that answers nonsense', () => duel(() => true, never), TypeError, /roll or hold/],
    ['a number of games that is missing', () => simulate([never], {}, {}), TypeError, /games/],
    [
      'exact work that cannot converge',
      () => duel(holdAt(2), holdAt(2), { target: 100, variant: 'two-dice', faces: [1, 1, 1, 2] }),
      RangeError,
      /converge/,
    ],
    [
      'a game that passes a million rolls',
      () =>
        simulate(
          [holdAt(20), holdAt(20)],
          { target: 10_000, variant: 'two-dice' },
          { games: 1, seed: 'long' },
        ),
      RangeError,
      /million rolls/,
    ],
  ]) {
    it(`refuses ${name}`, () => expectRejection(work(), type, message));
  }

  it('refuses a position outside the game', async () => {
    const { winChance } = await solve({ target: 10 });
    expect(() => winChance(10, 0, 0)).to.throw(RangeError, /score/);
  });
});
