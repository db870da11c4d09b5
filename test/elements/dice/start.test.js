import { expect } from '@open-wc/testing';
import { parts, shown, textOf } from '../../support/element.js';
import { listen, load, mountGame, rollAll, useClock } from '../../support/game.js';

const PUZZLE = { 'start-scores': '80, 95', 'start-turn-total': 14 };

describe('a start position', () => {
  const clock = useClock();

  it('sets a puzzle in one tag, and New game returns to it', async () => {
    const game = await mountGame(PUZZLE);
    const [opening, heard] = [game.state, listen(game)];
    expect(parts(game, 'score').map(textOf)).to.eql(['80 (+14)', '95']);
    game.hold();
    expect(heard.map(({ type }) => type)).to.eql(['game-start', 'turn-end', 'state-change']);
    expect(game.state.scores).to.eql([94, 95]);
    game.newGame();
    expect(game.state).to.eql(opening);
  });

  it('does not count in the record', async () => {
    const game = await mountGame(PUZZLE);
    rollAll(game, 6);
    expect([game.state.winner, game.wins]).to.eql([0, 0]);
  });

  for (const text of ['80 95', ' 80;95,', '８０，９５', '80\t95\r\n']) {
    it(`reads start-scores=${JSON.stringify(text)}`, async () => {
      expect((await mountGame({ 'start-scores': text })).startScores).to.eql([80, 95]);
    });
  }

  for (const [name, text, allowed] of [
    ['start-scores', '80', 'each of the 2 seats'],
    ['start-scores', '80, 100', '0 to 99'],
    ['start-turn-total', '20', '0 to 19'],
    ['starter', 'last', 'first, rotate'],
  ]) {
    it(`refuses ${name}="${text}"`, async () => {
      const game = await mountGame({ ...PUZZLE, [name]: text });
      expect(await shown(game, 'notice'))
        .to.contain(`${name}="${text}"`)
        .and.contain(allowed);
    });
  }

  it('rotates the starter after a finished game, and only then', async () => {
    const game = await mountGame({ starter: 'rotate', target: 6 });
    rollAll(game, 2);
    game.newGame();
    expect(game.state.current).to.equal(0);
    rollAll(game, 6);
    game.newGame();
    expect(game.state.current).to.equal(1);
    load(game, 6);
    clock.tick();
    game.newGame();
    expect(game.state.current).to.equal(0);
  });
});
