import { expect } from 'chai';
import { createGame } from '../../../src/core/game/headless/index.ts';

const always = (face) => () => (face - 0.5) / 6;

function newStorage(texts = new Map()) {
  return {
    texts,
    getItem: (key) => texts.get(key) ?? null,
    setItem: (key, text) => texts.set(key, text),
    removeItem: (key) => texts.delete(key),
    key: (at) => [...texts.keys()][at] ?? null,
  };
}

/** Subscribes until the snapshot passes the test. */
const until = (game, test) =>
  new Promise((resolve) => {
    const stop = game.subscribe(() => {
      if (!test(game.getSnapshot())) return;
      stop();
      resolve(game.getSnapshot());
    });
  });

describe('createGame, with no page', () => {
  it('has one snapshot until something changes, and unbound methods', () => {
    const { getSnapshot, roll, hold, configure } = createGame({ random: always(4) });
    const first = getSnapshot();
    expect(first).to.eql({
      scores: [0, 0],
      current: 0,
      turnTotal: 0,
      dice: [],
      winner: null,
      canRoll: true,
      canHold: false,
      players: [
        { seat: 0, name: 'You', kind: 'human', score: 0 },
        { seat: 1, name: 'Computer', kind: 'computer', score: 0 },
      ],
      rules: { target: 100, variant: 'one-die', faces: [1, 2, 3, 4, 5, 6] },
      variant: 'one-die',
      rollMode: 'auto',
      turn: null,
      lastTurn: null,
      firstDie: null,
      canUndo: false,
      canSkip: false,
      solving: null,
      wins: 0,
      best: 0,
      chance: null,
      odds: null,
      verdict: null,
      review: null,
      notices: [],
      unsaved: false,
    });
    hold();
    configure({ computerDelay: 5 });
    expect(getSnapshot()).to.equal(first);
    roll({ type: 'click' });
    expect(getSnapshot().turnTotal).to.equal(4);
  });

  it('moves its computer only while someone is subscribed', async () => {
    const game = createGame({ computerDelay: 0, random: always(1) });
    game.roll();
    game.subscribe(() => {})();
    await new Promise((later) => setTimeout(later, 30));
    expect(game.getSnapshot().current).to.equal(1);
    expect((await until(game, ({ current }) => current === 0)).dice).to.eql([1]);
  });

  it('reviews a game once, and counts its win', async () => {
    const game = createGame({ target: 6, coach: 'review', random: always(6) });
    const heard = [];
    game.on('game-review', (review) => heard.push(review));
    game.on('game-end', () => heard.push('removed'))();
    game.roll();
    const { review, wins } = await until(game, ({ review }) => review);
    expect([heard, wins]).to.eql([[review], 1]);
  });

  for (const settings of [
    { target: 0 },
    { computerDelay: 'soon' },
    { players: 'Robo:clever' },
    { menu: true },
    { targte: 5 },
    { random: 4 },
    { session: {} },
  ]) {
    it(`refuses ${JSON.stringify(settings)} by name, and changes nothing`, () => {
      const [name] = Object.keys(settings);
      expect(() => createGame(settings)).to.throw(RangeError, name);
      const game = createGame({ random: always(4) });
      game.roll();
      expect(() => game.configure({ variant: 'two-dice', ...settings })).to.throw(RangeError, name);
      game.configure({});
      expect(game.getSnapshot().turnTotal).to.equal(4);
    });
  }

  it('resumes from its storage, while the server shows the opening', () => {
    const settings = { resume: true, storage: newStorage(), random: always(4) };
    createGame(settings).roll();
    const { getSnapshot, getServerSnapshot } = createGame(settings);
    expect([getSnapshot().turnTotal, getServerSnapshot().turnTotal]).to.eql([4, 0]);
    expect(getServerSnapshot()).to.equal(getServerSnapshot());
  });

  it('catches up with another tab before it moves, and says when it cannot save', () => {
    const storage = newStorage();
    const [first, second] = [storage, newStorage(storage.texts)].map((storage) =>
      createGame({ resume: true, storage, random: always(4) }),
    );
    for (const game of [second, first, second]) game.roll();
    storage.setItem = () => {
      throw new Error('full');
    };
    first.roll();
    expect(first.getSnapshot()).to.include({ turnTotal: 16, unsaved: true });
  });
});

describe('the headless snapshot', () => {
  it('tells of the turn in play and the last one, with what a bust took', () => {
    const game = createGame({ players: 'Ada, Ben', rollMode: 'manual' });
    for (const face of [4, 5, 1, 6]) game.roll(face);
    const { turn, lastTurn, canUndo } = game.getSnapshot();
    expect(lastTurn).to.eql({
      seat: 0,
      rolls: [[4], [5], [1]],
      outcome: 'bust',
      points: 0,
      lost: 9,
    });
    expect(turn).to.eql({ seat: 1, rolls: [[6]], outcome: null, points: 0, lost: 0 });
    expect(canUndo).to.equal(true);
  });

  it('has the progress of the solver, then the live chance, and the verdict of the quiz', async () => {
    const game = createGame({ target: 23, coach: 'live', random: always(3) });
    expect(game.getSnapshot()).to.include({ solving: 0, chance: null });
    const { chance, odds } = await until(game, ({ solving }) => solving === null);
    expect(chance).to.equal(odds.roll);
    game.configure({ coach: 'quiz' });
    game.roll();
    game.hold();
    const { verdict } = await until(game, ({ verdict }) => verdict);
    expect(verdict).to.include({ seat: 0, move: 'hold', turnTotal: 3 });
    expect(verdict.roll).to.be.above(verdict.hold);
  });
});

describe('skip, with no subscriber', () => {
  it("plays the computer's turn at once, and leaves the next one waiting", async () => {
    const game = createGame({ random: always(5), computerDelay: 0 });
    game.roll();
    game.hold();
    game.skip();
    expect(game.getSnapshot()).to.include({ current: 0, canSkip: false });
    expect(game.getSnapshot().scores).to.eql([5, 20]);
    game.roll();
    game.hold();
    await new Promise((resolve) => setTimeout(resolve, 20));
    expect(game.getSnapshot()).to.include({ current: 1, turnTotal: 0, canSkip: true });
  });

  it('waits for the solver that an optimal computer needs', async () => {
    const game = createGame({ target: 27, computerStrategy: 'optimal', random: always(5) });
    game.roll();
    game.hold();
    const ended = new Promise((resolve) => game.on('turn-end', resolve));
    game.skip();
    expect((await ended).player.seat).to.equal(1);
  });
});
