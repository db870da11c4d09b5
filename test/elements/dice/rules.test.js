import { expect } from '@open-wc/testing';
import { all, part, press, shown } from '../../support/element.js';
import { helpOf, listen, mountGame, rollAll, useClock } from '../../support/game.js';

describe('other rules', () => {
  useClock();

  it('bust on the given face, and a 1 then scores', async () => {
    const game = await mountGame({ bust: 6, players: 1, target: 7 });
    const heard = listen(game, 'turn-end', 'game-end');
    rollAll(game, 1, 6, 1, 1, 5);
    expect(heard.map(({ outcome, rules }) => outcome ?? rules.bust)).to.eql(['bust', 'win', 6]);
    expect(await helpOf(game))
      .to.contain('but a 6 loses it')
      .and.contain('A 1 scores');
  });

  it('Big Pig adds 25 for two 1s and twice any other double, and wipes nothing', async () => {
    const game = await mountGame({ variant: 'big-pig', 'roll-mode': 'manual', players: 1 });
    const totals = [
      [1, 1],
      [3, 3],
      [2, 5],
      [1, 4],
    ].map((dice) => game.roll(...dice) ?? game.state.turnTotal);
    expect(totals).to.eql([25, 37, 44, 0]);
  });

  it('Piglet is a coin, to 10, against a computer that holds at 2', async () => {
    const game = await mountGame({ variant: 'piglet', 'roll-mode': 'manual' });
    expect(game).to.deep.include({ target: 10, computerThreshold: 2, faces: [0, 1], bust: 0 });
    for (const name of ['Heads', 'Tails']) await press(game, name);
    expect(await shown(game, 'status')).to.contain('You flipped tails. Lost 1 point.');
    expect(all(game, '[part~=die].coin')).to.have.length(1);
  });

  for (const [attributes, refused, bust, faces] of [
    [{ bust: 6, faces: '1,2,3' }, ['faces'], 6, '1,2,3,4,5,6'],
    [{ bust: 9 }, ['bust'], 1, '1,2,3,4,5,6'],
    [{ bust: 9, faces: '1,2' }, ['faces', 'bust'], 1, '1,2,3,4,5,6'],
    [{ faces: '0,1,2' }, ['faces'], 1, '1,2,3,4,5,6'],
    [{ bust: 0, faces: '0,3' }, [], 0, '0,3'],
    [{ variant: 'carpool', bust: 2 }, ['bust'], 1, '1,2,3,4,5,6,7,8'],
    [{ variant: 'piglet', bust: 1, faces: '1,2' }, ['bust', 'faces'], 0, '0,1'],
  ]) {
    it(`${JSON.stringify(attributes)} refuses [${refused}]`, async () => {
      const game = await mountGame(attributes);
      const named = part(game, 'notice')?.textContent.match(/^\w+/gm) ?? [];
      expect([named, game.bust, game.faces.join()]).to.eql([refused, bust, faces]);
    });
  }
});
