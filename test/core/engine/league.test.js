import { expect } from 'chai';
import { duel, holdAfterRolls, holdAt, keepPace, league } from '../../../src/core/engine/index.ts';
import { FixedSide } from '../../../src/core/engine/exact/fixed-side.ts';
import { TurnBook } from '../../../src/core/engine/exact/turn-book.ts';
import { rollChancesOf } from '../../../src/core/engine/odds.ts';
import { expectRejection } from '../../support/checks.js';

const ENTRANTS = [
  holdAt(9),
  holdAfterRolls(3),
  keepPace,
  ({ score }) => (score % 3 ? 'hold' : 'roll'),
];

describe('league', () => {
  for (const rules of [
    { target: 40 },
    { target: 20, variant: 'two-dice' },
    { variant: 'big-pig', target: 30 },
  ]) {
    it(`agrees with each duel under ${JSON.stringify(rules)}`, async () => {
      const { first } = await league(ENTRANTS, rules);
      for (const [a, one] of ENTRANTS.entries()) {
        for (const [b, other] of ENTRANTS.entries()) {
          expect(first[a][b]).to.be.closeTo((await duel(one, other, rules)).first, 1e-9);
        }
      }
    });
  }

  it('names the strategy that is bad, and refuses too many', async () => {
    for (const bad of ['optimal', () => 'maybe', () => JSON.parse('')]) {
      await expectRejection(league([keepPace, bad]), TypeError, /strategies\[1\]/);
    }
    await expectRejection(league(Array(101).fill(keepPace)), RangeError, /100/);
    await expectRejection(league(Array(17).fill(keepPace), { target: 500 }), RangeError, /16/);
  });

  it('follows again the turns that its book had no room for', () => {
    const rules = { target: 12, variant: 'one-die', faces: [1, 2, 5] };
    const rival = Float64Array.from({ length: 144 }, (_, n) => n / 144);
    const plans = [10, Infinity].map((room) => {
      const book = new TurnBook(ENTRANTS[3], rollChancesOf(rules), 12);
      Array.from(book.write(room));
      const side = new FixedSide(book, 12);
      return [
        book.isComplete,
        [0, 4, 7, 11].map((score) => side.plan(score, 3, rival) ?? side.won),
      ];
    });
    expect(plans).to.eql([
      [false, plans[1][1]],
      [true, plans[0][1]],
    ]);
  });
});
