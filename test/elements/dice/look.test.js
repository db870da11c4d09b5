import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import {
  all,
  button,
  part,
  parts,
  press,
  shown,
  textOf,
  until,
  useQuickPresses,
} from '../../support/element.js';
import { helpOf, load, mountGame, rollAll, useClock } from '../../support/game.js';

const fontOf = (node) => parseFloat(getComputedStyle(node).fontSize);
const moodOf = (game) => all(game, '.pig')[0].classList[1];

describe('the look', () => {
  useClock();

  it("makes the turn total the largest number, with this turn's dice in a row", async () => {
    const game = await mountGame();
    rollAll(game, 4, 5, 3);
    expect(await shown(game, 'turn-total')).to.equal('12');
    expect(fontOf(part(game, 'turn-total'))).to.be.above(2 * fontOf(part(game, 'score')));
    expect([parts(game, 'die').length, all(game, '.trail .die').length]).to.eql([1, 3]);
  });

  it('has a pig that follows the game', async () => {
    const game = await mountGame({ players: 2, target: 40 });
    const moods = [];
    for (const faces of [[2], [6, 6], [6], [1], [6, 6, 6, 6, 6, 6, 6]]) {
      rollAll(game, ...faces);
      await game.updateComplete;
      moods.push(moodOf(game));
    }
    expect(moods).to.eql(['calm', 'uneasy', 'nervous', 'dismayed', 'delighted']);
  });

  it("has a pig on the lone person's side", async () => {
    const game = await mountGame();
    rollAll(game, 1);
    game.skip();
    await game.updateComplete;
    expect(moodOf(game)).to.equal('pleased');
  });

  it('says that the other page started a new game', async () => {
    const [ours, theirs] = [
      await mountGame({ players: 2, 'local-seats': 0 }),
      await mountGame({ players: 2, 'local-seats': 1 }),
    ];
    rollAll(ours, 4);
    theirs.session = ours.session;
    theirs.newGame();
    ours.session = theirs.session;
    expect(await shown(ours, 'status')).to.contain('The other page started a new game.');
  });

  it('tells a win once, and ends on one large button, which takes the focus', async () => {
    const game = load(await mountGame({ target: 6 }), 6);
    const { offsetWidth } = part(game, 'roll');
    part(game, 'roll').focus();
    await press(game, 'Roll');
    expect(textOf(all(game, '.play')[0]).match(/won with/g)).to.have.length(1);
    expect(parts(game, 'new-game')).to.eql([game.shadowRoot.activeElement]);
    expect(part(game, 'new-game').offsetWidth).to.be.above(2 * offsetWidth);
  });

  it('keeps its height with the help and the review open', async () => {
    const game = await mountGame({ target: 6, coach: 'review' });
    const { offsetHeight } = game;
    rollAll(game, 6);
    await game.updateComplete;
    await helpOf(game);
    expect(game.offsetHeight).to.equal(offsetHeight);
  });

  it('does not go back to 0 from 0', async () => {
    const game = await mountGame({ variant: 'two-dice', 'roll-mode': 'manual' });
    game.roll(1, 1);
    expect(await shown(game, 'status')).to.contain('You rolled 1 and 1. No points.');
  });

  it('gives no advice from odds that nobody chose', async () => {
    expect(await helpOf(await mountGame({ variant: 'carpool' }))).not.to.contain('Hold near');
  });

  it("takes the page's dice colours, help and mascot", async () => {
    const game = await mountGame({ style: '--pig-die: rgb(1, 2, 3); --pig-pips: rgb(4, 5, 6)' });
    game.innerHTML = '<p slot="help">Ask Sam.</p><b slot="mascot">🐮</b>';
    expect(getComputedStyle(part(game, 'die'))).to.include({
      backgroundColor: 'rgb(1, 2, 3)',
      color: 'rgb(4, 5, 6)',
    });
    expect(all(game, 'slot').flatMap((slot) => slot.assignedElements())).to.have.length(2);
    expect(all(game, '.pig')[0].getBoundingClientRect().width).to.equal(0);
  });
});

describe('a press too many', () => {
  useClock();
  useQuickPresses();

  it("does not play a friend's turn by keyboard", async () => {
    const game = load(await mountGame({ players: 2 }), 1, 5);
    part(game, 'roll').focus();
    await sendKeys({ type: '  ' });
    expect(game.state).to.deep.include({ current: 1, dice: [1] });
  });

  it("does not enter a real die's 1 twice, or start again after a win", async () => {
    const manual = await mountGame({ players: 2, 'roll-mode': 'manual' });
    const won = load(await mountGame({ target: 6 }), 6);
    for (const [game, name, detail] of [
      [manual, 'Rolled 1', 1],
      [manual, 'Rolled 1', 2],
      [won, 'Roll', 1],
      [won, 'New game', 2],
    ]) {
      button(game, name).dispatchEvent(new MouseEvent('click', { detail }));
      await game.updateComplete;
    }
    expect([manual.state.current, won.state.winner]).to.eql([1, 0]);
  });
});

describe('a key that is still going', () => {
  const clock = useClock();
  useQuickPresses();

  it("does not discard the computer's win", async () => {
    const game = load(await mountGame({ target: 6 }), 1, 6);
    part(game, 'roll').focus();
    await sendKeys({ press: 'Enter' });
    clock.tick(9);
    await sendKeys({ press: 'Enter' });
    expect(game.state.winner).to.equal(1);
  });
});

describe('keys', () => {
  it('enter real dice by their digits', async () => {
    const game = await mountGame({ 'roll-mode': 'manual' });
    part(game, 'hold').focus();
    await sendKeys({ type: '4295' });
    expect(game.state.turnTotal).to.equal(11);
  });

  it('Escape closes a question that the focus has left', async () => {
    const game = await mountGame();
    rollAll(game, 4);
    await press(game, 'New game');
    part(game, 'no').blur();
    await sendKeys({ press: 'Escape' });
    expect([await shown(game, 'no'), game.state.turnTotal]).to.eql([undefined, 4]);
  });

  it('Escape closes the help', async () => {
    const game = await mountGame();
    all(game, 'summary')[0].focus();
    await sendKeys({ press: 'Enter' });
    await until(() => getComputedStyle(part(game, 'roll')).visibility === 'hidden');
    await sendKeys({ press: 'Escape' });
    expect(part(game, 'help').open).to.equal(false);
  });

  it('leave a full focus ring on a button that is out of use', async () => {
    expect(getComputedStyle(part(await mountGame(), 'hold')).opacity).to.equal('1');
  });
});
