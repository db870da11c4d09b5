import { expect } from 'chai';
import fc from 'fast-check';
import { hash } from '../../../src/core/engine/hash.ts';
import { createGame, verify } from '../../../src/core/game/headless/index.ts';
import { headingOf } from '../../../src/core/game/session/session.ts';

const VARIANTS = ['one-die', 'two-dice', 'big-pig', 'piglet', 'carpool'];
const SETTINGS = { seed: 'cup', target: 30 };

/** Plays to the end, as a person who holds at 9. */
async function finish(game) {
  while (game.getSnapshot().winner === null) {
    const { canSkip, canHold, turnTotal } = game.getSnapshot();
    if (canSkip) game.skip();
    else if (canHold && turnTotal >= 9) game.hold();
    else game.roll();
    if (game.getSnapshot().solving !== null) await new Promise((resolve) => setTimeout(resolve));
  }
  return game.session;
}

const played = (settings) => finish(createGame(settings));

/** A forger can read the source, so each changed session gets the check that fits it. */
const signed = (session) => ({ ...session, check: hash(session.log, hash(headingOf(session))) });

const reasonFor = async (session, settings = SETTINGS) => (await verify(session, settings)).reason;

describe('verify', () => {
  for (const variant of VARIANTS) {
    it(`passes honest games of ${variant}, and fails each with one die changed`, () =>
      fc.assert(
        fc.asyncProperty(
          fc.nat(),
          fc.nat(),
          fc.constantFrom('hold-at-7', 'hold-after-2-rolls', 'keep-pace', 'optimal'),
          async (seed, pick, computerStrategy) => {
            const settings = { variant, seed, computerStrategy, target: 20, rollMode: 'auto' };
            const game = createGame(settings);
            const session = await finish(game);
            const { valid, state, moves } = await verify(session, settings);
            expect(valid).to.equal(true);
            expect(game.getSnapshot()).to.deep.include(state);
            expect(moves.map(({ dice }) => `${dice.join('+') || 'h'};`).join('')).to.equal(
              session.log,
            );

            const dice = [...session.log.matchAll(/\d/g)];
            const { 0: face, index } = dice[pick % dice.length];
            const other = session.rules.faces.find((one) => one !== Number(face));
            const log = session.log.slice(0, index) + other + session.log.slice(index + 1);
            expect(await verify(signed({ ...session, log }), settings)).to.include({
              valid: false,
            });
          },
        ),
        { seed: 31, numRuns: 25 },
      ));
  }

  it('passes a game that is not finished, or not begun', async () => {
    const game = createGame(SETTINGS);
    expect((await verify(game.session, SETTINGS)).moves).to.eql([]);
    game.roll();
    expect((await verify(game.session, SETTINGS)).state.winner).to.equal(null);
  });

  it('passes the second game of a seed, which the next seat starts where they rotate', async () => {
    const settings = { ...SETTINGS, starter: 'rotate' };
    const game = createGame(settings);
    await finish(game);
    game.newGame();
    const session = await finish(game);
    expect(await verify(session, settings)).to.include({ valid: true });
    expect(await reasonFor(session)).to.equal('it has another start');
  });

  for (const [forgery, reason] of [
    [{ random: () => 0.99 }, /^move \d+ does not have the seed's dice$/],
    [{ seed: 'other' }, /^move \d+ does not have the seed's dice$/],
    [{ startScores: [29, 0] }, /^it has another start$/],
    [{ startTurnTotal: 20 }, /^it has another start$/],
    [{ target: 10 }, /^it has other rules$/],
    [{ players: 'You' }, /^it has another number of seats$/],
    [{ computerStrategy: 'hold-at-2' }, /^move \d+ is not the one that the computer would make$/],
  ]) {
    it(`fails a game with its own ${Object.keys(forgery)}`, async () => {
      expect(await reasonFor(await played({ ...SETTINGS, ...forgery }))).to.match(reason);
    });
  }

  it("fails a game in which a roll was taken back, though each die was the seed's", async () => {
    const game = createGame(SETTINGS);
    game.roll();
    const { session } = game;
    const log = `${session.log}u;${session.log}`;
    expect(await reasonFor(signed({ ...session, log }))).to.equal('it was played with real dice');
  });

  it("asks a page's own strategy", async () => {
    const settings = {
      ...SETTINGS,
      computerStrategy: ({ rolls }) => (rolls > 1 ? 'hold' : 'roll'),
    };
    const session = await played(settings);
    expect(await verify(session, settings)).to.include({ valid: true });
    expect(await verify(session, SETTINGS)).to.include({ valid: false });
  });

  it('throws on no value, nor on a session with any value in it', async () => {
    const session = await played(SETTINGS);
    const hostile = new Proxy({}, { get: () => expect.fail() });
    expect(await reasonFor(hostile)).to.equal('it is not a session');
    await fc.assert(
      fc.asyncProperty(
        fc.anything({ withBigInt: true, withNullPrototype: true }),
        fc.constantFrom(...Object.keys(session)),
        async (value, key) => {
          expect(await verify(value, SETTINGS)).to.include({ valid: false });
          fc.pre(value !== session[key]);
          expect(await reasonFor({ ...session, [key]: value })).to.be.a('string');
        },
      ),
      { seed: 31 },
    );
  });

  it('refuses a session past the limit for its length', async () => {
    const { session } = createGame(SETTINGS);
    for (const entries of [100_001, 5_000_000]) {
      const long = signed({ ...session, log: '1;'.repeat(entries) });
      expect(await reasonFor(long)).to.equal('it has more than 100000 moves');
    }
  });

  it('needs a seed', async () => {
    const error = await verify(createGame().session, {}).catch((thrown) => thrown);
    expect(error).to.be.an.instanceOf(RangeError).with.property('message').match(/seed/);
  });
});
