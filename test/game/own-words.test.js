import { expect } from '@open-wc/testing';
import { part, shown } from '../support/element.js';
import { listen, mountGame, rollAll } from '../support/game.js';

describe('words', () => {
  it('replace labels as text, with no restart', async () => {
    const game = await mountGame();
    rollAll(game, 4);
    const heard = listen(game, 'dice-roll');
    game.words = { roll: '<b>Go</b>', you: 'Captain' };
    rollAll(game, 5);
    expect([await shown(game, 'roll'), await shown(game, 'hold')]).to.eql(['<b>Go</b>', 'Hold']);
    expect(heard[0]).to.include({ turnTotal: 9 }).and.nested.include({ 'player.name': 'Captain' });
    game.words = null;
    expect([await shown(game, 'roll'), part(game, 'notice')]).to.eql(['Roll', undefined]);
  });

  for (const words of ['Go', { rol: 'Go' }, { roll: 5 }, { roll: ' ' }]) {
    it(`${JSON.stringify(words)} gets a notice`, async () => {
      const game = Object.assign(await mountGame(), { words });
      expect(await shown(game, 'notice')).to.match(/^words.* cannot be used/);
      expect(await shown(game, 'roll')).to.equal('Roll');
    });
  }
});
