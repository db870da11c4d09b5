import { expect } from 'chai';
import {
  duel,
  holdAfterRolls,
  holdAt,
  keepPace,
  league,
  simulate,
  solve,
} from '../../../src/core/engine/index.ts';
import { expectRejection } from '../../support/checks.js';

describe('long work', () => {
  const works = {
    solve: (options) => solve({ target: 300 }, options),
    duel: (options) => duel(holdAt(20), keepPace, { target: 200 }, options),
    league: (options) => league([holdAt(20), keepPace, holdAfterRolls(4)], {}, options),
    simulate: (options) => simulate([holdAt(20), keepPace], {}, { games: 200_000, ...options }),
  };

  it('a duel with two dice moves on from 0 in its first slices', async () => {
    const abort = new AbortController();
    let slices = 0;
    const onProgress = (fraction) => {
      if (fraction > 0 && fraction < 1) abort.abort(new Error('moving'));
      else if (++slices === 10) abort.abort(new Error('still at 0'));
    };
    const work = duel(
      holdAt(20),
      keepPace,
      { variant: 'two-dice', target: 200 },
      { onProgress, signal: abort.signal },
    );
    await expectRejection(work, Error, /moving/);
  });

  for (const [name, work] of Object.entries(works)) {
    it(`${name} reports rising progress, and lets the page run meanwhile`, async () => {
      const fractions = [];
      let turnsOfThePage = 0;
      const timer = setInterval(() => turnsOfThePage++);
      await work({ onProgress: (fraction) => fractions.push(fraction) });
      clearInterval(timer);
      expect(fractions).to.eql(fractions.toSorted((a, b) => a - b));
      expect(fractions[0]).to.be.within(0, 0.999);
      expect(fractions.at(-1)).to.equal(1);
      expect(turnsOfThePage).to.be.above(0);
    });

    it(`${name} stops when its signal aborts`, async () => {
      const abort = new AbortController();
      const onProgress = () => abort.abort(new Error('enough'));
      await expectRejection(work({ signal: abort.signal, onProgress }), Error, /enough/);
    });
  }
});
