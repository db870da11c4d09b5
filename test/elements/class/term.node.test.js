import { expect } from 'chai';
import fc from 'fast-check';
import { randomSource } from '../../../src/core/engine/dice.ts';
import { WebStore } from '../../../src/core/state/web-store.ts';
import { backupOf, classBackupIn } from '../../../src/elements/class/backup/backup.ts';
import { backupFileOf } from '../../../src/stored/backup.ts';
import { CLASS_BACKUP } from '../../../src/stored/classes.ts';
import * as drafts from '../../../src/elements/class/draft.ts';
import { maySit } from '../../../src/elements/class/game.ts';
import { gameOf, restore, undone, withAction } from '../../../src/elements/class/history.ts';
import { isFinished, nextPlay, started } from '../../../src/elements/class/play.ts';
import { isPresent, lineOf } from '../../../src/elements/class/pupils.ts';
import { Register } from '../../../src/elements/class/register.ts';
import { pastGameOf } from '../../../src/elements/class/term/past-game.ts';
import { bestStop, stoppingPointOf } from '../../../src/elements/class/term/stopping.ts';
import { termRows } from '../../../src/elements/class/term/term.ts';
import { check } from '../../support/checks.js';

const SETTINGS = { fixed: { rounds: '3' } };

function newDevice() {
  const texts = new Map();
  const storage = {
    getItem: (key) => texts.get(key) ?? null,
    setItem: (key, text) => texts.set(key, text),
    removeItem: (key) => texts.delete(key),
    key: (at) => [...texts.keys()][at] ?? null,
  };
  const store = new WebStore(() => storage);
  return { store, register: new Register(store, 'key', () => {}) };
}

/** Opens the form on a device's class, edits it, and saves it. */
function edit({ register }, change) {
  const { chosen } = register;
  const draft = change(
    chosen ? drafts.draftOf(chosen, register.formerPupilsOf(chosen)) : drafts.newDraft(),
  );
  register.save(drafts.classOf(draft), draft.base);
  register.choose(draft.id);
}

const withLines = (change) => (draft) =>
  drafts.withText(draft, change(draft.pupils.map(lineOf)).join('\n'));

describe('over a term of lessons and edits', () => {
  const steps = fc.array(
    fc.oneof(
      { weight: 8, arbitrary: fc.tuple(fc.constant('roll'), fc.constantFrom(1, 1, 2, 4, 6)) },
      { weight: 6, arbitrary: fc.tuple(fc.constant('sit'), fc.nat(9)) },
      { weight: 3, arbitrary: fc.tuple(fc.constant('absence'), fc.nat(9)) },
      {
        weight: 3,
        arbitrary: fc.tuple(fc.constantFrom('shuffle', 'join', 'mend', 'leave', 'slip'), fc.nat(9)),
      },
    ),
    { minLength: 60, maxLength: 120 },
  );

  it('each pupil keeps their points, their missed rounds and their number', () =>
    check(
      fc.property(steps, (steps) => {
        const device = newDevice();
        const { register } = device;
        edit(
          device,
          withLines(() => ['Sam Lee', 'Ada Okafor', 'Sam Lee', 'Ben Carter']),
        );
        let play = started(SETTINGS, register.chosen, nextPlay(SETTINGS, register.chosen)).play;

        // The model follows each pupil by id: what they banked in each round that they were there for.
        const played = new Map();
        const numbers = new Map();
        let [banked, round, joined] = [new Map(), 0, 0];
        const act = (action) =>
          (play = { ...play, history: withAction(play.setup, play.history, action) });

        for (const [kind, pick] of steps) {
          const { pupils } = register.chosen;
          const pupil = pupils[pick % pupils.length];
          const seat = play.setup.ids.indexOf(pupil.id);
          const game = gameOf(play.history);
          const isLastHere = pupils.filter(isPresent).length === 1 && isPresent(pupil);
          if (kind === 'roll') act({ kind, dice: [pick] });
          else if (kind === 'sit') {
            if (seat < 0 || !maySit(play.setup, game, seat)) continue;
            banked.set(pupil.id, game.roundTotal);
            act({ kind, seats: [seat] });
          } else if (kind === 'slip') {
            act({ kind: 'roll', dice: [3] });
            play = { ...play, history: undone(play.setup, play.history) };
          } else {
            const without = (lines) => lines.filter((line) => line !== lineOf(pupil));
            if (kind === 'absence' && !isLastHere)
              edit(device, (draft) => drafts.withPresence(draft, pupil, !isPresent(pupil)));
            if (kind === 'shuffle')
              edit(
                device,
                withLines((lines) => [lineOf(pupil), ...without(lines)]),
              );
            if (kind === 'join')
              edit(
                device,
                withLines((lines) => [...lines, pick % 2 ? 'Sam Lee' : `New${++joined} Pupil`]),
              );
            if (kind === 'leave' && !isLastHere && !play.setup.ids.includes(pupil.id))
              edit(device, withLines(without));
            if (kind === 'mend' && !pupil.number) {
              edit(device, (draft) => {
                const typed = withLines((lines) =>
                  lines.map((line) => (line === lineOf(pupil) ? `${line}x` : line)),
                )(draft);
                return drafts.withPairSettled(typed, drafts.pairsToSettle(typed)[0], true);
              });
              expect(register.chosen.pupils.map(({ id }) => id)).to.eql(pupils.map(({ id }) => id));
            }
            const start = started(SETTINGS, register.chosen, play);
            expect([start.dropped, start.givesUp]).to.eql([[], undefined]);
            play = start.play;
          }

          for (const { id, number } of register.chosen.pupils.filter((one) => one.number)) {
            expect(numbers.get(id) ?? number).to.equal(number);
            numbers.set(id, number);
          }
          expect(gameOf(restore(play.setup, play.history.session))).to.eql(gameOf(play.history));
          if (gameOf(play.history).finished.length > round) {
            for (const one of register.chosen.pupils.filter(
              (one) => isPresent(one) || banked.has(one.id),
            ))
              played.set(one.id, [...(played.get(one.id) ?? []), banked.get(one.id) ?? 0]);
            [banked, round] = [new Map(), round + 1];
          }
          if (isFinished(play)) {
            const { id } = register.chosen;
            const game = pastGameOf(
              { ...play, id: `game${register.past.of(id).games.length}` },
              SETTINGS.fixed,
            );
            register.past.keep(id, game, play.lineup.pupils);
            const everyone = [
              ...register.chosen.pupils,
              ...register.formerPupilsOf(register.chosen),
            ];
            for (const { pupil, rounds, perRound } of termRows(
              register.past.of(id).games,
              everyone,
            )) {
              const points = played.get(pupil.id) ?? [];
              expect(rounds).to.equal(points.length);
              expect((perRound ?? 0) * rounds).to.be.closeTo(
                points.reduce((a, b) => a + b, 0),
                1e-9,
              );
            }
            [play, round] = [started(SETTINGS, register.chosen, play).play, 0];
          }
        }
      }),
      150,
    ));
});

