import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { check } from '../../support/checks.js';
import { part, parts, press, shown, textOf } from '../../support/element.js';
import { listen, load, mountGame, rollAll, useClock } from '../../support/game.js';

describe('a game against the computer', () => {
  const clock = useClock();

  it('opens with you to roll, and no timer', async () => {
    const game = await mountGame();
    expect(game.state).to.eql({
      scores: [0, 0],
      current: 0,
      turnTotal: 0,
      dice: [],
      winner: null,
      canRoll: true,
      canHold: false,
    });
    expect(clock.delays()).to.eql([]);
  });

  it('shows the turn total in brackets, and banks it on Hold', async () => {
    const game = load(await mountGame(), 4, 5);
    await press(game, 'Roll');
    await press(game, 'Roll');
    expect(await shown(game, 'score')).to.equal('0 (+9)');
    await press(game, 'Hold');
    expect(await shown(game, 'score')).to.equal('9');
    expect(await shown(game, 'current')).to.contain('Computer');
  });

  it('lets the computer make one move for each delay, up to its threshold', async () => {
    const game = await mountGame({ 'computer-threshold': 10, 'computer-delay': 700 });
    rollAll(game, 1);
    load(game, 5);
    const totals = [1, 2, 3].map(() => {
      expect(clock.delays()).to.eql([700]);
      clock.tick();
      return game.state.turnTotal;
    });
    expect(totals).to.eql([5, 10, 0]);
    expect(game.state).to.deep.include({ scores: [0, 10], current: 0 });
    expect(clock.delays()).to.eql([]);
  });

  it('ignores Roll and Hold after a win', async () => {
    const game = await mountGame({ target: 6 });
    const ends = listen(game, 'game-end');
    rollAll(game, 6);
    const { state } = game;
    await press(game, 'Roll');
    await press(game, 'Hold');
    game.roll();
    expect(game.state).to.eql(state).and.include({ winner: 0, canRoll: false });
    expect([ends.length, game.wins]).to.eql([1, 1]);
  });

  it("never lands the computer's pending move in a new game", async () => {
    const game = await mountGame();
    rollAll(game, 1);
    game.newGame();
    clock.tick(5);
    expect(game.state).to.deep.include({ current: 0, dice: [] });
  });

  it('makes one move of a double click on Hold, and none of a click out of turn', async () => {
    const game = await mountGame();
    rollAll(game, 4);
    await game.updateComplete;
    const moves = listen(game, 'turn-end', 'dice-roll');
    part(game, 'hold').click();
    part(game, 'hold').click();
    part(game, 'roll').click();
    clock.tick();
    expect(moves.map(({ type, player }) => `${type} ${player.seat}`)).to.eql([
      'turn-end 0',
      'dice-roll 1',
    ]);
  });

  it("does not spend a friend's roll on the second half of a double click", async () => {
    const game = load(await mountGame({ players: 2 }), 1, 5);
    for (const detail of [1, 2]) {
      part(game, 'roll').dispatchEvent(new MouseEvent('click', { detail }));
      await game.updateComplete;
    }
    expect(game.state).to.deep.include({ current: 1, dice: [1] });
  });

  it('takes any click once the computer has passed the turn back', async () => {
    const game = await mountGame();
    rollAll(game, 1);
    clock.tick();
    await load(game, 5).updateComplete;
    part(game, 'roll').dispatchEvent(new MouseEvent('click', { detail: 5 }));
    expect(game.state.turnTotal).to.equal(5);
  });

  it('stops asking about a game that has ended', async () => {
    const game = await mountGame({ target: 6 });
    rollAll(game, 1);
    await press(game, 'New game');
    load(game, 6);
    clock.tick();
    expect(await shown(game, 'yes')).to.equal(undefined);
  });

  it('asks a strategy once for each position, however often settings are set', async () => {
    const game = await mountGame();
    let asked = 0;
    game.computerStrategy = () => (++asked > 1 ? 'hold' : 'roll');
    rollAll(game, 1);
    load(game, 3);
    clock.tick();
    game.target = 100;
    await game.updateComplete;
    clock.tick();
    expect([game.state.turnTotal, asked]).to.eql([6, 2]);
  });

  it('shows a 1 with what it lost, under the name of who rolled it', async () => {
    const game = await mountGame();
    rollAll(game, 4, 5);
    await game.updateComplete;
    rollAll(game, 1);
    expect(await shown(game, 'status')).to.equal("You rolled 1. Lost 9 points. Computer's turn.");
    load(game, 3);
    clock.tick();
    await game.updateComplete;
    expect(textOf(game.shadowRoot)).to.contain('Your last turn: 4, 5, 1. Lost 9 points.');
  });

  it('tumbles the die again when the same face comes twice', async () => {
    const game = load(await mountGame(), 4);
    await press(game, 'Roll');
    for (const animation of part(game, 'die').getAnimations()) animation.finish();
    expect(part(game, 'die').getAnimations()).to.be.empty;
    await press(game, 'Roll');
    expect(part(game, 'die').getAnimations()).not.to.be.empty;
  });

  it('asks before New game wipes a game in progress', async () => {
    const game = await mountGame();
    rollAll(game, 4);
    await press(game, 'New game');
    await press(game, 'No');
    expect(game.state.turnTotal).to.equal(4);
    await press(game, 'New game');
    await press(game, 'Yes');
    expect(game.state.turnTotal).to.equal(0);
  });

  it('stops when removed, and goes on when put back', async () => {
    const game = await mountGame();
    rollAll(game, 1);
    game.remove();
    expect(clock.delays()).to.eql([]);
    document.body.append(load(game, 6));
    await game.updateComplete;
    clock.tick();
    expect(game.state).to.include({ current: 1, turnTotal: 6 });
  });

  it('stays legal through any moves, changes of settings and ticks', () => {
    const set = (name, ...values) => fc.constantFrom(...values).map((value) => [name, value]);
    const step = fc.oneof(
      {
        weight: 14,
        arbitrary: fc.constantFrom(['roll'], ['roll'], ['hold'], ['tick'], ['tick'], ['undo']),
      },
      fc.constantFrom(['newGame'], ['resetWins'], ['move']),
      fc.oneof(
        set('target', 8, 20, 'x'),
        set('players', null, 3, 'computer, computer', 'a, b:keep-pace, c:hold-after-2-rolls'),
        set('variant', null, 'two-dice', 'carpool'),
        set('rollMode', null, 'manual'),
        set('computerThreshold', 3, null),
        set('computerDelay', 0, 50),
      ),
    );
    return check(
      fc.asyncProperty(fc.array(step, { minLength: 30, maxLength: 80 }), async (steps) => {
        const game = await mountGame({ target: 15, seed: JSON.stringify(steps) });
        const heard = listen(game, 'game-start', 'game-end');
        for (const [index, [name, ...value]] of steps.entries()) {
          const shownFaces = Array(game.variant === 'two-dice' ? 2 : 1).fill(1 + (index % 6));
          if (value.length) game[name] = value[0];
          else if (name === 'tick') clock.tick();
          else if (name === 'move') document.body.append(game);
          else game[name](...(name === 'roll' && game.rollMode === 'manual' ? shownFaces : []));
          const { scores, current, turnTotal, winner, canRoll, canHold } = game.state;
          await game.updateComplete;
          expect(parts(game, 'score')).to.have.length(game.players.length);
          expect(scores.findIndex((score) => score >= game.target)).to.equal(winner ?? -1);
          if (winner === null) expect(scores[current] + turnTotal).to.be.below(game.target);
          if (canHold) expect(turnTotal).to.be.above(0);
          // Exactly one of these holds: a person may move, one timer runs, or the game is over.
          expect(Number(canRoll) + clock.delays().length + Number(winner !== null)).to.equal(1);
        }
        expect(heard.map(({ type }) => type).join()).not.to.match(/^game-end|game-end,game-end/);
        game.remove();
      }),
      40,
    );
  });
});
