// Two computers with different clocks keep one class, through the screen's own steps.
import { expect } from '@open-wc/testing';
import { randomSource } from '../../../src/core/engine/dice.ts';
import '../../../src/pig-class.ts';
import { choose, toEnd, type } from '../../support/class.js';
import { all, button, mount, part, press, textOf, until } from '../../support/element.js';

const HOUR = 3_600_000;
const NEWCOMERS = ['Zoe Park', 'Ivan Orlov', 'Mia Stone', 'Tariq Hussain'];
const real = {
  now: Date.now,
  address: URL.createObjectURL,
  click: HTMLAnchorElement.prototype.click,
};
let [skew, download] = [0];

before(() => {
  Date.now = () => real.now() + skew;
  URL.createObjectURL = (blob) => void (download = blob);
  HTMLAnchorElement.prototype.click = () => {};
});
after(() => {
  Date.now = real.now;
  URL.createObjectURL = real.address;
  HTMLAnchorElement.prototype.click = real.click;
});

/** A storage key stands for a computer. */
const computer = async (name, clock = 0) =>
  Object.assign(
    await mount('pig-class', { 'storage-key': name, 'roll-mode': 'manual', rounds: 2 }),
    { clock },
  );

/** Sits down at a computer, and opens its form. */
async function formOn(game) {
  skew = game.clock;
  await game.updateComplete;
  return part(game, 'start') ? game : press(game, 'Change class');
}

async function editList(game, change) {
  await formOn(game);
  if (button(game, 'Edit the list')) await press(game, 'Edit the list');
  await type(game, change(all(game, 'textarea')[0].value.split('\n').filter(Boolean)).join('\n'));
  await toEnd(game);
  while (part(game, 'yes'))
    await toEnd(await press(game, all(game, '.needs-you').length ? 'No' : 'Yes'));
}

async function saveBackup(game) {
  await press(await formOn(game), 'Save a backup');
  await press(game, 'Cancel');
  return download;
}

const reportOn = (game) => textOf(all(game, '.report')[0]);

async function chooseBackup(game, blob) {
  await press(await formOn(game), 'Open a backup');
  const files = new DataTransfer();
  files.items.add(new File([blob], 'backup.json'));
  Object.assign(all(game, '[type=file]')[0], { files: files.files }).dispatchEvent(
    new Event('change'),
  );
  await until(() => button(game, 'Make the changes') || reportOn(game));
}

async function openBackup(game, blob) {
  await chooseBackup(game, blob);
  // It is one class on both, and no two of the newcomers are one pupil.
  for (let asked; (asked = all(game, '.needs-you li')[0]);)
    await press(game, textOf(asked).includes('same pupil') ? 'No' : 'Yes');
  if (button(game, 'Make the changes')) await press(game, 'Make the changes');
  const report = reportOn(game);
  if (button(game, 'Cancel')) await press(game, 'Cancel');
  return report;
}

/** The class list, and each past game as its pupils' scores. */
async function termOn(game) {
  const pupils = all(await formOn(game), '.attendance .check').map(textOf);
  await press(game, 'Past games');
  const rows = all(game, '.scores tbody tr')
    .slice(0, -1)
    .map((row) => [...row.children].map(textOf));
  const games = (rows[0] ?? []).slice(4).map((_, at) =>
    rows
      .filter((row) => row[4 + at] !== '–')
      .map((row) => `${row[0]} ${parseInt(row[4 + at])}`)
      .sort()
      .join(),
  );
  for (const name of ['Back', 'Cancel']) await press(game, name);
  return { pupils, games };
}

