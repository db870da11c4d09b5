import { expect } from '@open-wc/testing';
import { listen, load, mountGame, rollAll, useClock } from '../../support/game.js';

describe('events', () => {
  useClock();
  const you = (score) => ({ seat: 0, name: 'You', kind: 'human', score });
  const computer = { seat: 1, name: 'Computer', kind: 'computer', score: 0 };

  it('can be read back from `moves`, without what was undone', async () => {
    const game = await mountGame({ players: 'Ada, Ben', 'roll-mode': 'manual' });
    game.roll(4);
    game.hold();
    game.roll(1);
    game.roll(3);
    game.undo();
    game.moves[0].dice.push(6);
    expect(game.moves).to.eql([
      { seat: 0, move: 'roll', dice: [4] },
      { seat: 0, move: 'hold', dice: [] },
      { seat: 1, move: 'roll', dice: [1] },
    ]);
  });

  it('tell a winning first roll in order, after the record is saved', async () => {
    const game = await mountGame({ target: 5 });
    const heard = listen(game);
    let stored;
    game.addEventListener('game-end', () => (stored = localStorage.getItem('pig-dice')));
    rollAll(game, 6);
    const rules = { target: 5, variant: 'one-die', faces: [1, 2, 3, 4, 5, 6] };
    expect(heard).to.eql([
      { type: 'game-start', players: [you(0), computer] },
      { type: 'dice-roll', player: you(6), dice: [6], turnTotal: 6 },
      { type: 'turn-end', player: you(6), outcome: 'win', points: 6 },
      {
        type: 'game-end',
        winner: you(6),
        players: [you(6), computer],
        turns: 1,
        rules,
        wins: 1,
        best: 1,
      },
      { type: 'state-change', ...game.state },
    ]);
    expect(JSON.parse(stored).wins).to.equal(1);
  });

  it('give each outcome its change of banked score', async () => {
    const game = await mountGame({ players: 1, variant: 'two-dice', 'roll-mode': 'manual' });
    const heard = listen(game, 'turn-end');
    game.roll(3, 4);
    game.hold();
    game.roll(1, 4);
    game.roll(1, 1);
    expect(heard.map(({ outcome, points }) => `${outcome} ${points}`)).to.eql([
      'hold 7',
      'bust 0',
      'wipe -7',
    ]);
  });

  it('leave a shadow root and reach the document', async () => {
    const host = document.body.appendChild(document.createElement('div'));
    const game = await mountGame({}, host.attachShadow({ mode: 'open' }));
    const heard = listen(document, 'dice-roll');
    rollAll(game, 1);
    expect(heard).to.have.length(1);
    expect(heard[0].turnTotal).to.equal(0);
    host.remove();
  });

  it("run a listener's call after the last event of the move", async () => {
    const game = load(await mountGame(), 4);
    game.addEventListener('dice-roll', () => game.hold());
    const heard = listen(game);
    game.roll();
    expect(heard.map(({ type }) => type)).to.eql([
      'game-start',
      'dice-roll',
      'state-change',
      'turn-end',
      'state-change',
    ]);
  });

  it('drop a waiting roll whose rules have changed, and play on', async () => {
    const game = load(await mountGame(), 4);
    const change = () => {
      game.roll();
      game.rollMode = 'manual';
    };
    game.addEventListener('dice-roll', change, { once: true });
    game.roll();
    game.roll(5);
    expect(game.state.turnTotal).to.equal(5);
  });

  it('carry copies, which a listener cannot use to change the game', async () => {
    const game = await mountGame();
    game.addEventListener('dice-roll', ({ detail }) => detail.dice.fill(99));
    rollAll(game, 4);
    game.state.scores.fill(99);
    expect(game.state).to.deep.include({ scores: [0, 0], dice: [4] });
  });

  it('are silent for a call that changes nothing', async () => {
    const game = await mountGame();
    const heard = listen(game);
    game.hold();
    game.undo();
    game.resetWins();
    await game.updateComplete;
    expect(heard).to.eql([]);
  });
});