describe('where a pupil usually sits', () => {
  /** Rounds of one ordinary die that go on until a 1, and where a pupil who waits for `threshold` sat. */
  function roundsFor(threshold, count) {
    const random = randomSource('stops');
    const [rounds, sittings] = [[], []];
    for (let round = 0; round < count; round++) {
      let [total, sat] = [0, 0];
      for (let face; (face = 1 + Math.floor(6 * random())) > 1;) {
        total += face;
        if (!sat && total >= threshold(round)) sat = total;
      }
      rounds.push({ total });
      sittings.push(sat);
    }
    return [[sittings], rounds];
  }

  it('is near the total that they wait for, however rarely the dice get there', () => {
    expect(stoppingPointOf(...roundsFor(() => 40, 200)).total).to.be.within(40, 43);
    // One round in four they sit early. Most of their sittings are those, but most of their rounds are not.
    expect(stoppingPointOf(...roundsFor((round) => (round % 4 ? 40 : 5), 400)).total).to.be.within(
      40,
      43,
    );
  });

  it('is a lower bound where the dice never let them show it', () => {
    const rounds = [12, 27, 0, 30].map((total) => ({ total }));
    expect(stoppingPointOf([[0, 0, 0, -1]], rounds)).to.eql({ total: 27, isAtLeast: true });
    expect(stoppingPointOf([[-1, -1, 0, -1]], rounds)).to.equal(undefined);
  });

  it('is best at 20 with one die, and sooner where a bust can take earlier rounds', () => {
    const bestFor = (fixed) => bestStop(nextPlay({ fixed }, { pupils: [], choices: {} }).setup);
    expect(bestFor({})).to.equal(20);
    expect(bestFor({ variant: 'two-dice', rounds: '20' })).to.be.below(
      bestFor({ variant: 'two-dice', rounds: '1' }),
    );
  });
});

describe('a backup', () => {
  it('is refused if it is another file, cut short, edited or from a later version', () => {
    const desk = newDevice();
    edit(
      desk,
      withLines(() => ['Ada', 'Ben']),
    );
    const file = backupFileOf(CLASS_BACKUP, backupOf(desk.store, desk.register));
    const files = [
      'Ada,Ben',
      '{}',
      file.slice(0, -9),
      file.replace('Ada', 'Eve'),
      file.replace('"version":1', '"version":2'),
    ];
    expect(files.map((one) => classBackupIn(one))).to.eql([
      'notABackup',
      'notABackup',
      'damaged',
      'damaged',
      'later',
    ]);
    expect(classBackupIn(JSON.stringify(JSON.parse(file), null, 2)).classes).to.have.length(1);
  });
});
