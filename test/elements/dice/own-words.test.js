import { expect } from '@open-wc/testing';
import { part, shown, until } from '../../support/element.js';
import { listen, mountGame, rollAll } from '../../support/game.js';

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

  it('take sentences and groups, and so a language of their own', async () => {
    const game = await mountGame({ lang: 'sw', menu: '' });
    game.words = {
      rolled: (who, dice) => `${who.name}: kete ${dice}.`,
      you: 'Wewe',
      menu: { options: 'Chaguo' },
    };
    rollAll(game, 4);
    expect([await shown(game, 'status'), await shown(game, 'menu')]).to.eql([
      'Wewe: kete 4. Turn total: 4.',
      'Chaguo',
    ]);
    expect([part(game, 'roll').closest('[lang]').lang, part(game, 'notice')]).to.eql([
      'sw',
      undefined,
    ]);
  });

  for (const rolled of [() => undefined.name, () => 4]) {
    it(`fall back from ${rolled}, with a notice`, async () => {
      const game = Object.assign(await mountGame(), { words: { rolled } });
      rollAll(game, 4);
      await until(async () => (await shown(game, 'notice'))?.startsWith('words.rolled='));
      expect(await shown(game, 'status')).to.contain('You rolled 4.');
    });
  }

  for (const words of [
    'Go',
    { rol: 'Go' },
    { roll: 5 },
    { roll: ' ' },
    { won: 'Yes' },
    { menu: { go: 'Go' } },
  ]) {
    it(`${JSON.stringify(words)} gets a notice`, async () => {
      const game = Object.assign(await mountGame(), { words });
      expect(await shown(game, 'notice')).to.match(/^words.* cannot be used/);
      expect(await shown(game, 'roll')).to.equal('Roll');
    });
  }
});
