import { expect } from '@open-wc/testing';
import { createGame } from '../../../src/core/game/headless/index.ts';
import { part, shown } from '../../support/element.js';
import { listen, load, mountGame, rollAll, useClock } from '../../support/game.js';

async function pressPart(game, name) {
  await game.updateComplete;
  part(game, name).click();
  await game.updateComplete;
}

describe('record', () => {
  it('is stored and drawn when assigned, with no record-change', async () => {
    const game = await mountGame();
    const heard = listen(game, 'record-change');
    game.record = { wins: 3, best: 5 };
    expect(JSON.parse(localStorage['pig-dice'])).to.eql({ version: 1, wins: 3, best: 5 });
    expect([await shown(game, 'wins'), game.best, heard]).to.eql(['Wins 3', 5, []]);
  });

  it('refuses what is no record, and ignores nothing', async () => {
    const game = Object.assign(await mountGame(), { record: { wins: 1, best: 1 } });
    for (const value of [3, 'x', [], { wins: 1 }, { wins: -1, best: 0 }, { wins: '1', best: 1 }])
      expect(() => (game.record = value)).to.throw(RangeError);
    game.record = undefined;
    expect(game.record).to.eql({ wins: 1, best: 1 });
  });

  it('goes under a storage key that a framework assigns after it', async () => {
    const game = Object.assign(document.createElement('pig-dice'), {
      record: { wins: 2, best: 2 },
      storageKey: 'ada',
    });
    await Promise.resolve();
    expect([Object.keys(localStorage), game.wins]).to.eql([['ada'], 2]);
  });

  it('is announced before game-end and after a reset, by the element and the headless game', async () => {
    const game = await mountGame({ target: 6 });
    game.record = { wins: 3, best: 3 };
    const heard = listen(game, 'turn-end', 'record-change', 'game-end');
    rollAll(game, 6);
    game.resetWins();
    expect(heard.map(({ type, wins }) => [type, wins])).to.eql([
      ['turn-end', undefined],
      ['record-change', 4],
      ['game-end', 4],
      ['record-change', 0],
    ]);

    const headless = createGame({ target: 6, storageKey: '', random: () => 0.99 });
    const records = [];
    headless.on('record-change', (record) => records.push(record));
    headless.setRecord({ wins: 7, best: 9 });
    headless.roll();
    expect(records).to.eql([{ wins: 8, best: 9 }]);
  });

  it("says so when its key holds the page's own value", async () => {
    localStorage.x = 'mine';
    const game = await mountGame({ 'storage-key': 'x', target: 6 });
    rollAll(game, 6);
    expect(await shown(game, 'notice')).to.contain('storage-key');
    expect(localStorage.x).to.equal('mine');
  });
});

describe('paused', () => {
  const clock = useClock();

  it('stops the computer and the buttons, and not the methods', async () => {
    const game = await mountGame({ paused: '' });
    const heard = listen(game, 'move-request');
    rollAll(game, 4);
    for (const name of ['roll', 'hold', 'new-game']) await pressPart(game, name);
    expect([game.state.turnTotal, part(game, 'yes')]).to.eql([4, undefined]);
    game.hold();
    await pressPart(game, 'skip');
    expect([clock.delays(), game.moves.length, heard]).to.eql([[], 2, []]);
    game.paused = false;
    await game.updateComplete;
    clock.tick();
    expect(game.state.turnTotal).to.equal(4);
    game.paused = true;
    game.skip();
    expect(game.state.scores).to.eql([4, 20]);
  });

  it('takes no real die', async () => {
    const game = await mountGame({ paused: '', 'roll-mode': 'manual' });
    await pressPart(game, 'roll');
    part(game, 'roll').dispatchEvent(new KeyboardEvent('keydown', { key: '4', bubbles: true }));
    expect(game.moves).to.eql([]);
  });
});

