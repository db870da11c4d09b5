import { mount } from '../../support/element.js';
import { expect } from '@open-wc/testing';
import { holdAt, solve } from '../../../src/core/engine/index.ts';
import { all, button, part, parts, press, shown, textOf, until } from '../../support/element.js';
import { load, mountGame, rollAll, useClock } from '../../support/game.js';

async function openMenu(attributes) {
  const game = await mountGame({ menu: '', ...attributes });
  await press(game, 'Options');
  return game;
}

const field = (game, name) => all(game, `[name=${name}]`)[0];
const rival = (game, title) => all(game, '.rival').find((label) => textOf(label).startsWith(title));

async function set(game, name, value) {
  field(game, name).value = value;
  field(game, name).dispatchEvent(new Event('change'));
  await game.updateComplete;
}

async function addFriend(game, name) {
  field(game, 'friend').value = name;
  await press(game, 'Add');
}

describe('the menu', () => {
  it('is off by default, and then nothing but the record is stored', async () => {
    const game = await mountGame({ target: 6 });
    rollAll(game, 6);
    expect([game.menu, part(game, 'menu'), Object.keys(localStorage)]).to.eql([
      [],
      undefined,
      ['pig-dice'],
    ]);
  });

  it('gives the exact chance against each opponent', async () => {
    const game = await openMenu();
    await until(() => textOf(rival(game, 'Perfect')).includes('%'));
    const timid = (await solve({}, { opponent: holdAt(8) })).winChance(0, 0, 0);
    expect(textOf(rival(game, 'Timid'))).to.contain(`${(100 * timid).toFixed(1)}%`);
    expect(textOf(rival(game, 'Steady')))
      .to.contain('holds at 20')
      .and.contain('58.7%');
    expect(textOf(rival(game, 'Perfect'))).to.contain('53.1%');
  });

  it('overrides attributes without rewriting them, on a later visit too', async () => {
    const game = await openMenu({ target: 50, players: 'Ada, Robo:keep-pace' });
    await set(game, 'target', ' ３０ ');
    await set(game, 'speed', '400');
    rival(game, 'Timid').click();
    field(game, 'sound').click();
    const again = await mountGame({ menu: 'on', target: 50, players: 'Ada, Robo:keep-pace' });
    for (const one of [game, again]) {
      expect(one).to.include({
        target: 30,
        computerDelay: 400,
        sound: true,
        computerStrategy: 'hold-at-8',
      });
      expect([one.players, one.getAttribute('target')]).to.eql([['Ada', 'Robo:computer'], '50']);
    }
  });

  it('drops a pick once its attribute differs', async () => {
    const game = await openMenu({ target: 50 });
    await set(game, 'target', '30');
    expect((await mountGame({ menu: 'on', target: 60 })).target).to.equal(60);
    expect((await mountGame({ menu: 'on', target: 50 })).target).to.equal(50);
    game.target = 70;
    await game.updateComplete;
    game.target = 50;
    expect(game.target).to.equal(50);
  });

  for (const attributes of [
    { menu: 'Sound; SPEED' },
    { 'local-seats': 0 },
    { 'start-scores': '5,0' },
  ]) {
    it(`offers and applies no rules with ${JSON.stringify(attributes)}`, async () => {
      await set(await openMenu(), 'target', '30');
      const game = await openMenu(attributes);
      expect([game.target, field(game, 'target'), field(game, 'friend')]).to.eql([
        100,
        undefined,
        undefined,
      ]);
      expect(field(game, 'sound').checked).to.equal(false);
    });
  }

  it('asks before it ends a game, and not for the coach', async () => {
    const game = await openMenu();
    rollAll(game, 4);
    await set(game, 'coach', 'review');
    await set(game, 'variant', 'two-dice');
    await press(game, 'No');
    expect([game.state.turnTotal, game.coach, field(game, 'variant').value]).to.eql([
      4,
      'review',
      'one-die',
    ]);
    await set(game, 'variant', 'two-dice');
    await press(game, 'Yes');
    expect([game.state.turnTotal, game.variant]).to.eql([0, 'two-dice']);
  });

  it("brings back another set-up's stored game", async () => {
    rollAll(await mountGame({ resume: '', target: 50 }), 4);
    document.querySelector('pig-dice').remove();
    const game = await openMenu({ resume: '' });
    await set(game, 'target', '50');
    expect(game.state.turnTotal).to.equal(4);
  });

  it('does not bring back a game that was given up', async () => {
    const game = await openMenu({ resume: '' });
    rollAll(game, 6, 6);
    await set(game, 'variant', 'two-dice');
    await press(game, 'Yes');
    await set(game, 'variant', 'one-die');
    expect(game.state.turnTotal).to.equal(0);
  });

  it('adds and removes friends, whose names stay text', async () => {
    const game = await openMenu({ coach: 'live' });
    const names = ['<img src=x>', 'Okafor, Ada', 'Robo:optimal', '"Bo"', '7'];
    for (const name of names) await addFriend(game, name.includes(',') ? `"${name}"` : name);
    const seated = () => parts(game, 'player').map((seat) => textOf(seat.querySelector('bdi')));
    expect(seated()).to.eql(['You', ...names]);
    await press(game, 'Remove Okafor, Ada');
    rival(game, 'Timid').click();
    await game.updateComplete;
    expect([seated().length, part(game, 'notice')]).to.eql([6, undefined]);
  });

  it("gives a friend the computer's seat and back, and warns of no coach only when one is asked for", async () => {
    const game = await openMenu({ coach: 'review' });
    await addFriend(game, 'Ada');
    await press(game, 'Remove Ada');
    expect(game.players).to.eql(['You', 'computer']);
    await addFriend(game, 'Ada, Ben, Cy');
    expect([game.players.length, all(game, '.problem')]).to.eql([4, []]);
    await set(game, 'coach', 'live');
    expect(textOf(all(game, '.problem')[0])).to.contain('The coach needs two players');
  });

  it('keeps the opponent, and not its number, through other games, each with a target that suits it', async () => {
    const game = await openMenu();
    rival(game, 'Timid').click();
    for (const target of ['50', '100']) await set(game, 'target', target);
    await set(game, 'variant', 'piglet');
    expect([game.target, game.computerStrategy]).to.eql([10, 'hold-at-1']);
    expect(all(game, '.rival b:first-child').map(textOf)).to.eql([
      'Timid',
      'Reckless',
      'Steady',
      'Perfect',
      'No computer',
    ]);
    rival(game, 'Reckless').click();
    await set(game, 'variant', 'one-die');
    expect([game.target, (await openMenu()).computerStrategy]).to.eql([100, 'hold-at-50']);
  });

  it('has the car buttons, whatever became of Real dice', async () => {
    const game = await openMenu();
    for (let clicks = 0; clicks < 2; clicks++) {
      field(game, 'roll-mode').click();
      await game.updateComplete;
    }
    await set(game, 'variant', 'carpool');
    expect(game.rollMode).to.equal('manual');
  });

  it('adds a list of friends, tells two of a name apart, names the first seat, and gives them no odds', async () => {
    const game = await openMenu();
    await until(() => textOf(rival(game, 'Timid')).includes('%'));
    await addFriend(game, 'Sam, Ben; sam');
    await set(game, 'own-name', ' Ada ');
    expect(parts(game, 'player').map((seat) => textOf(seat.querySelector('bdi')))).to.eql([
      'Ada',
      'Sam (1)',
      'Ben',
      'sam (2)',
    ]);
    expect(textOf(all(game, '.menu')[0])).not.to.contain('%');
  });

  it('says in plain words how far Perfect goes, and reads the digits of any script', async () => {
    const game = await openMenu();
    rival(game, 'Perfect').click();
    await set(game, 'target', '٢٠٠٠');
    expect([game.target, part(game, 'notice')]).to.eql([2000, undefined]);
    expect(textOf(all(game, '.problem')[0])).to.contain('up to a target of 1000');
  });

  it('shows the result if the computer wins while it asks', async () => {
    const game = await openMenu({ target: 6 });
    rollAll(game, 1);
    await set(game, 'target', '50');
    load(game, 6).skip();
    await until(() => !all(game, '.menu').length);
    expect([game.target, game.state.winner, part(game, 'yes')]).to.eql([6, 1, undefined]);
  });

  it('says what it cannot use, and keeps what was typed', async () => {
    const game = await openMenu();
    await set(game, 'target', 'lots');
    expect([textOf(all(game, '.problem')[0]), field(game, 'target').value, game.target]).to.eql([
      'The target must be a whole number from 1 to 10000.',
      'lots',
      100,
    ]);
    await addFriend(game, 'Computer');
    expect([game.players.length, field(game, 'friend').value]).to.eql([2, 'Computer']);
  });

  it('gives a bad value the usual notice', async () => {
    const game = await mountGame({ menu: 'rules, cheats' });
    expect(await shown(game, 'notice')).to.contain('menu="rules, cheats" cannot be used');
    expect(button(game, 'Options')).to.equal(undefined);
  });

  it("leaves another program's picks alone, and picks in memory", async () => {
    localStorage['pig-dice:~menu'] = '{"version":2}';
    const game = await openMenu();
    await set(game, 'target', '30');
    expect([game.target, localStorage['pig-dice:~menu']]).to.eql([30, '{"version":2}']);
  });
});

