import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { all, part, press, textOf } from '../../support/element.js';
import { load, mountGame, rollAll, useClock } from '../../support/game.js';

describe('by keyboard', () => {
  const focused = (game) => textOf(game.shadowRoot.activeElement);

  it('Tab and Enter play a turn, and focus stays on a button that is out of use', async () => {
    const game = load(await mountGame({ 'computer-delay': 10_000 }), 4);
    part(game, 'roll').focus();
    for (const key of ['Enter', 'Tab', 'Enter']) await sendKeys({ press: key });
    expect(game.state.scores).to.eql([4, 0]);
    expect([focused(game), part(game, 'hold').getAttribute('aria-disabled')]).to.eql([
      'Hold',
      'true',
    ]);
  });

  it('New game after a win puts focus on Roll, which works again', async () => {
    const game = await mountGame({ target: 6 });
    rollAll(game, 6);
    part(load(game, 2), 'new-game').focus();
    await sendKeys({ press: 'Enter' });
    expect(focused(game)).to.equal('Roll');
    await sendKeys({ press: 'Enter' });
    expect(game.state).to.include({ turnTotal: 2, canHold: true });
  });

  it('Escape answers No, and focus goes back', async () => {
    const game = await mountGame();
    rollAll(game, 4);
    await press(game, 'New game');
    await sendKeys({ press: 'Escape' });
    expect([game.state.turnTotal, focused(game)]).to.eql([4, 'New game']);
  });
});

describe('by screen reader', () => {
  const clock = useClock();

  it('a whole game is announced in order, each move once, from one polite region', async () => {
    const game = load(
      await mountGame({ target: 12, 'computer-threshold': 5 }),
      4,
      4,
      1,
      5,
      3,
      6,
      1,
      6,
    );
    const regions = all(game, '[aria-live], [role=status], [role=alert], [role=log]');
    expect(regions.map((region) => region.getAttribute('aria-live'))).to.eql(['polite']);
    const spoken = [];
    new MutationObserver((records) =>
      spoken.push(
        ...records.flatMap(({ addedNodes }) =>
          [...addedNodes].filter((node) => node.nodeType === 1).map(textOf),
        ),
      ),
    ).observe(regions[0], { childList: true });
    for (const move of 'roll roll roll tick tick roll roll hold tick roll'.split(' ')) {
      if (move === 'tick') clock.tick();
      else game[move]();
      await game.updateComplete;
    }
    expect(spoken).to.eql([
      'You rolled 4. Turn total: 4.',
      'You rolled 4. Turn total: 8.',
      "You rolled 1. Lost 8 points. You: 0. Computer: 0. Computer's turn.",
      'Computer rolled 5. Computer banked 5. Score: 5. You: 0. Your turn.',
      'You rolled 3. Turn total: 3.',
      'You rolled 6. Turn total: 9.',
      "You banked 9. Score: 9. Computer: 5. Computer's turn.",
      'Computer rolled 1. No points. You: 9. Computer: 5. Your turn.',
      'You rolled 6. You won with 15 points!',
    ]);
  });

  it('moves made between two renders are all announced', async () => {
    const game = await mountGame();
    rollAll(game, 2, 3);
    await game.updateComplete;
    expect(textOf(part(game, 'status'))).to.match(/rolled 2.*rolled 3/);
  });
});

describe('the layout', () => {
  const clock = useClock();

  for (const width of [240, 320, 700]) {
    it(`keeps its height and its buttons still at ${width} px`, async () => {
      const game = await mountGame({ seed: 'layout', variant: 'two-dice', target: 60 });
      game.style.width = `${width}px`;
      const places = new Set();
      while (game.state.winner === null) {
        if (game.state.canHold && game.state.turnTotal > 15) game.hold();
        else game.roll();
        clock.tick();
        await game.updateComplete;
        places.add(`${game.offsetHeight} ${part(game, 'roll').offsetTop} ${game.scrollWidth}`);
      }
      expect([...places]).to.have.length(1);
      expect(game.scrollWidth).to.equal(width);
      const die = part(game, 'die');
      expect(die.offsetWidth).to.be.closeTo(die.offsetHeight, 1).and.be.above(60);
    });
  }

  // Only Firefox needs the colour space, and WebKit leaves it out of the computed style.
  if (navigator.userAgent.includes('Firefox')) {
    it('stripes the turn total in sRGB, the colour space in which Firefox draws it', async () => {
      const { backgroundImage } = getComputedStyle(part(await mountGame(), 'bar'), '::after');
      expect(backgroundImage).to.match(/^repeating-linear-gradient\(135deg in srgb,/);
    });
  }

  it('takes the theme', async () => {
    const game = await mountGame({
      style: '--pig-accent: rgb(0, 0, 99); --pig-text: rgb(1, 2, 3)',
    });
    expect(getComputedStyle(part(game, 'roll')).backgroundColor).to.equal('rgb(0, 0, 99)');
    expect(getComputedStyle(part(game, 'score')).color).to.equal('rgb(1, 2, 3)');
  });
});