describe('move-request', () => {
  useClock();

  it('fires for each press, after any question, and never for a method', async () => {
    const game = load(await mountGame(), 4);
    const heard = listen(game, 'move-request');
    game.roll();
    for (const name of ['roll', 'hold', 'skip', 'new-game']) await pressPart(game, name);
    expect(heard).to.have.length(3);
    await pressPart(game, 'yes');
    expect(heard.map(({ move }) => move)).to.eql(['roll', 'hold', 'skip', 'new-game']);
  });

  it('changes nothing when it is cancelled, even from the menu', async () => {
    const game = await mountGame({ menu: '' });
    rollAll(game, 4);
    const { session } = game;
    game.addEventListener('move-request', (event) => event.preventDefault());
    for (const name of ['roll', 'hold', 'new-game', 'yes', 'menu']) await pressPart(game, name);
    part(game, 'menu-panel').querySelector('[name=opponent]').click();
    await pressPart(game, 'yes');
    expect([game.session, game.picks]).to.eql([session, {}]);
  });

  it('has both real dice', async () => {
    const game = await mountGame({ 'roll-mode': 'manual', variant: 'two-dice' });
    const heard = listen(game, 'move-request');
    for (const face of [3, 5]) {
      game.shadowRoot.querySelector(`[data-face="${face}"]`).click();
      await game.updateComplete;
    }
    await pressPart(game, 'undo');
    expect(heard.map(({ move, dice }) => [move, dice])).to.eql([
      ['roll', [3, 5]],
      ['undo', undefined],
    ]);
  });
});

describe('a page that styles the game', () => {
  useClock();
  const STATES = ['over', 'won', 'lost', 'waiting', 'calm', 'pleased', 'dismayed', 'delighted'];

  it('has a name for each state', async () => {
    const game = await mountGame({ target: 6 });
    const states = async () => {
      await game.updateComplete;
      return STATES.filter((name) => game.matches(`:state(${name})`)).join();
    };
    expect([...part(game, 'hold').part, ...part(game, 'seat-1').part]).to.eql([
      'hold',
      'disabled',
      'player',
      'seat-1',
    ]);
    expect(await states()).to.equal('calm');
    rollAll(game, 1);
    expect(await states()).to.equal('waiting,dismayed');
    load(game, 6).skip();
    expect(await states()).to.equal('over,lost,dismayed');
    game.newGame();
    game.roll();
    expect(await states()).to.equal('over,won,delighted');
    expect(['card', 'play-again', 'confetti'].filter((name) => !part(game, name))).to.eql([]);
  });

  it('keeps readable text and a filled current seat on a gradient', async () => {
    const game = await mountGame({ style: '--pig-background: linear-gradient(#102, #304)' });
    const plain = await mountGame({ style: '--pig-background: #203' });
    const looks = (one) =>
      [
        getComputedStyle(part(one, 'card')).color,
        getComputedStyle(part(one, 'current')).backgroundColor,
      ]
        .join()
        .match(/[\d.]+/g)
        .map((value) => Math.round(value * 10));
    expect(getComputedStyle(part(game, 'card')).backgroundImage).to.contain('gradient');
    expect(looks(game)).to.eql(looks(plain));
  });

  it('leaves no snout beside a mascot of its own', async () => {
    const game = await mountGame({ variant: 'piglet' });
    game.append(Object.assign(document.createElement('span'), { slot: 'mascot' }));
    await Promise.resolve();
    await game.updateComplete;
    expect(part(game, 'die').textContent.trim()).to.equal('?');
    rollAll(game, 1);
    await game.updateComplete;
    expect(part(game, 'die').textContent.trim()).to.equal('1');
  });
});

it('holds a notice back while a server-joined array waits to be assigned', async () => {
  const game = await mountGame({ coach: '', players: 'Lovelace, Ada,computer' });
  expect(part(game, 'notice')).to.equal(undefined);
  rollAll(game, 4);
  expect(await shown(game, 'notice')).to.contain('coach');
});

it('seats a person whose name is computer', async () => {
  const game = await mountGame({ players: '"Computer", computer' });
  const heard = listen(game, 'game-start');
  rollAll(game, 4);
  expect(heard[0].players.map(({ kind }) => kind)).to.eql(['human', 'computer']);
});
