import { expect } from 'chai';
import fc from 'fast-check';
import {
  hold,
  holdAt,
  position,
  roll,
  roller,
  simulate,
  start,
} from '../../../src/core/engine/index.ts';
import { check, smallRules } from '../../support/checks.js';

describe('simulate', () => {
  it('plays as the pure steps do, roll for roll', () =>
    check(
      fc.asyncProperty(
        smallRules,
        fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1, maxLength: 4 }),
        async (rules, thresholds) => {
          const watched = (log) =>
            thresholds.map((points) => (now) => log.push(now) && holdAt(points)(now));
          const [simulated, stepped] = [[], []];
          const { wins } = await simulate(watched(simulated), rules, { games: 5, seed: 'pig' });

          const [players, dice, expected] = [
            watched(stepped),
            roller(rules, 'pig'),
            thresholds.map(() => 0),
          ];
          for (let games = 0; games < 5; games++) {
            let game = start(rules, players.length);
            while (game.winner === null) {
              const holds = game.rolls && players[game.current](position(game)) === 'hold';
              game = holds ? hold(game) : roll(game, dice());
            }
            expected[game.winner]++;
          }
          expect(simulated).to.eql(stepped);
          expect(wins).to.eql(expected);
        },
      ),
      50,
    ));

  it('closes on the exact figure', async () => {
    const { wins } = await simulate([holdAt(20), holdAt(20)], {}, { games: 200_000, seed: 'pig' });
    expect(wins[0] + wins[1]).to.equal(200_000);
    expect(wins[0] / 200_000).to.be.closeTo(0.53469833, 0.004);
  });
});
