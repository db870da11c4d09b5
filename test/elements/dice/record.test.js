import { expect } from '@open-wc/testing';
import { fixture, press, shown } from '../../support/element.js';
import { listen, load, mountGame, rollAll, useClock } from '../../support/game.js';

const stored = (key = 'pig-dice') => localStorage.getItem(key);
const quickGame = (attributes) => mountGame({ target: 2, ...attributes });
function win(game) {
  game.newGame();
  rollAll(game, 6);
}

describe('the record', () => {
  const clock = useClock();

  it('opens format version 1, and writes it', async () => {
    localStorage.setItem('blog', '{"version":1,"wins":3,"best":5}');
    const game = await quickGame({ 'storage-key': 'blog' });
    expect([await shown(game, 'wins'), await shown(game, 'best')]).to.eql(['Wins 3', 'Best 5']);
    win(game);
    expect(stored('blog')).to.equal('{"version":1,"wins":4,"best":5}');
  });

  it('opens the record that c287492 wrote', async () => {
    localStorage.setItem('pig-dice', await fixture('record-v1.json'));
    const game = await quickGame();
    expect([game.wins, game.best]).to.eql([2, 3]);
  });

  it('is not changed by a loss', async () => {
    const game = await quickGame();
    win(game);
    game.newGame();
    rollAll(game, 1);
    load(game, 6);
    clock.tick();
    expect([game.state.winner, game.wins]).to.eql([1, 1]);
  });

  it('keeps best on Reset wins, which asks first', async () => {
    const game = await quickGame();
    win(game);
    await press(game, 'Reset wins');
    expect(game.wins).to.equal(1);
    await press(game, 'Yes');
    expect(stored()).to.equal('{"version":1,"wins":0,"best":1}');
  });

  for (const players of ['Ada, Ben', 'Ada', 'Ada, Ben, computer']) {
    it(`is neither shown nor changed for ${players}`, async () => {
      localStorage.setItem('pig-dice', '{"version":1,"wins":3,"best":5}');
      const game = await quickGame({ players });
      win(game);
      game.resetWins();
      expect([game.wins, game.best, await shown(game, 'wins')]).to.eql([0, 0, undefined]);
      expect(JSON.parse(stored()).wins).to.equal(3);
    });
  }

  it('is shared by elements with one key', async () => {
    const [first, second, other] = [
      await quickGame(),
      await quickGame(),
      await quickGame({ 'storage-key': 'other' }),
    ];
    const heard = listen(second, 'state-change');
    win(first);
    await first.updateComplete;
    expect([await shown(second, 'wins'), heard.length, other.wins]).to.eql(['Wins 1', 1, 0]);
  });

  it("never undoes another tab's win", async () => {
    const game = await quickGame();
    localStorage.setItem('pig-dice', '{"version":1,"wins":7,"best":7}');
    win(game);
    expect(JSON.parse(stored())).to.include({ wins: 8, best: 8 });
  });

  for (const value of [
    'dark',
    '',
    'null',
    '[]',
    '{"version":2,"wins":3,"best":3}',
    '{"version":1,"wins":-1,"best":0}',
  ]) {
    it(`leaves ${JSON.stringify(value)} alone, and counts in memory`, async () => {
      localStorage.setItem('pig-dice', value);
      const game = await quickGame();
      win(game);
      win(game);
      expect([game.wins, stored()]).to.eql([2, value]);
    });
  }

  it('stores nothing under an empty key', async () => {
    const game = await quickGame({ 'storage-key': '' });
    win(game);
    expect([game.wins, localStorage.length]).to.eql([1, 0]);
  });

  it('counts on when storage is full', async () => {
    const { setItem } = Storage.prototype;
    const game = await quickGame();
    win(game);
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
    win(game);
    win(game);
    Storage.prototype.setItem = setItem;
    expect(game.wins).to.equal(3);
  });
});
