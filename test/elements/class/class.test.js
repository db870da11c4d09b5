import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import fc from 'fast-check';
import '../../../src/pig-class.ts';
import { check } from '../../support/checks.js';
import { play, toEnd, type } from '../../support/class.js';
import { all, mount, part, parts, press, shown, textOf } from '../../support/element.js';
import { listen } from '../../support/game.js';

const mountClass = (attributes) =>
  mount('pig-class', { players: 'Ada, Ben, Cy', 'roll-mode': 'manual', ...attributes });

describe('<pig-class>', () => {
  it('banks for those who sit, and gives nothing to those who stand at a bust', async () => {
    const game = await mountClass({ rounds: 2 });
    const heard = listen(game, 'round-end', 'game-end');
    play(game, '0', 4, '0', 5);
    expect(game.state).to.eql({
      round: 1,
      roundTotal: 9,
      standing: [false, true, true],
      scores: [4, 0, 0],
      winners: null,
    });
    play(game, '1', 1);
    expect(game.state).to.deep.include({ round: 2, roundTotal: 0, standing: [true, true, true] });
    play(game, 5, '0', 4, '2', 2, 1, 6);
    expect(heard.map(({ points, winners }) => points ?? winners)).to.eql([
      [4, 9, 0],
      [5, 0, 9],
      [0, 1, 2],
    ]);
    expect(await shown(game, 'status')).to.equal('Ada, Ben, and Cy won with 9!');
  });

  it('takes earlier rounds from those standing at two 1s', async () => {
    const game = await mountClass({ variant: 'two-dice' });
    const heard = listen(game, 'round-end');
    play(game, [3, 4], '0', '1', '2', [2, 2], '0', [1, 1]);
    expect([heard[1].points, game.state.scores]).to.eql([
      [4, -7, -7],
      [11, 0, 0],
    ]);
  });

  it('ignores a safe bust, and computers wait for the safe rolls to pass', async () => {
    const game = await mountClass({
      players: 'Ada, R:hold-at-2, S:hold-after-3-rolls',
      'safe-rolls': 2,
    });
    expect(play(game, 1, 6, 1, '1').state).to.deep.include({
      roundTotal: 6,
      standing: [true, true, true],
    });
    expect(play(game, 2, 3).state.scores).to.eql([0, 8, 11]);
    game.stand(2);
    expect(game.state.standing).to.eql([true, false, false]);
  });

  it('lets a tap be tapped back until the next roll, and seats everyone at once', async () => {
    const game = await play(await mountClass(), 4);
    await game.updateComplete;
    for (const seat of [0, 1, 0]) parts(game, 'player')[seat].click();
    play(game, 3).stand(1);
    expect(game.state.scores).to.eql([0, 4, 0]);
    await press(game, 'Everyone sits');
    expect(game.state).to.deep.include({ round: 2, scores: [7, 4, 7] });
  });

  it('takes back any run of steps with Undo, and comes back whole after a reload', () =>
    check(
      fc.asyncProperty(
        fc.array(fc.constantFrom(1, 3, 6, '0', '1', '2'), { minLength: 12 }),
        async (steps) => {
          localStorage.clear();
          const game = await mountClass({ rounds: 2 });
          const states = [game.state];
          game.addEventListener('state-change', ({ detail }) => states.push(detail));
          play(game, ...steps);
          const again = await mountClass({ rounds: 2 });
          for (const state of states.reverse()) {
            expect(again.state).to.eql(state);
            again.undo();
          }
        },
      ),
      20,
    ));

  it('rolls its seeded dice on after a reload', async () => {
    const totals = [];
    for (const key of ['whole', 'broken']) {
      const attributes = { 'roll-mode': 'auto', seed: 'a', 'safe-rolls': 5, 'storage-key': key };
      let game = play(await mountClass(attributes), [], []);
      if (key === 'broken') game = await mountClass(attributes);
      totals.push(play(game, [], [], []).state.roundTotal);
    }
    expect(totals[1]).to.equal(totals[0]).and.be.above(0);
  });

  it('is worked from the keyboard: a letter finds a pupil, and a digit is a roll', async () => {
    const game = await mountClass();
    part(game, 'player').focus();
    for (const key of ['5', 'c', 'Enter', 'b', 'Enter']) await sendKeys({ press: key });
    expect(game.state.scores).to.eql([0, 5, 5]);
  });

  it('asks for the class, tells two of one name apart, and remembers the list', async () => {
    const game = await mount('pig-class');
    await type(game, 'First name\tSurname\nAda\tLind\nAda\tLind\n<b>\tWei');
    expect([await shown(game, 'status'), game.players]).to.eql([
      '3 players: Ada Lind · Ada Lind · <b> Wei',
      [],
    ]);
    await toEnd(game);
    expect(all(await mount('pig-class'), 'bdi').map(textOf)).to.eql([
      'Ada Lind (1)',
      'Ada Lind (2)',
      '<b> Wei',
    ]);
  });

  it('plays on after a name is corrected, and asks before another class ends the game', async () => {
    const game = await mount('pig-class', { 'roll-mode': 'manual' });
    for (const text of ['Ada, Bne', 'Ada, Ben', 'Cy, Di']) {
      await type(game, text);
      await toEnd(game);
      if (text === 'Ada, Ben') await toEnd(await press(game, 'Yes'));
      if (part(game, 'no')) break;
      await press(play(game, 4), 'Change class');
    }
    expect([game.players, game.state.roundTotal]).to.eql([['Ada', 'Ben'], 8]);
    await press(game, 'Yes');
    expect([game.players, game.state.roundTotal]).to.eql([['Cy', 'Di'], 0]);
  });

  it('takes a number, and refuses more than 100 with the list kept', async () => {
    const game = await mount('pig-class', { resume: 'off' });
    for (const text of ['101', 'Ada\n'.repeat(101)]) {
      await type(game, text);
      await toEnd(game);
      expect([await shown(game, 'status'), all(game, 'textarea')[0].value]).to.eql([
        'Up to 100 can play. Shorten the list, or split the class.',
        text,
      ]);
    }
    await type(game, ' 28 ');
    await toEnd(game);
    expect([parts(game, 'player').length, localStorage.length]).to.eql([28, 0]);
  });

  for (const attributes of [
    { rounds: 21 },
    { 'safe-rolls': 6 },
    { variant: 'carpool' },
    { players: 'Ada, Robo:optimal' },
  ]) {
    it(`gives ${JSON.stringify(attributes)} a notice`, async () => {
      expect(await shown(await mountClass(attributes), 'notice')).to.contain(
        `${Object.keys(attributes)}="`,
      );
    });
  }

  it('ends on a ranking with exact expectations, and copies names as text', async () => {
    const game = await mountClass({ players: '=1+1, 007, Cy', rounds: 2 });
    play(game, 2, '0', 6, 6, 6, '1', 1, 6, 6, 6, 2, '1', 1);
    await press(game, 'Copy');
    const [heading, first, second, third] = all(game, 'textarea')[0]
      .value.split('\n')
      .map((row) => row.split('\t'));
    expect(heading.join()).to.equal(
      'Place,Name,Round 1,Round 2,Score,Usually sat at,Expected score',
    );
    expect([first.slice(0, 6).join(), second[1], third.join()]).to.eql([
      "1,'007,20,20,40,20",
      "'=1+1",
      '3,Cy,0,0,0,at least 20,',
    ]);
    expect(Number(first[6])).to.be.closeTo(2 * 8.1417948937, 0.05);
    expect(second.slice(5)).to.eql(['2', '6.7']);
    expect(all(game, '.dots i')).to.have.length(3);
  });

  it('expects what a long simulation finds, with wipes and safe rolls', async () => {
    const [{ start, step, dueStep, isOver }, { expectation }, { roller }] = await Promise.all(
      ['elements/class/game', 'elements/class/term/expectation', 'core/engine/index'].map(
        (path) => import(`../../../src/${path}.ts`),
      ),
    );
    const rules = { target: 100, variant: 'two-dice', faces: [1, 2, 3, 4, 5, 6] };
    const table = { rules, rounds: 5, safeRolls: 1, strategies: [{ kind: 'hold-at', points: 25 }] };
    const dice = roller(rules, 'class');
    let sum = 0;
    for (let games = 0; games < 20_000; games++) {
      let game = start(table);
      while (!isOver(table, game))
        game = step(table, game, dueStep(table, game) ?? { kind: 'roll', dice: dice() });
      sum += game.scores[0];
    }
    expect(sum / 20_000).to.be.closeTo(expectation(table)(25), 0.7);
  });
});
