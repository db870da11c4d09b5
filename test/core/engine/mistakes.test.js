import { expect } from 'chai';
import fc from 'fast-check';
import { duel, holdAfterRolls, holdAt, mistakes, solve } from '../../../src/core/engine/index.ts';
import { check, expectRejection, smallRules } from '../../support/checks.js';

const sumOf = ({ positions }) =>
  positions.reduce((sum, { visits, cost }) => sum + visits * cost, 0);

describe('mistakes', () => {
  for (const [points, total, turnTotal, move, visits, cost] of [
    [15, 0.108987626, 15, 'hold', 0.1864865814, 0.0083440313],
    [25, 0.0438851992, 24, 'roll', 0.1471457751, 0.0058918214],
  ]) {
    it(`of holding at ${points} are the reference figures`, async () => {
      const found = await mistakes(holdAt(points));
      const [first] = found.positions;
      expect(first).to.include({ score: 0, opponentScore: 0, turnTotal, move });
      for (const [value, expected] of [
        [found.total, total],
        [sumOf(found), total],
        [first.visits, visits],
        [first.cost, cost],
      ])
        expect(value).to.be.closeTo(expected, 1e-9);
    });
  }

  it('add up to what a strategy is short of the best reply, under any rules', () =>
    check(
      fc.asyncProperty(
        smallRules,
        fc.integer({ min: 1, max: 9 }),
        fc.boolean(),
        async (rules, count, countsRolls) => {
          const [strategy, opponent] = [(countsRolls ? holdAfterRolls : holdAt)(count), holdAt(5)];
          const found = await mistakes(strategy, rules, { opponent });
          const short =
            (await solve(rules, { opponent })).winChance(0, 0, 0) -
            (await duel(strategy, opponent, rules)).first;
          expect(found.total).to.be.closeTo(short, 1e-8);
          expect(sumOf(found)).to.be.closeTo(short, 1e-8);
          const places = found.positions.map(
            ({ score, opponentScore, turnTotal }) => `${score} ${opponentScore} ${turnTotal}`,
          );
          expect(new Set(places).size).to.equal(places.length);
        },
      ),
      60,
    ));

  it('of the best reply are none', async () => {
    const { strategy } = await solve({ target: 40 }, { opponent: holdAt(20) });
    expect(await mistakes(strategy, { target: 40 })).to.eql({ total: 0, positions: [] });
  });

  it('report progress that never falls, and refuse what cannot be done', async () => {
    const seen = [];
    await mistakes(
      holdAt(9),
      { variant: 'two-dice', target: 50 },
      { onProgress: (done) => seen.push(done) },
    );
    expect([seen, seen.at(-1)]).to.eql([[...seen].sort((a, b) => a - b), 1]);
    await expectRejection(mistakes('hold'), TypeError, /strategy/);
    await expectRejection(mistakes(holdAt(9), { target: 501 }), RangeError, /target/);
    await expectRejection(
      mistakes(holdAt(9), {}, { signal: AbortSignal.abort(new Error('stop')) }),
      Error,
      /stop/,
    );
  });
});