describe('a desk and a classroom', () => {
  for (let seed = 0; seed < 12; seed++) {
    it(`agree after term ${seed}, and have every game that was finished and not deleted`, async () => {
      const random = randomSource(`term ${seed}`);
      const pick = (items) => items[Math.floor(random() * items.length)];
      const both = [
        await computer('desk', pick([HOUR, 0])),
        await computer('room', pick([-HOUR, 0])),
      ];
      for (const game of both) await editList(game, () => ['Ada', 'Ben', 'Cy', 'Dee', 'Eve']);
      const backups = [];
      // Ada alone scores, and no two games end on one score, so her score names a game.
      const finished = new Set();
      const deleted = new Set();
      const adaIn = (scores) => Number(/Ada (\d+)/.exec(scores)[1]);
      let nextScore = 100;
      const begin = async (game) => {
        skew = game.clock;
        if (game.state.winners) await toEnd(await press(game, 'New game'));
        if (!game.state.roundTotal) game.roll(2);
      };
      const STEPS = {
        begin,
        async finish(game) {
          await begin(game);
          const score = (nextScore += 10);
          while (game.state.roundTotal < score)
            game.roll(Math.min(6, score - game.state.roundTotal));
          game.sit(game.players.indexOf('Ada'));
          for (const bust of [1, 1]) game.roll(bust);
          finished.add(score);
        },
        async deleteGame(game) {
          const { games } = await termOn(game);
          if (!games.length) return;
          await press(game, 'Past games');
          const [select] = all(game, 'select');
          Object.assign(select, { selectedIndex: 1 }).dispatchEvent(new Event('change'));
          for (const name of ['Delete this game', 'Yes', 'Back']) await press(game, name);
          deleted.add(adaIn(games.at(-1)));
        },
        add: (game) => editList(game, (names) => [...new Set([...names, pick(NEWCOMERS)])]),
        remove(game) {
          const leaver = pick(['Dee', 'Eve']);
          return editList(game, (names) => names.filter((name) => name !== leaver));
        },
        save: async (game) => backups.push(await saveBackup(game)),
        open: (game) => backups.length && openBackup(game, pick(backups)),
      };
      const { save, open, finish } = STEPS;
      for (let count = 0; count < 24; count++) {
        const game = pick(both);
        await pick([...Object.values(STEPS), save, open, open, finish])(game);
        await game.updateComplete;
      }
      const [desk, room] = both;
      await openBackup(room, await saveBackup(desk));
      await openBackup(desk, await saveBackup(room));
      const term = await termOn(desk);
      expect(await termOn(room)).to.eql(term);
      expect(term.games.map(adaIn)).to.have.members(
        [...finished].filter((score) => !deleted.has(score)),
      );
      expect(term.pupils.join()).to.not.contain('(');
      for (const backup of backups) await openBackup(room, backup);
      expect(await termOn(room)).to.eql(term);
    }).timeout(30_000);
  }

  it('keep a pupil who was added again after a removal by a fast clock', async () => {
    const [desk, room] = [await computer('desk', HOUR), await computer('room')];
    await editList(desk, () => ['Ada', 'Ben', 'Dee']);
    await openBackup(room, await saveBackup(desk));
    await editList(desk, (names) => names.slice(0, 2));
    const removal = await saveBackup(desk);
    await openBackup(room, removal);
    await editList(room, (names) => [...names, 'Dee']);
    for (const backup of [await saveBackup(room), removal])
      expect(await openBackup(room, backup)).to.contain('nothing that is newer');
    expect((await termOn(room)).pupils).to.eql(['Ada', 'Ben', 'Dee']);
  });

  it("keep each one's correction of another pupil in the same game", async () => {
    const [desk, room] = [await computer('desk', HOUR), await computer('room')];
    await editList(desk, () => ['Ada', 'Ben', 'Cy']);
    desk.roll(5);
    for (const seat of [0, 1, 2]) desk.sit(seat);
    desk.roll(1);
    const uncorrected = await saveBackup(desk);
    await openBackup(room, uncorrected);
    for (const [game, name] of [
      [room, 'Ada'],
      [desk, 'Ben'],
    ]) {
      await press(await formOn(game), 'Past games');
      await choose(game, 'Show', all(game, 'option')[1].value);
      for (const label of ['Correct a sitting', 'Yes']) await press(game, label);
      await choose(game, name, '0');
      await choose(await press(game, 'Done'), 'Show', '');
      for (const label of ['Back', 'Cancel']) await press(game, label);
    }
    const backups = [await saveBackup(desk), await saveBackup(room)];
    for (const game of [desk, room]) {
      for (const backup of [...backups, uncorrected]) await openBackup(game, backup);
      expect((await termOn(game)).games).to.eql(['Ada 0,Ben 0,Cy 5']);
    }
    expect(await openBackup(room, await saveBackup(desk))).to.contain('nothing that is newer');
  });

  it('ask about names that are only alike, and change nothing before the answer', async () => {
    const [desk, room] = [await computer('desk'), await computer('room')];
    await editList(desk, () => ['Ada', 'Ben']);
    await openBackup(room, await saveBackup(desk));
    await editList(desk, (names) => [...names, 'Ella Smith']);
    await editList(room, (names) => [...names, 'Bella Smith']);
    const backup = await saveBackup(desk);
    const stored = JSON.stringify(localStorage);
    await chooseBackup(room, backup);
    expect(textOf(all(room, '.needs-you')[0])).to.contain(
      'Is Ella Smith the same pupil as Bella Smith',
    );
    await press(room, 'Make the changes');
    expect(JSON.stringify(localStorage)).to.equal(stored);
    for (const name of ['No', 'Make the changes']) await press(room, name);
    expect((await termOn(room)).pupils).to.have.members([
      'Ada',
      'Ben',
      'Bella Smith',
      'Ella Smith',
    ]);
  });
});
