import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { withEntry } from '../../../src/core/game/session/session.ts';
import { check } from '../../support/checks.js';
import { part, press, shown } from '../../support/element.js';
import { listen, load, mountGame, rollAll, useClock, wire } from '../../support/game.js';

const types = (heard) => heard.map(({ type }) => type);

describe('session', () => {
  const clock = useClock();
  async function pair(attributes = { players: 2, target: 20 }) {
    const games = [await mountGame(attributes), await mountGame(attributes)];
    rollAll(games[0], 4);
    games[1].session = wire(games[0]);
    return [...games, listen(games[1])];
  }

  it('is plain JSON, and a copy', async () => {
    const game = await mountGame();
    rollAll(game, 4);
    game.session.start.scores.fill(9);
    expect(game.session).to.eql(wire(game)).and.include({ version: 1 });
    game.undo();
    expect(game.session.start.scores).to.eql([0, 0]);
  });

  it('is another game to an element with no moves, and nothing the second time', async () => {
    const [from, to] = [await mountGame(), await mountGame()];
    const heard = listen(to);
    rollAll(from, 4, 5);
    to.session = wire(from);
    to.session = wire(from);
    to.session = undefined;
    expect([to.state, types(heard)]).to.eql([from.state, ['state-change']]);
  });

  it('announces and fires the moves that it adds, but counts no win', async () => {
    const [from, to, heard] = await pair({ target: 12, 'storage-key': '' });
    await to.updateComplete;
    rollAll(from, 3, 6);
    to.session = wire(from);
    expect(types(heard).join()).to.equal('dice-roll,dice-roll,turn-end,game-end,state-change');
    expect(await shown(to, 'status')).to.match(/^You rolled 3.*rolled 6.*won with 13/);
    expect([from.wins, to.wins]).to.eql([1, 0]);
  });

  for (const [name, make] of Object.entries({
    'a shorter log': (from, to) => rollAll(to, 5),
    'a lower number': (from, to) => to.newGame(),
    'a higher number': (from) => from.newGame(),
    'other moves': (from, to) => [rollAll(from, 2), rollAll(to, 3)],
  })) {
    it(`with ${name} replaces the game, and fires only state-change`, async () => {
      const [from, to, heard] = await pair();
      make(from, to);
      heard.length = 0;
      to.session = wire(from);
      expect([to.session, types(heard)]).to.eql([from.session, ['state-change']]);
    });
  }

  const sessionOf = async (attributes) => wire(await mountGame(attributes));
  for (const [name, reason, spoil] of [
    ['cut short', 'cut short', (good) => ({ ...good, log: good.log.slice(0, -2) })],
    ['edited', 'edited', (good) => ({ ...good, log: good.log.replace('4', '6') })],
    ['text', 'not a session', (good) => JSON.stringify(good)],
    ['foreign', 'not a session', () => ({ version: 1, wins: 3 })],
    ['later', 'later version', (good) => ({ ...good, version: 2 })],
    ['for other rules', 'other rules', () => sessionOf({ players: 2, target: 21 })],
    ['for three', 'number of seats', () => sessionOf({ players: 3, target: 20 })],
    ['illegal', 'illegal move', (good) => withEntry(good, { kind: 'roll', dice: [9] })],
    ['huge', 'more than 100000', (good) => ({ ...good, log: '1;'.repeat(5e6) })],
  ]) {
    it(`that is ${name} is set aside with a notice, and the game goes on`, async () => {
      const [, game, heard] = await pair();
      game.session = await spoil(wire(game));
      expect(await shown(game, 'notice')).to.contain(reason);
      expect(heard).to.eql([]);
      rollAll(game, 5);
      expect(game.state.turnTotal).to.equal(9);
    });
  }

  it('takes any value without throwing', async () => {
    const [, game] = await pair();
    const good = wire(game);
    await check(
      fc.property(fc.constantFrom(...Object.keys(good)), fc.anything(), (key, value) => {
        game.session = value;
        game.session = { ...good, [key]: value };
        expect(game.session).to.eql(good);
      }),
    );
  });

  it('may be set before the settings that it belongs with', async () => {
    const from = await mountGame({ target: 30, players: 'Ada, Ben' });
    rollAll(from, 4);
    const props = { session: wire(from), players: 'Ada, Ben', target: 30 };
    for (const game of [await mountGame(), document.createElement('pig-dice')]) {
      await Object.assign(game, props).updateComplete;
      expect([game.state.turnTotal, part(game, 'notice')]).to.eql([4, undefined]);
    }
  });

  it('ends as the unbroken game does, when moved to a new element at any point', () =>
    check(
      fc.asyncProperty(
        fc.constantFrom({}, { variant: 'two-dice' }, { 'roll-mode': 'manual' }, { players: 3 }),
        fc.array(fc.constantFrom('roll', 'roll', 'roll', 'hold', 'tick', 'undo', 'newGame'), {
          minLength: 25,
        }),
        fc.nat(24),
        async (attributes, steps, breakAt) => {
          const endings = [];
          for (const moveAt of [-1, breakAt]) {
            const settings = { seed: 'a', target: 25, ...attributes };
            let game = await mountGame(settings);
            for (const [index, step] of steps.entries()) {
              if (index === moveAt) {
                game.remove();
                game = Object.assign(await mountGame(settings), { session: wire(game) });
              }
              if (step === 'tick') clock.tick();
              else game[step](1 + (index % 6));
            }
            endings.push([game.session, game.state]);
            game.remove();
          }
          expect(endings[1]).to.eql(endings[0]);
        },
      ),
      30,
    ));
});

describe('the controller', () => {
  useClock();

  it('starts no game and fires no event for a read', async () => {
    const game = await mountGame();
    rollAll(game, 4);
    const heard = listen(game);
    game.target = 50;
    expect([game.state.turnTotal, game.session.rules.target, game.wins]).to.eql([0, 50, 0]);
    game.target = 100;
    await game.updateComplete;
    expect([game.state.turnTotal, heard]).to.eql([4, []]);
  });

  it('takes the next action after an exception', async () => {
    const game = load(await mountGame(), 4);
    game.dispatchEvent = () => JSON.parse('');
    expect(() => game.roll()).to.throw(SyntaxError);
    delete game.dispatchEvent;
    game.roll();
    expect(game.state.turnTotal).to.equal(8);
  });

  it('allows no Hold in the middle of a roll of two real dice', async () => {
    const game = await mountGame({ variant: 'two-dice', 'roll-mode': 'manual' });
    for (const name of ['Rolled 4', 'Rolled 5', 'Rolled 1', 'Hold']) await press(game, name);
    game.hold();
    expect(game.state).to.deep.include({ scores: [0, 0], turnTotal: 9, canHold: false });
  });

  it('says what Undo took back', async () => {
    const game = await mountGame({ 'roll-mode': 'manual' });
    for (const name of ['Rolled 4', 'Rolled 6', 'Undo']) await press(game, name);
    expect(await shown(game, 'status')).to.equal('Took back 6. Your turn. Turn total: 4.');
  });
});
