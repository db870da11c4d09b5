import { expect } from '@open-wc/testing';
import { withEntry } from '../../../src/core/game/session/session.ts';
import { part, shown, textOf } from '../../support/element.js';
import { listen, load, mountAlone, mountGame, rollAll, useClock } from '../../support/game.js';

const resumable = (attributes) => mountAlone({ resume: '', ...attributes });
const gameKeys = () => Object.keys(localStorage).filter((key) => key.startsWith('pig-dice:~'));

/** As when a page swaps its body for a copy. */
async function reload(game) {
  game.remove();
  return mountGame(
    Object.fromEntries([...game.attributes].map(({ name, value }) => [name, value])),
  );
}

describe('resume', () => {
  const clock = useClock();

  it('stores nothing when off, under an empty key or before a move', async () => {
    rollAll(await mountGame(), 4);
    rollAll(await resumable({ 'storage-key': '' }), 4);
    (await resumable()).newGame();
    expect(localStorage.length).to.equal(0);
  });

  it("brings a game back in the computer's turn, with only state-change", async () => {
    const game = await resumable();
    rollAll(game, 1);
    load(game, 5);
    clock.tick();
    const heard = listen(document);
    const again = load(await reload(game), 3);
    expect(heard).to.eql([{ type: 'state-change', ...game.state }]);
    clock.tick();
    expect(again.state).to.include({ current: 1, turnTotal: 8 });
  });

  it('goes on with the seeded dice, across games too', async () => {
    const endings = [];
    for (const between of [(game) => game, reload]) {
      localStorage.clear();
      let game = await resumable({ seed: 'a', players: 2, target: 9, starter: 'rotate' });
      for (let roll = 0; roll < 20; roll++) {
        game.roll();
        game = await between(game);
        if (game.state.winner !== null) game.newGame();
      }
      endings.push(game.session);
    }
    expect(endings[1]).to.eql(endings[0]);
    expect(endings[0].number).to.be.above(2);
  });

  it('counts a win once, and opens on the next game', async () => {
    const game = await resumable({ target: 6 });
    rollAll(game, 6);
    const again = await reload(await reload(game));
    expect([again.wins, again.state.winner]).to.eql([1, null]);
  });

  it('keeps a game for each of the latest ten set-ups on a key', async () => {
    for (let target = 20; target <= 30; target++) rollAll(await resumable({ target }), 4);
    const totalAt = async (target) => (await resumable({ target })).state.turnTotal;
    expect([await totalAt(20), await totalAt(21), await totalAt(30)]).to.eql([0, 4, 4]);
    expect(gameKeys()).to.have.length(10);
  });

  it('gives each of two like games its own again', async () => {
    const both = async () => [await resumable(), await mountGame({ resume: '' })];
    const [first, second] = await both();
    rollAll(first, 4);
    rollAll(second, 5);
    expect((await both()).map(({ state }) => state.turnTotal)).to.eql([4, 5]);
  });

  it('hands a game on to an element that was added before the old one went', async () => {
    const old = await resumable();
    rollAll(old, 4);
    const next = await mountGame({ resume: '' });
    old.remove();
    await next.updateComplete;
    rollAll(next, 5);
    expect((await resumable()).state.turnTotal).to.equal(9);
  });

  it('finds the game when the settings come late', async () => {
    rollAll(await resumable({ target: 30 }), 4);
    expect(
      Object.assign(await mountAlone(), { resume: true, target: 30 }).state.turnTotal,
    ).to.equal(4);
  });

  for (const [name, spoil, kept] of [
    ['cut short', (text) => text.slice(0, -9), false],
    ['later', (text) => text.replace('"version":1', '"version":2'), true],
    [
      'of a later session',
      (text) => text.replace('{"version":1,"rules', '{"version":2,"rules'),
      true,
    ],
    ['edited', (text) => text.replace('"4;"', '"6;"'), false],
  ]) {
    it(`sets aside a stored game that is ${name}, and plays on`, async () => {
      rollAll(await resumable(), 4);
      const [key] = gameKeys();
      const spoilt = spoil(localStorage[key]);
      localStorage[key] = spoilt;
      const game = await resumable();
      expect(await shown(game, 'notice')).to.contain('session cannot be used');
      rollAll(game, 5);
      expect([game.state.turnTotal, localStorage[key] === spoilt]).to.eql([5, kept]);
    });
  }

  it('plays on unsaved past 100,000 moves, and says so', async () => {
    const game = await resumable({ players: 2 });
    let { session } = game;
    for (let move = 0; move < 100_000; move++)
      session = withEntry(session, { kind: 'roll', dice: [1] });
    game.session = session;
    expect((await resumable({ players: 2 })).state.dice).to.eql([1]);
    document.querySelector('pig-dice').replaceWith(game);
    rollAll(game, 4);
    await game.updateComplete;
    expect(textOf(game.shadowRoot)).to.contain('too long to save');
    const again = await reload(game);
    expect([game.state.turnTotal, again.state.dice, part(again, 'notice')]).to.eql([
      4,
      [],
      undefined,
    ]);
  });
});
