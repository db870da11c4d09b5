import { expect } from '@open-wc/testing';
import { part, shown } from '../../support/element.js';
import { listen, load, mountGame, rollAll, useClock, wire } from '../../support/game.js';

async function table(seats, attributes) {
  const games = [];
  for (const seat of seats) {
    games.push(await mountGame({ players: 2, target: 12, 'local-seats': seat, ...attributes }));
  }
  return games;
}

function join(games) {
  for (const from of games) {
    from.addEventListener('state-change', () => {
      for (const to of games) to.session = wire(from);
    });
  }
  return games;
}

describe('local-seats', () => {
  const clock = useClock();

  it('moves only its own seats, and fires the same events on every page', async () => {
    const games = join(await table([0, 1, 'none']));
    const heard = games.map((game) => listen(game, 'game-start', 'dice-roll', 'game-end'));
    for (const face of [4, 1, 6, 6])
      for (const game of games.slice().reverse()) {
        if (game.state.canRoll) {
          rollAll(game, face);
          break;
        }
      }
    expect(games.map(({ state }) => state.winner)).to.eql([1, 1, 1]);
    expect(heard[0]).to.have.length(6).and.eql(heard[1]).and.eql(heard[2]);
  });

  it('runs a computer on one page only, and counts a win where it was made', async () => {
    const games = join(await table([0, 1], { players: 'Ada, computer' }));
    rollAll(games[0], 1);
    expect(clock.delays()).to.have.length(1);
    load(games[1], 1);
    clock.tick();
    rollAll(games[0], 6, 6);
    expect(JSON.parse(localStorage['pig-dice']).wins).to.equal(1);
  });

  it('only watches with none', async () => {
    const [player, watcher] = join(await table(['0 1', 'None'], { 'roll-mode': 'manual' }));
    player.roll(4);
    for (const method of ['hold', 'undo', 'newGame']) watcher[method]();
    expect([watcher.state.turnTotal, watcher.localSeats]).to.eql([4, []]);
    expect([await shown(watcher, 'undo'), part(watcher, 'new-game')]).to.eql([
      undefined,
      undefined,
    ]);
  });

  it("undoes its own entries, and not the other page's", async () => {
    const [ada, ben] = join(await table([0, 1], { 'roll-mode': 'manual' }));
    ada.roll(1);
    ben.undo();
    expect(ada.state.current).to.equal(1);
    ada.undo();
    expect(await shown(ben, 'status')).to.contain('Took back 1.');
  });

  it('ignores a late message, from this game or the last', async () => {
    const [ada] = await table([0]);
    const sent = [];
    ada.addEventListener('state-change', () => sent.push(wire(ada)));
    rollAll(ada, 2, 3);
    ada.newGame();
    rollAll(ada, 4, 5);
    const heard = listen(ada);
    for (const session of sent) ada.session = session;
    expect([ada.state.turnTotal, heard]).to.eql([9, []]);
  });

  it('keeps the same game on both pages when moves cross', async () => {
    const [ada, ben] = await table([0, 1], { 'roll-mode': 'manual' });
    ada.roll(1);
    ben.session = wire(ada);
    ada.undo();
    ben.roll(5);
    [ada.session, ben.session] = [wire(ben), wire(ada)];
    expect(ada.session).to.eql(ben.session);
  });

  it('refuses a seat that is not there', async () => {
    const [game] = await table([2]);
    expect(await shown(game, 'notice')).to.contain('seats from 0 to 1');
    expect(game.localSeats).to.eql([0, 1]);
  });
});
