import { expect } from '@open-wc/testing';
import { part, press, shown, textOf, until } from '../../support/element.js';
import { listen, load, mountGame, rollAll, useClock } from '../../support/game.js';

describe('Skip', () => {
  const clock = useClock();

  it("finishes the computers' turns with the same dice and events", async () => {
    const runs = [];
    for (const finish of [() => clock.tick(99), (game) => press(game, 'Skip')]) {
      const game = await mountGame({ players: 'You, computer, computer', seed: 'skip' });
      const heard = listen(game);
      game.roll();
      game.hold();
      await finish(game);
      runs.push(heard);
    }
    expect(runs[1]).to.eql(runs[0]);
    expect(runs[1].at(-1)).to.include({ current: 0, canRoll: true });
  });

  it('says what happened, goes, and hands the focus to Roll', async () => {
    const game = await mountGame({ 'computer-threshold': 10 });
    expect(part(game, 'skip')).to.equal(undefined);
    rollAll(game, 1);
    await load(game, 6).updateComplete;
    part(game, 'skip').focus();
    await press(game, 'Skip');
    expect(await shown(game, 'status')).to.match(/rolled 6.*rolled 6.*banked 12.*Your turn/);
    expect(textOf(game.shadowRoot)).to.contain("Computer's last turn: 6, 6.");
    expect([part(game, 'skip'), textOf(game.shadowRoot.activeElement)]).to.eql([undefined, 'Roll']);
    rollAll(game, 1);
    expect(clock.delays()).to.eql([1200]);
  });

  it('leaves the page its turn in a game that never ends', async () => {
    const game = load(await mountGame({ players: 'computer, computer' }), 1);
    game.roll();
    await press(game, 'Skip');
    expect(clock.delays()).to.eql([0]);
  });

  it('goes on once an optimal computer has its solution', async () => {
    const game = await mountGame({ 'computer-strategy': 'optimal', target: 77 });
    rollAll(game, 1);
    await press(load(game, 6), 'Skip');
    await until(() => game.state.canRoll);
    expect(game.state.scores[1]).to.be.above(12);
  });
});
