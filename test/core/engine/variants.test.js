import { expect } from 'chai';
import { holdAt, simulate, solve, start } from '../../../src/core/engine/index.ts';
import { breakEven, rollChancesOf } from '../../../src/core/engine/odds.ts';

const PIGLET = { faces: [0, 1], bust: 0 };

describe('published variants', () => {
  for (const [rules, chance, even] of [
    [{ ...PIGLET, target: 2 }, 4 / 7, 1],
    [{ ...PIGLET, target: 10 }, 0.5224794079, 1],
    [{ bust: 6 }, 0.526472077, 15],
    [{ bust: 2 }, 0.5298235486, 19],
    [{ variant: 'two-dice', bust: 6 }, 0.5140221352, 150 / 11],
    [{ variant: 'big-pig' }, 0.5359630705, 26.5],
  ]) {
    it(`${JSON.stringify(rules)} gives the first player ${chance}`, async () => {
      expect((await solve(rules)).winChance(0, 0, 0)).to.be.closeTo(chance, 1e-8);
      expect(breakEven(rollChancesOf(start(rules).rules))).to.be.closeTo(even, 1e-8);
    });
  }

  it('have bust in their rules only when it is not 1', () => {
    expect(start({ bust: 1 }).rules).not.to.have.property('bust');
    expect(start({ bust: 6 }).rules.bust).to.equal(6);
    for (const rules of [{ bust: 7 }, { faces: [0, 1] }])
      expect(() => start(rules)).to.throw(RangeError);
  });

  it('simulate counts turns: hold at 20 takes 12.64 alone', async () => {
    const { turns } = await simulate([holdAt(20)], {}, { games: 50_000, seed: 'turns' });
    expect(turns / 50_000).to.be.closeTo(12.636769, 0.08);
  });
});
