import { expect } from 'chai';
import fc from 'fast-check';
import * as engine from '../../../src/core/engine/index.ts';
import { check, smallRules } from '../../support/checks.js';

const { hold, holdAfterRolls, holdAt, keepPace, position, roll, roller, start } = engine;
const after = (game, ...moves) =>
  moves.reduce((now, move) => (move === 'hold' ? hold(now) : roll(now, [move].flat())), game);

it('exports the engine and nothing else', () => {
  expect(Object.keys(engine).sort().join(' ')).to.equal(
    'duel hold holdAfterRolls holdAt keepPace league mistakes position roll roller simulate solve start turnScores',
  );
});

describe('the pure steps', () => {
  it('add rolls to the turn total, and bank it on hold', () => {
    expect(after(start(), 4, 5)).to.deep.include({ scores: [0, 0], current: 0, turnTotal: 9 });
    expect(after(start(), 4, 5, 'hold')).to.deep.include({
      scores: [9, 0],
      current: 1,
      turnTotal: 0,
    });
  });

  it('lose the turn total to a 1', () => {
    expect(after(start(), 6, 'hold', 2, 'hold', 5, 1)).to.deep.include({
      scores: [6, 2],
      current: 1,
      turnTotal: 0,
    });
  });

  it('win on reaching the target, with no hold', () => {
    expect(after(start({ target: 10 }), 6, 5)).to.deep.include({ scores: [11, 0], winner: 0 });
  });

  it('lose the banked score to two 1s, and only the turn total to one', () => {
    const game = after(start({ variant: 'two-dice' }, 1), [3, 4], 'hold', [6, 6]);
    expect(roll(game, [1, 6]).scores).to.eql([7]);
    expect(roll(game, [1, 1]).scores).to.eql([0]);
  });

  it('measure a player against the leading rival', () => {
    const game = after(start({}, 3), 2, 'hold', 6, 'hold', 3, 'hold', 4);
    expect(position(game)).to.eql({
      score: 2,
      opponentScore: 6,
      turnTotal: 4,
      rolls: 1,
      target: 100,
    });
  });

  it('keep any game legal, and never change their argument', () => {
    const moves = fc.array(fc.boolean(), { maxLength: 60 });
    check(
      fc.property(smallRules, fc.integer({ min: 1, max: 5 }), moves, (rules, seats, holds) => {
        const dice = roller(rules, JSON.stringify(holds));
        let game = start(rules, seats);
        for (const wantsHold of holds) {
          if (game.winner !== null) break;
          const [before, copy] = [game, structuredClone(game)];
          game = wantsHold && game.rolls ? hold(game) : roll(game, dice());
          expect(before).to.eql(copy);
          expect(game.scores.findIndex((score) => score >= rules.target)).to.equal(
            game.winner ?? -1,
          );
          game.scores.forEach(
            (score, seat) => seat === before.current || expect(score).to.equal(before.scores[seat]),
          );
        }
      }),
    );
  });

  for (const [act, type, message] of [
    [() => start({ target: 0 }), RangeError, /target/],
    [() => start({ target: 10_001 }), RangeError, /target/],
    [() => start({ target: '50' }), TypeError, /target/],
    [() => start({ variant: 'carpool' }), RangeError, /variant/],
    [() => start({ faces: [2, 3] }), RangeError, /faces/],
    [() => start({ faces: [1, 1] }), RangeError, /faces/],
    [() => start({}, 101), RangeError, /seats/],
    [() => start(null), TypeError, /rules/],
    [() => hold(start()), RangeError, /hold/],
    [() => roll(start(), [7]), RangeError, /dice/],
    [() => roll(start(), [2, 2]), RangeError, /dice/],
    [() => roll(start(), 4), TypeError, /dice/],
    [() => after(start({ target: 2 }), 6, 6), RangeError, /game/],
    [() => holdAt(1.5), RangeError, /points/],
    [() => roller({}, ''), RangeError, /seed/],
  ]) {
    it(`refuse ${String(act).slice(6)}`, () => expect(act).to.throw(type, message));
  }
});

describe('strategies', () => {
  const at = (score, opponentScore, turnTotal, rolls = 1) => ({
    score,
    opponentScore,
    turnTotal,
    rolls,
    target: 100,
  });

  it('hold at a total, or after a number of rolls', () => {
    expect([19, 20].map((total) => holdAt(20)(at(0, 0, total)))).to.eql(['roll', 'hold']);
    expect([2, 3].map((rolls) => holdAfterRolls(3)(at(0, 0, 9, rolls)))).to.eql(['roll', 'hold']);
  });

  it('keep pace rounds halves up, on both sides of zero', () => {
    const firstHold = (own, rival) =>
      [...Array(99).keys()].find((total) => keepPace(at(own, rival, total)) === 'hold');
    expect([firstHold(0, 4), firstHold(4, 0), firstHold(5, 0), firstHold(70, 0)]).to.eql([
      22, 21, 20, 12,
    ]);
    expect([firstHold(71, 0), firstHold(0, 71)]).to.eql([undefined, undefined]);
  });
});

describe('seeded dice', () => {
  const run = (seed, length = 20, rules = {}) =>
    Array.from({ length }, roller(rules, seed)).flat().join('');

  it('give the same rolls in every release', () => {
    expect(run('class 7B')).to.equal('46553145424664526365');
    expect(run('猪')).to.equal('55565663243622151645');
    expect(run('class 7B', 10, { variant: 'two-dice' })).to.equal(run('class 7B'));
  });

  it('differ for seeds that differ only in case or a digit', () => {
    expect(new Set(['class 1', 'class 2', 'Class 1'].map((seed) => run(seed))).size).to.equal(3);
  });

  it('show each face as often as its weight', () => {
    const rolls = run('fair', 30_000, { faces: [1, 2, 2] });
    expect(rolls.replaceAll('2', '').length / rolls.length).to.be.closeTo(1 / 3, 0.01);
  });
});
