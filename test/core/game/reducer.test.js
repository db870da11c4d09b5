import { expect } from 'chai';
import fc from 'fast-check';
import { begin, reduce } from '../../../src/core/game/session/play.ts';
import { receive } from '../../../src/core/game/session/restore.ts';
import { withEntry } from '../../../src/core/game/session/session.ts';
import { check, smallRules } from '../../support/checks.js';

const opening = (rules) => begin(rules, { scores: [0, 0], turnTotal: 0, starter: 0 }, 1);
const wire = ({ session }) => JSON.parse(JSON.stringify(session));
const steps = fc.array(
  fc.tuple(fc.constantFrom('roll', 'roll', 'die', 'hold', 'undo'), fc.nat(), fc.nat()),
  { maxLength: 40, size: 'max' },
);

/** Tries each step, and passes over the illegal ones. */
function playOn(play, steps) {
  const { faces, variant } = play.game.rules;
  for (const [kind, ...picks] of steps) {
    const dice = picks.slice(variant === 'one-die' ? 1 : 0).map((n) => faces[n % faces.length]);
    try {
      play = reduce(play, { kind, dice, face: dice[0] }).play;
    } catch (error) {
      expect(error).to.be.instanceOf(RangeError);
    }
  }
  return play;
}

const take = (play, other, shared) => receive(play, wire(other), shared).play ?? play;

describe('the reducer', () => {
  it('ends as the unbroken game does, when saved and restored at any point', () =>
    check(
      fc.property(smallRules, steps, steps, (rules, early, late) => {
        const saved = playOn(opening(rules), early);
        const restored = take(opening(rules), saved, false);
        expect(playOn(restored, late)).to.eql(playOn(saved, late));
      }),
    ));

  it('changes nothing that it is given', () =>
    check(
      fc.property(smallRules, steps, steps, (rules, early, late) => {
        const play = playOn(opening(rules), early);
        const copy = structuredClone(play);
        playOn(play, late);
        expect(play).to.eql(copy);
      }),
    ));

  it('settles crossed messages on one game, in whatever order they come', () =>
    check(
      fc.property(smallRules, steps, fc.tuple(steps, steps, steps), (rules, common, forks) => {
        const [a, b, c] = forks.map((fork) => playOn(playOn(opening(rules), common), fork));
        const settle = (...plays) => wire(plays.reduce((play, other) => take(play, other, true)));
        expect(settle(a, b, c))
          .to.eql(settle(c, a, b, a))
          .and.eql(settle(b, c, a));
      }),
    ));

  for (const action of [{ kind: 'hold' }, { kind: 'undo' }, { kind: 'roll', dice: [7] }]) {
    it(`refuses a session that opens with an illegal ${action.kind}`, () => {
      const play = opening({ target: 9, variant: 'one-die', faces: [1, 2] });
      const { reason } = receive(play, withEntry(play.session, action), false);
      expect(reason).to.equal('it has an illegal move');
    });
  }
});