describe('the statistics', () => {
  const clock = useClock();

  it('count games, wins against each opponent, streaks and the best turn', async () => {
    const game = await mountGame({ menu: 'sound', target: 10, 'computer-strategy': 'keep-pace' });
    for (const faces of [[6, 6], [4, 5, 6], [1], [5, 5]]) {
      game.newGame();
      rollAll(game, ...faces);
      load(game, 6);
      clock.tick(2);
    }
    const figures = all(await openMenu({ target: 10 }), 'dl div').map(textOf);
    expect(figures).to.eql([
      'Games 4',
      'Current streak 1',
      'Longest streak 2',
      'Best turn 15',
      'Wins against Cunning 3 of 4',
    ]);
  });

  it('count a win against the opponent that was played, whoever is there on a later visit', async () => {
    const attributes = { menu: 'sound', resume: '', target: 10 };
    const game = await mountGame({ ...attributes, 'computer-strategy': 'keep-pace' });
    rollAll(game, 1);
    clock.tick();
    game.remove();
    rollAll(await mountGame({ ...attributes, 'computer-strategy': 'optimal' }), 6, 6);
    expect(all(await openMenu(), 'dl div').map(textOf)).to.include('Wins against Cunning 1 of 1');
  });
});

describe("a page's own controls", () => {
  it('pick as the reader would, and hear of each pick', async () => {
    const game = await mount('pig-dice', { menu: '' });
    const heard = [];
    game.addEventListener('pick-change', ({ detail }) => heard.push(detail));
    game.pick({ rival: 'timid', coach: 'review' });
    expect(heard).to.eql([{ rival: 'timid', 'computer-strategy': 'hold-at-8', coach: 'review' }]);
    const again = await mount('pig-dice', { menu: '' });
    expect([again.computerStrategy, again.coach, again.picks]).to.eql([
      'hold-at-8',
      'review',
      heard[0],
    ]);
    game.pick({ rival: null, coach: null });
    expect([game.computerStrategy, game.picks]).to.eql(['hold-at-20', {}]);
  });
});
