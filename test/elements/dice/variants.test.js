import { expect } from '@open-wc/testing';
import { roller } from '../../../src/core/engine/index.ts';
import { button, parts, press, shown } from '../../support/element.js';
import { helpOf, listen, load, mountGame, rollAll, useClock } from '../../support/game.js';

describe('kinds of Pig', () => {
  const clock = useClock();

  it('passes the turn round 100 seats', async () => {
    const game = await mountGame({ players: 100 });
    rollAll(game, ...Array(99).fill(1));
    expect(await shown(game, 'current')).to.contain('Player 100');
    rollAll(game, 1);
    expect(game.state.current).to.equal(0);
  });

  it('shows a name as text', async () => {
    const game = await mountGame({ players: '</script>"&<b>, Ben' });
    expect(await shown(game, 'player')).to.contain('</script>"&<b>');
  });

  it('waits for Roll at a table of computers, then plays to the end', async () => {
    const game = await mountGame({ players: 'computer, computer', target: 20, seed: 'pig' });
    expect(clock.delays()).to.eql([]);
    game.roll();
    clock.tick(500);
    expect(game.state.winner).to.be.oneOf([0, 1]);
  });

  it('shows both dice, and makes the loss of the banked score plain', async () => {
    const game = load(await mountGame({ variant: 'two-dice', players: 'Ada' }), 3, 4, 2, 2, 1, 1);
    for (const name of ['Roll', 'Hold', 'Roll', 'Roll']) await press(game, name);
    expect(parts(game, 'die')).to.have.length(2);
    expect(await shown(game, 'status')).to.contain(
      'Ada rolled 1 and 1. Lost 11 points: back to 0.',
    );
  });

  it('shows a numeral where pips will not do', async () => {
    const game = await mountGame({ faces: '1,20' });
    rollAll(game, 20);
    expect(await shown(game, 'die')).to.equal('20');
  });

  describe('with real dice', () => {
    it('has a named button for each face, and Undo', async () => {
      const game = await mountGame({ 'roll-mode': 'manual' });
      await press(game, 'Rolled 5');
      await press(game, 'Rolled 1');
      await press(game, 'Undo');
      expect(game.state).to.deep.include({ current: 0, turnTotal: 5, dice: [5] });
    });

    it('takes two dice one at a time', async () => {
      const game = await mountGame({ 'roll-mode': 'manual', variant: 'two-dice' });
      for (const name of ['Rolled 6', 'Undo', 'Rolled 2', 'Rolled 3']) await press(game, name);
      expect(game.state.dice).to.eql([2, 3]);
    });

    it('refuses faces that the dice do not have', async () => {
      const game = await mountGame({ 'roll-mode': 'manual' });
      for (const dice of [[7], [], [2, 3]]) expect(() => game.roll(...dice)).to.throw(RangeError);
    });

    it("lets people enter the computer's dice, and undoes its hold with the roll before", async () => {
      const game = await mountGame({ 'roll-mode': 'manual', 'computer-threshold': 8 });
      for (const face of [1, 4, 5]) game.roll(face);
      clock.tick();
      expect(game.state).to.deep.include({ scores: [0, 9], current: 0 });
      game.undo();
      expect(game.state).to.deep.include({
        scores: [0, 0],
        current: 1,
        turnTotal: 4,
        canHold: false,
      });
    });

    it('asks before a tap that would win', async () => {
      const game = await mountGame({ 'roll-mode': 'manual', target: 6 });
      for (const name of ['Rolled 6', 'No']) await press(game, name);
      expect([game.state.dice, game.wins]).to.eql([[], 0]);
      for (const name of ['Rolled 6', 'Yes']) await press(game, name);
      expect([game.state.winner, game.wins]).to.eql([0, 1]);
    });

    it('cannot undo a win', async () => {
      const game = await mountGame({ 'roll-mode': 'manual', target: 6 });
      game.roll(6);
      game.undo();
      expect(game.state.winner).to.equal(0);
    });

    it('counts people in cars', async () => {
      const game = await mountGame({ variant: 'carpool' });
      expect([game.faces.length, game.rollMode, button(game, 'Roll')]).to.eql([
        8,
        'manual',
        undefined,
      ]);
      await press(game, '8 people');
      await press(game, '1 person');
      expect(await shown(game, 'status')).to.contain('You saw a lone driver. Lost 8 points.');
    });
  });

  describe('the dice', () => {
    const rollsOf = (game, count) =>
      Array.from({ length: count }, () => game.roll() ?? game.state.dice[0]);

    it('follow the seed, game by game, however long each game was', async () => {
      const game = await mountGame({ seed: 'class 7B', players: 2 });
      expect(rollsOf(game, 5)).to.eql(Array.from({ length: 5 }, roller({}, 'class 7B')).flat());
      game.newGame();
      game.newGame();
      expect(rollsOf(game, 9)).to.eql(Array.from({ length: 9 }, roller({}, 'class 7B#2')).flat());
    });

    it('call `random` once for each die, ahead of the seed', async () => {
      const game = await mountGame({ seed: 'x', variant: 'two-dice', coach: 'review' });
      const values = [0.2, 0.999, 0];
      game.random = () => values.shift();
      game.roll();
      await game.updateComplete;
      expect([game.state.dice, values]).to.eql([[2, 6], [0]]);
    });

    for (const random of [() => 1, () => '0.5', () => JSON.parse('')]) {
      it(`go on with a notice when \`random\` is ${random}`, async () => {
        const game = await mountGame();
        const heard = listen(game, 'dice-roll');
        game.random = random;
        game.roll();
        expect(heard[0].dice[0]).to.be.within(1, 6);
        expect(await shown(game, 'notice')).to.contain('random');
      });
    }
  });

  describe('the help', () => {
    for (const [attributes, ...phrases] of [
      [{}, 'Reach 100', 'Computer holds at 20', 'You always start', 'Hold near 20', 'John Scarne'],
      [{ target: 50, 'computer-threshold': 9 }, 'Reach 50', 'holds at 9'],
      [{ players: 'you, computer' }, 'You always start.'],
      [{ variant: 'two-dice' }, 'Two 1s', 'Hold near 19', '30.6%'],
      [{ variant: 'carpool' }, 'lone driver', 'Undo'],
      [{ variant: 'carpool', faces: '1,2,2,3' }, 'Hold near 7'],
      [{ players: 'Robo:optimal, Ada' }, 'Robo always starts', 'Robo plays perfectly'],
    ]) {
      it(`follows ${JSON.stringify(attributes)}`, async () => {
        const game = await mountGame(attributes);
        expect(parts(game, 'help')[0].open).to.equal(false);
        const help = await helpOf(game);
        for (const phrase of phrases) expect(help).to.contain(phrase);
      });
    }
  });
});
