import { expect } from 'chai';
import fc from 'fast-check';
import { corrected, totalsIn } from '../../../src/elements/class/corrections.ts';
import { isOver, maySit } from '../../../src/elements/class/game.ts';
import { gameOf, restore, withAction } from '../../../src/elements/class/history.ts';
import { isFinished, nextPlay, started } from '../../../src/elements/class/play.ts';
import { matched } from '../../../src/elements/class/pupils.ts';
import { check } from '../../support/checks.js';

const SETTINGS = { fixed: { variant: 'two-dice', rounds: '20' } };
const list = fc.array(fc.constantFrom('Ada', 'Ben', 'Sam', 'Sam', 'Di', 'Robo:hold-at-12'), {
  minLength: 1,
  maxLength: 7,
});
const face = fc.constantFrom(1, 2, 3, 4, 5, 6);
const moves = fc.array(fc.oneof(fc.tuple(face, face), fc.nat(6)), { minLength: 15, maxLength: 30 });

function played(entries, moves) {
  const play = nextPlay(SETTINGS, { pupils: matched([], entries), choices: {} });
  const { setup } = play;
  let { history } = play;
  for (const move of moves) {
    if (isOver(setup, gameOf(history))) break;
    if (move.length) history = withAction(setup, history, { kind: 'roll', dice: move });
    else if (maySit(setup, gameOf(history), move))
      history = withAction(setup, history, { kind: 'sit', seats: [move] });
  }
  return { ...play, history };
}

const rollsOf = ({ session }) => session.steps.filter(({ kind }) => kind === 'roll');

describe('in a class game', () => {
  it('points follow the pupil through any edit of the list, and all who lose some are named', () =>
    check(
      fc.property(list, moves, list, (entries, moves, edited) => {
        const before = played(entries, moves);
        fc.pre(!isFinished(before));
        const pupils = matched(before.lineup.pupils, edited);
        const { play, dropped } = started(SETTINGS, { pupils, choices: {} }, before);
        const had = new Map(
          before.setup.ids.map((id, seat) => [id, gameOf(before.history).scores[seat]]),
        );
        for (const [seat, { id, entry }] of pupils.entries()) {
          // A new computer may sit at once.
          if (had.has(id) || !entry.includes(':'))
            expect(gameOf(play.history).scores[seat]).to.equal(had.get(id) ?? 0);
          had.delete(id);
        }
        expect(dropped.map((seat) => before.setup.ids[seat])).to.eql(
          [...had.keys()].filter((id) => had.get(id)),
        );
        expect(rollsOf(play.history)).to.eql(rollsOf(before.history));
        expect(gameOf(restore(play.setup, play.history.session))).to.eql(gameOf(play.history));
      }),
      300,
    ));

  it("a correction changes one sitting, and no roll and nobody else's points", () =>
    check(
      fc.property(list, moves, fc.nat(2), fc.nat(3), (entries, moves, round, pick) => {
        const { setup, history } = played(['Cy', ...entries], moves);
        const total = totalsIn(history, round)[pick] ?? null;
        const after = corrected(setup, history, { round, seat: 0, total });
        const game = gameOf(after);
        expect((game.finished[round] ?? game).satAt[0]).to.equal(
          round > game.finished.length ? game.satAt[0] : total,
        );
        expect([rollsOf(after), game.scores.slice(1)]).to.eql([
          rollsOf(history),
          gameOf(history).scores.slice(1),
        ]);
      }),
      300,
    ));
});
