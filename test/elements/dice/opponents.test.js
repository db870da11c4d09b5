import { expect } from '@open-wc/testing';
import { shown, until } from '../../support/element.js';
import { listen, load, mountGame, rollAll } from '../../support/game.js';

/** What the computer banks on a run of 3s, after you have banked `yours` in 5s. */
async function firstBank(game, yours = 5) {
  game.computerDelay = 0;
  const turns = listen(game, 'turn-end');
  rollAll(game, ...Array(yours / 5).fill(5));
  load(game, 3).hold();
  await until(() => turns.length > 1);
  return turns[1].points;
}

describe('the computer', () => {
  for (const [attributes, yours, banks] of [
    [{}, 50, 21],
    [{ 'computer-strategy': 'hold-at-10', 'computer-threshold': 30 }, 5, 12],
    [{ 'computer-strategy': 'hold-after-2-rolls' }, 5, 6],
    [{ 'computer-strategy': 'keep-pace' }, 50, 27],
    [{ 'computer-strategy': 'optimal' }, 90, 102],
    [{ players: 'Ada, Robo:hold-at-7', 'computer-strategy': 'optimal' }, 5, 9],
  ]) {
    it(`banks ${banks} against ${yours} with ${JSON.stringify(attributes)}`, async () => {
      expect(await firstBank(await mountGame(attributes), yours)).to.equal(banks);
    });
  }

  it('asks a function, with the position', async () => {
    const game = await mountGame();
    let asked;
    game.computerStrategy = (position) => (asked = position) && 'hold';
    expect(await firstBank(game)).to.equal(3);
    expect(asked).to.eql({ score: 0, opponentScore: 5, turnTotal: 3, rolls: 1, target: 100 });
  });

  for (const strategy of [() => 'maybe', () => JSON.parse('')]) {
    it(`falls back on the threshold, with a notice, for ${strategy}`, async () => {
      const game = await mountGame({ 'computer-threshold': 6 });
      game.computerStrategy = strategy;
      expect(await firstBank(game)).to.equal(6);
      expect(await shown(game, 'notice')).to.contain('computerStrategy');
    });
  }

  it("keeps pace, with a notice, past the solver's limit", async () => {
    const game = await mountGame({ 'computer-strategy': 'optimal', target: 5000 });
    expect(await shown(game, 'notice')).to.contain('keep-pace');
    expect(game.computerStrategy).to.equal('keep-pace');
    expect(await firstBank(game, 50)).to.equal(27);
  });
});
